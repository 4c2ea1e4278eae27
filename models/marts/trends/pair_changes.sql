{{ changes_of('pair') }}

{{ changes_of('tag') }}

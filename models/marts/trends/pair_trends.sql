{{ trends_of('pair') }}

{{ trends_of('tag') }}

{{ trends_of('topic') }}

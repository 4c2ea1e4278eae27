{{ bursts_of('tag') }}

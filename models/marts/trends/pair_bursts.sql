{{ bursts_of('pair') }}

{{ config(enabled=var('evaluate')) }}

with methods as (
    select {{ explode(array_of(["'ovl'", "'cf'", "'ncf'", "'rncf'"])) }} as method
)

select
    methods.method,
    {% for trend_type in ['shifting', 'stabilizing', 'cyclic'] %}
        count(*) filter (where fits.trend_type = '{{ trend_type }}') as {{ trend_type }},
    {% endfor %}
    count(fits.trend_type) as total
from methods
left join {{ ref('tagtide', 'int_pair_fits') }} as fits on methods.method = fits.method
group by methods.method
order by methods.method

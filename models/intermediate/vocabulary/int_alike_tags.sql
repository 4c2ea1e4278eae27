{# Two tags that few people use are alike through those people's habits. #}
{% set enough_users = 5 %}
{# A tag that ends is compared with those that begin within this many periods, the closest in size first. #}
{% set longest_gap = 3 %}
{% set most_heirs = 10 %}
{% set fewest_heir_uses = 10 %}

with contexts as (
    select * from {{ ref('tagtide', 'int_tag_contexts') }}
),

samples as (
    select
        tag_key,
        count(*) filter (where kind = {{ context_kind('users') }}) as users
    from contexts
    group by tag_key
),

lives as (
    select
        tag_periods.tag_key,
        min(periods.period_number) as first_period_number,
        max(periods.period_number) as last_period_number,
        avg(tag_periods.uses / periods.uses) as share,
        sum(tag_periods.uses * periods.period_number) / sum(tag_periods.uses) as middle,
        sum(tag_periods.uses * periods.period_number * periods.period_number) / sum(tag_periods.uses) as mean_square
    from {{ ref('tagtide', 'int_tag_periods') }} as tag_periods
    inner join {{ ref('tagtide', 'int_periods') }} as periods on tag_periods.period_index = periods.period_index
    group by tag_periods.tag_key
),

tags as {{ computed_once() }} (
    select
        tags.tag_key,
        tags.tag,
        tags.uses,
        lives.first_period_number,
        lives.last_period_number,
        lives.share,
        lives.middle,
        lives.mean_square - lives.middle * lives.middle as spread,
        case
            when samples.users = 0 then 1
            else least(samples.users / least({{ enough_users }}, max(samples.users) over ()), 1)
        end as breadth
    from {{ ref('tagtide', 'srv_tags') }} as tags
    inner join samples on tags.tag_key = samples.tag_key
    left join lives on tags.tag_key = lives.tag_key
),

endings as (
    select
        tag_key,
        share,
        {{ explode(integers('last_period_number', 'last_period_number + ' ~ longest_gap)) }} as period_number
    from tags
    where uses >= {{ fewest_heir_uses }} and first_period_number < last_period_number
),

heirs as (
    select
        endings.tag_key as tag_a_key,
        tags.tag_key as tag_b_key
    from endings
    inner join tags on endings.period_number = tags.first_period_number
    where tags.uses >= {{ fewest_heir_uses }} and tags.first_period_number < tags.last_period_number
    qualify row_number() over (
        partition by endings.tag_key order by round(abs(ln(tags.share / endings.share)), 6), tags.tag_key
    ) <= {{ most_heirs }}
),

tag_list as (
    select array_agg({{ struct_of(['tag_key', 'tag', 'middle', 'spread']) }}) as tags from tags
),

context_list as (
    select array_agg({{ struct_of(['tag_key', 'kind', 'context_key', 'posts']) }}) as contexts
    from contexts
    where kind <> {{ context_kind('users') }}
),

heir_list as (
    select array_agg({{ struct_of(['tag_a_key', 'tag_b_key']) }}) as pairs from heirs
),

compared as (
    select alike_tags(tag_list.tags, context_list.contexts, heir_list.pairs) as pairs
    from context_list
    cross join tag_list
    cross join heir_list
),

found as (
    select {{ explode('pairs') }} as pair from compared
),

pairs as (
    select pair.* from found
)

select
    pairs.*,
    a.middle < b.middle as is_a_older,
    least(a.breadth, b.breadth) as breadth
from pairs
inner join tags as a on pairs.tag_a_key = a.tag_key
inner join tags as b on pairs.tag_b_key = b.tag_key

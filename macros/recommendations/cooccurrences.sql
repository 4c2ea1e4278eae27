{#
    How often each tag has come with each partner, with older periods and longer lists counting less, and each person
    having only a few votes. A tag's row with itself is about its own uses. `heard_share` is what the votes leave.
#}
{% macro cooccurrences(posts, lone_baskets, tag_periods, period_weights) %}
{# These bound the work: past the newest rows, only tags short of evidence read on into older periods. #}
{% set newest_uses = 1000000 %}
{% set enough_uses = 100 %}
{% set length_power = 0.8 %}
{% set lone_tags_weight = 0.1 %}

with period_weights as (
    select * from {{ period_weights }}
),

tag_periods as (
    select
        tag_key,
        period_index,
        sum(uses) over (partition by tag_key order by period_index desc) - uses as later_uses
    from {{ tag_periods }}
),

horizons as (
    select
        tag_periods.tag_key,
        min(tag_periods.period_index) as first_period_index
    from tag_periods
    inner join period_weights on tag_periods.period_index = period_weights.period_index
    where
        {{ in_slice('tag_periods.tag_key') }}
        and (period_weights.later_uses < {{ newest_uses }} or tag_periods.later_uses < {{ enough_uses }})
    group by tag_periods.tag_key
),

electorate as (
    select {{ vote_allowance('user_key') }} as allowance from {{ posts }}
),

uses as (
    select
        uses.*,
        period_weights.slow_weight
    from (
        select
            user_key,
            period_index,
            {{ size('tag_keys') }} as tags,
            {{ first_elements('tag_keys', most_partners()) }} as partner_keys,
            {{ explode('tag_keys') }} as tag_key
        from {{ posts }}
    ) as uses
    inner join horizons on uses.tag_key = horizons.tag_key and uses.period_index >= horizons.first_period_index
    inner join period_weights on uses.period_index = period_weights.period_index
),

-- A long list says less about each of its pairs.
meetings as (
    select * from (
        select
            user_key,
            tag_key,
            slow_weight * pow(greatest(tags - 1, 1), -{{ length_power }}) as weight,
            {{ explode('partner_keys') }} as partner_key
        from uses
    ) as in_posts
    where tag_key <> partner_key
    union all
    select
        user_key,
        tag_key,
        slow_weight as weight,
        tag_key as partner_key
    from uses
    union all
    select
        partners.user_key,
        own.tag_key,
        {{ lone_tags_weight }} * period_weights.slow_weight * pow(own.tags - 1, -{{ length_power }}) as weight,
        partners.tag_key as partner_key
    from {{ lone_baskets }} as own
    inner join horizons on own.tag_key = horizons.tag_key and own.last_period_index >= horizons.first_period_index
    inner join period_weights on own.last_period_index = period_weights.period_index
    inner join {{ lone_baskets }} as partners
        on own.resource_key = partners.resource_key and own.tag_key <> partners.tag_key
    where partners.use_rank <= {{ most_partners() }}
),

user_meetings as (
    select
        user_key,
        tag_key,
        partner_key,
        count(*) as meetings,
        sum(cast(weight as float)) as weight
    from meetings
    group by all
),

heard as (
    select
        tag_key,
        partner_key,
        case
            when count(*) > 1 then sum(weight * {{ votes('meetings', 'user_key', 'allowance') }} / meetings)
            -- What nobody seconds gets a quarter of the votes.
            else sum(weight * {{ votes('meetings', 'user_key', '(allowance / 4)') }} / meetings)
        end as heard_weight,
        sum(weight) as all_weight
    from user_meetings
    cross join electorate
    group by all
)

select
    tag_key,
    partner_key,
    cast(heard_weight as float) as weight,
    case when tag_key = partner_key then cast(heard_weight / all_weight as float) end as heard_share
from heard
{% endmacro %}

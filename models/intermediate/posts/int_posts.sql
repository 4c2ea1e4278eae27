{{ sliced_by('int_post_sequences', 'sequence_key', size=6000000, weight='log_rows') }}

{% set longest_pause_seconds = 1800 %}
{% set sequence_key = 'coalesce(user_key, -resource_key)' %}

with moments as (
    select
        user_key,
        resource_key,
        tagged_at,
        array_agg(tag_key) as tag_keys
    from {{ ref('tagtide', 'int_tag_uses') }}
    -- The second condition follows from the first, but on one column it reaches the scan.
    where {{ in_slice(sequence_key) }} and (user_key is null or {{ in_slice('user_key') }})
    group by all
),

-- Most users tag a resource at one moment, and only the others need sorting.
revisits as (
    select
        user_key,
        resource_key
    from moments
    group by all
    having count(*) > 1
),

revisited as (
    select moments.* from moments
    semi join revisits on moments.user_key = revisits.user_key and moments.resource_key = revisits.resource_key
),

pauses as (
    select
        *,
        tagged_at - lag(tagged_at) over (partition by user_key, resource_key order by tagged_at) as pause
    from revisited
),

post_starts as (
    select
        *,
        max(case when pause is null or pause > {{ longest_pause_seconds }} then tagged_at end) over (
            partition by user_key, resource_key order by tagged_at rows unbounded preceding
        ) as posted_at
    from pauses
),

posts as (
    select
        moments.user_key,
        moments.resource_key,
        moments.tagged_at as posted_at,
        moments.tagged_at as ended_at,
        {{ sorted('moments.tag_keys') }} as tag_keys
    from moments
    anti join revisits on moments.user_key = revisits.user_key and moments.resource_key = revisits.resource_key
    union all
    select
        user_key,
        resource_key,
        posted_at,
        max(tagged_at) as ended_at,
        {{ sorted('flatten(array_agg(tag_keys))') }} as tag_keys
    from post_starts
    group by all
),

numbered as (
    {{ numbered_posts('posts', sequence_key, ['posted_at', 'resource_key']) }}
)

select
    {{ sequence_key }} * 4294967296 + numbered.post_number as post_key,
    numbered.user_key,
    numbered.post_number,
    numbered.resource_key,
    numbered.posted_at,
    numbered.ended_at,
    calendar.period_index,
    -- sqlfluff cannot parse a lambda with two parameters.
    {{ without_repeats('tag_keys') }} as tag_keys  -- noqa: PRS
from numbered
inner join {{ ref('tagtide', 'int_calendar') }} as calendar
    on {{ day_index(local_time('posted_at')) }} = calendar.day_index

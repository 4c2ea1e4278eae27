-- A tag's votes are tested against all tags' votes, which makes a share. A pair's are tested against the geometric
-- mean of its two tags' votes, which makes a cosine.

{% set site_key = 0 %}

with tag_months as (
    select
        tag_key,
        total_votes,
        month_number,
        cast(votes as float) as votes
    from {{ ref('tagtide', 'int_tag_votes') }}
    union all
    select distinct
        {{ site_key }} as tag_key,
        site_votes as total_votes,
        month_number,
        cast(month_votes as float) as votes
    from {{ ref('tagtide', 'int_tag_votes') }}
),

drifting_tag_months as (
    select
        tag_months.tag_key,
        tag_months.total_votes,
        tag_months.month_number,
        cast(tag_months.votes * coalesce(pair_drift.drift, 1) as float) as votes
    from tag_months
    left join {{ ref('tagtide', 'int_pair_drift') }} as pair_drift on tag_months.month_number = pair_drift.month_number
),

{% for name, months in [('tags', 'tag_months'), ('drifting_tags', 'drifting_tag_months')] %}
    {{ name }} as (
        select
            tag_key,
            total_votes,
            array_agg({{ struct_of(['month_number', 'votes']) }}) as monthly_votes
        from {{ months }}
        group by all
    ),
{% endfor %}

series as (
    select
        tags.tag_key as tag_a_key,
        tags.tag_key as tag_b_key,
        tags.monthly_votes,
        site.monthly_votes as baseline_a,
        site.monthly_votes as baseline_b,
        site.monthly_votes as site_votes,
        1 - tags.total_votes / site.total_votes as chance_variance
    from tags
    inner join tags as site on site.tag_key = {{ site_key }} and tags.tag_key != site.tag_key
    where tags.total_votes >= {{ min_votes() }}
    union all
    select
        pairs.tag_a_key,
        pairs.tag_b_key,
        pairs.monthly_votes,
        a.monthly_votes as baseline_a,
        b.monthly_votes as baseline_b,
        site.monthly_votes as site_votes,
        -- A pair's votes are part of its baseline too, which damps the noise. This is the delta method's result.
        1 - 0.75 * (pairs.total_votes / a.total_votes + pairs.total_votes / b.total_votes)
        + 0.5 * pairs.total_votes / a.total_votes * pairs.total_votes / b.total_votes as chance_variance
    from {{ ref('tagtide', 'int_pair_votes') }} as pairs
    inner join drifting_tags as a on pairs.tag_a_key = a.tag_key
    inner join drifting_tags as b on pairs.tag_b_key = b.tag_key
    inner join drifting_tags as site on site.tag_key = {{ site_key }}
),

tested as (
    select
        series.tag_a_key,
        series.tag_b_key,
        significance_tests(
            series.monthly_votes,
            series.baseline_a,
            series.baseline_b,
            series.site_votes,
            greatest(series.chance_variance, 0.2),
            cast(trend_window.last_month_index - trend_window.first_month_index + 1 as integer),
            cast({{ var('false_discovery_rate') }} as double)
        ) as results
    from series
    cross join {{ ref('tagtide', 'int_window') }} as trend_window
),

results as (
    select
        tag_a_key,
        tag_b_key,
        {{ explode('results') }} as result
    from tested
)

select
    tag_a_key,
    tag_b_key,
    tag_a_key < tag_b_key as is_pair,
    result.*
from results

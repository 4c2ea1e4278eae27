{{ config(meta={'slices': {'model': 'int_test_trials', 'key': 'trial_key', 'weight': 'given_tags', 'size': 5000}}) }}

{% set longest_list = 100 %}

with trials as (
    select * from {{ ref('int_test_trials') }}
    where {{ in_slice('trial_key') }}
),

trial_tags as (
    select
        trials.trial_key as query_key,
        trials.recommender_key,
        trials.protocol,
        test_tags.tag_key,
        test_tags.is_given
    from trials
    inner join {{ ref('int_test_tags') }} as test_tags on trials.query_key = test_tags.query_key
),

-- As in recommend_tags, a tag not seen before is ignored.
given_tags as (
    select * from trial_tags
    where is_given and tag_key in (select priors.tag_key from {{ ref('int_earlier_priors') }} as priors)
),

-- The paper counts the given tags as relevant, so there they may be recommended.
excluded_tags as (
    select * from given_tags
    where protocol = 'completion'
),

ranked as (
    {{ rank_tags(
        'given_tags', ref('int_earlier_partners'), ref('int_earlier_priors'), longest_list,
        keys=['recommender_key', 'tag_key'], excluded='excluded_tags', queries='trial_tags'
    ) }}
),

hits as (
    select
        ranked.query_key as trial_key,
        ranked.rank
    from ranked
    inner join trial_tags on ranked.query_key = trial_tags.query_key and ranked.tag_key = trial_tags.tag_key
    where not trial_tags.is_given
)

select
    trials.protocol,
    trials.recommender_key,
    trials.query_key,
    count(*) filter (where hits.rank <= trials.relevant_tags)
    / least(trials.relevant_tags, {{ longest_list }}) as break_even,
    count(*) filter (where hits.rank <= 10) / 10 as precision_at_10
from trials
left join hits on trials.trial_key = hits.trial_key
group by trials.protocol, trials.recommender_key, trials.query_key, trials.relevant_tags

{{ config(enabled=var('evaluate')) }}
{{ sliced_by('int_test_trials', 'trial_key', size=30000, weight='given_tags') }}

with trials as (
    select * from {{ ref('tagtide', 'int_test_trials') }}
    where {{ in_slice('trial_key') }}
),

trial_tags as (
    select
        trials.trial_key as query_key,
        trials.protocol,
        test_tags.tag_key,
        test_tags.is_given
    from trials
    inner join {{ ref('tagtide', 'int_test_tags') }} as test_tags on trials.query_key = test_tags.query_key
),

given_tags as (
    select * from trial_tags
    where is_given
),

-- The paper counts the given tags as relevant, so there they may be recommended.
excluded_tags as (
    select * from given_tags
    where protocol = 'completion'
),

-- The distinct makes the engine apply the shortlists before it joins the partners.
pairs as (
    select distinct
        trials.trial_key,
        trials.recommender,
        given_tags.tag_key,
        shortlists.partner_key
    from {{ ref('tagtide', 'int_shortlists') }} as shortlists
    inner join trials on shortlists.recommender = trials.recommender and shortlists.query_key = trials.query_key
    inner join given_tags on trials.trial_key = given_tags.query_key
),

modulated_partners as (
    select
        pairs.trial_key as query_key,
        pairs.tag_key,
        pairs.partner_key,
        partners.prior,
        partners.lift,
        cast(partners.evidence + {{ trend_evidence('fits', 'coalesce(trials.alpha, 0)') }} as float) as evidence
    from {{ ref('tagtide', 'int_earlier_partners') }} as partners
    inner join pairs
        on
            partners.recommender = pairs.recommender
            and partners.tag_key = pairs.tag_key
            and partners.partner_key = pairs.partner_key
    inner join trials on pairs.trial_key = trials.trial_key
    left join {{ ref('tagtide', 'int_earlier_fits') }} as fits
        on
            {{ is_fit_of('fits', 'pairs') }}
            and trials.trend_method = fits.method
            and trials.fitness_threshold < fits.r_squared
),

ranked as (
    {{ rank_tags(
        'given_tags', 'modulated_partners', ref('tagtide', 'int_earlier_priors'), longest_list(),
        keys=['query_key', 'tag_key'], excluded='excluded_tags', queries='trial_tags'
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
    {{ precision_at('trials.break_even_rank', 'hits.rank') }} as break_even,
    {{ precision_at(10, 'hits.rank') }} as precision_at_10
from trials
left join hits on trials.trial_key = hits.trial_key
group by trials.protocol, trials.recommender_key, trials.query_key, trials.break_even_rank

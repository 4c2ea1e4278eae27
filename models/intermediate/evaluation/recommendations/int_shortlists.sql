{{ config(enabled=var('evaluate')) }}
{{ sliced_by('int_test_trials', 'trial_key', size=2000, weight='if(trend_method is null, given_tags, 0)') }}

-- The only tags that can reach the top of a list under any modulation: those that a trend can move, and the best
-- of the others. It spares each setting a pass over every partner, and changes no result.
with trials as (
    select * from {{ ref('tagtide', 'int_test_trials') }}
    where trend_method is null and {{ in_slice('trial_key') }}
),

given_tags as (
    select
        trials.trial_key as query_key,
        trials.recommender,
        test_tags.tag_key
    from trials
    inner join {{ ref('tagtide', 'int_test_tags') }} as test_tags on trials.query_key = test_tags.query_key
    where test_tags.is_given
),

always_listed as (
    select
        query_key,
        tag_key
    from given_tags
    {% for given, partner in [('a', 'b'), ('b', 'a')] %}
        union distinct
        select
            given_tags.query_key,
            fits.tag_{{ partner }}_key as tag_key
        from given_tags
        inner join {{ ref('tagtide', 'int_earlier_fits') }} as fits on given_tags.tag_key = fits.tag_{{ given }}_key
    {% endfor %}
),

ranked as (
    {{ rank_tags(
        'given_tags', ref('tagtide', 'int_earlier_partners'), priors=none, k=longest_list(),
        keys=['recommender', 'tag_key'], excluded='always_listed'
    ) }}
),

listed as (
    select
        query_key as trial_key,
        tag_key,
        rank
    from ranked
    union all
    select
        query_key as trial_key,
        tag_key,
        0 as rank
    from always_listed
)

select
    trials.recommender,
    trials.query_key,
    listed.tag_key as partner_key
from listed
inner join trials on listed.trial_key = trials.trial_key
where listed.rank <= greatest(trials.break_even_rank, 10)

{#
    The k best tags for each query, as (query_key, rank, tag_key, score). Every recommendation comes from here.

    given     (query_key, tag_key), distinct
    partners  (tag_key, partner_key, prior, evidence, lift), joined to `given` on the columns `keys`
    priors    (tag_key, prior, popularity_rank), for the queries that no partner answers; none leaves those out
    excluded  (query_key, tag_key), never recommended; by default the given tags
    queries   (query_key), if some have no given tag
#}
{% macro rank_tags(given, partners, priors, k, keys=['tag_key'], excluded=none, queries=none) %}
with query_sizes as (
    select
        queries.query_key,
        count(given.tag_key) as given_tags,
        -- Tags given together overlap in meaning, so each counts for less than it would alone.
        pow(greatest(count(given.tag_key), 1), -2e-1) as damping
    from (select distinct query_key from {{ queries or given }}) as queries
    left join {{ given }} as given on queries.query_key = given.query_key
    group by queries.query_key
),

candidates as (
    select
        given.query_key,
        partners.partner_key as tag_key,
        -- Summed evidence favours a tag that suits all the given tags, and the mean lift one that suits any.
        cast(
            max(partners.prior) + sum(query_sizes.damping * partners.evidence)
            + ln(1 + sum(partners.lift / cast(query_sizes.given_tags as double))) / 2 as float
        ) as log_score
    -- This way round, a query's rows come together, while its sums are still in the cache.
    from {{ given }} as given
    inner join query_sizes on given.query_key = query_sizes.query_key
    inner join (
        select * from {{ partners }} as partners
        where {{ is_among('partners.tag_key', 'tag_key', given) }}
    ) as partners on {% for key in keys %}{{ 'and ' if not loop.first }}given.{{ key }} = partners.{{ key }} {% endfor %}
    group by given.query_key, partners.partner_key
),

best_partners as (
    {{ best_candidates('candidates', excluded or given, k) }}
),

{% if priors %}
popular_tags as (
    select
        query_sizes.query_key,
        priors.tag_key,
        priors.prior as log_score
    from query_sizes
    anti join (select query_key from best_partners where rank = 1) as answered
        on query_sizes.query_key = answered.query_key
    inner join {{ priors }} as priors on priors.popularity_rank <= {{ k }} + query_sizes.given_tags
),

best_popular_tags as (
    {{ best_candidates('popular_tags', excluded or given, k) }}
),
{% endif %}

best as (
    select * from best_partners
    {% if priors %}union all select * from best_popular_tags{% endif %}
)

select
    best.query_key,
    cast(best.rank as integer) as rank,
    best.tag_key,
    {% if var('recommender') == 'recent' %}
    cast(1 / (1 + exp(-best.log_score)) as float) as score
    {% else %}
    -- The geometric mean of the product's factors, which keeps its order and cannot underflow.
    cast({{ similarity_floor() }} * exp(best.log_score / query_sizes.damping / greatest(query_sizes.given_tags, 1)) as float) as score
    {% endif %}
from best
inner join query_sizes on best.query_key = query_sizes.query_key
{% endmacro %}

{% macro best_candidates(candidates, excluded, k) %}
    select
        candidates.query_key,
        candidates.tag_key,
        candidates.log_score,
        row_number() over (
            partition by candidates.query_key order by candidates.log_score desc, candidates.tag_key asc
        ) as rank
    from {{ candidates }} as candidates
    anti join {{ excluded }} as excluded
        on candidates.query_key = excluded.query_key and candidates.tag_key = excluded.tag_key
    qualify rank <= {{ k }}
{% endmacro %}

{# Each way in which names match, and the score that it gives to tags that are also used alike. #}
{% set name_matches = [
    ('same words', 0.97),
    ('initials', 0.95),
    ('spelling', 0.9),
    ('word ending', 0.65),
    ('short form', 0.6),
    ('two initials', 0.5),
    ('some letters', 0.3),
    ('added word', 0.2),
] %}
{# Tags with like names count as used alike from this likeness, and as halfway there until use says more. #}
{% set enough_likeness = 0.7 %}
{# The odds that a tag has no duplicate, beside those of its candidates. #}
{% set odds_of_none = 10 %}
{# Without like names, use must prove the case: this much evidence counts half, and small differences weigh heavily. #}
{% set half_proof = 12 %}
{% set strictness = 4 %}
{# A rare tag may match by chance, and merging it changes little. These discount it. #}
{% set rarity = {'by_name': 0.5, 'by_use': 5} %}
{% set least_score = 0.3 %}
{# Above this, a likeness or a share of posts is worth a mention. #}
{% set notable = {'likeness': 0.7, 'shared_posts': 0.05} %}

with names as (
    {% for name_match, score in name_matches %}
        select
            '{{ name_match }}' as name_match,
            cast({{ score }} as double) as score
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

pairs as (
    select
        *,
        least({{ shrunk_likeness(0.4, 5) }} / {{ enough_likeness }}, 1) as plausibility,
        {{ shrunk_likeness(0, half_proof) }}
        -- People who mean one thing give one of its names: a twentieth of posts with both costs 40%.
        * pow(1 - shared_posts, 10)
        -- One person's tags are alike through habit, which costs up to 8%.
        * pow(breadth, 0.05)
        -- Different numbers mean different things.
        * case when name_match in ('higher number', 'lower number') then 0.7 else 1 end as sameness
    from {{ ref('tagtide', 'int_alike_tags') }}
),

with_odds as {{ computed_once() }} (
    select
        *,
        pow(sameness / (1 - sameness), {{ strictness }}) as odds
    from pairs
),

pair_ends as (
    select
        odds,
        {{ explode(array_of(['tag_a_key', 'tag_b_key'])) }} as tag_key
    from with_odds
),

-- Siblings come in families, so a tag's candidates compete for it.
tags as (
    select
        tags.tag_key,
        tags.tag,
        tags.uses,
        tags.stem like '% (kept apart)' as is_kept_apart,
        {{ odds_of_none }} + sum(pair_ends.odds) as all_odds
    from pair_ends
    inner join {{ ref('tagtide', 'srv_tags') }} as tags on pair_ends.tag_key = tags.tag_key
    group by tags.tag_key, tags.tag, tags.uses, tags.stem
),

renames as (
    select
        least(old_tag_key, new_tag_key) as tag_a_key,
        greatest(old_tag_key, new_tag_key) as tag_b_key,
        new_tag_key,
        strength
    from {{ ref('tagtide', 'int_successions') }}
    where is_rename
),

weighed as (
    select
        with_odds.*,
        a.tag as tag_a,
        b.tag as tag_b,
        a.uses as uses_a,
        b.uses as uses_b,
        coalesce(renames.new_tag_key = a.tag_key, a.uses >= b.uses) as keeps_a,
        coalesce(names.score, 0) * with_odds.plausibility
        * (1 - {{ rarity.by_name }} / (1 + least(a.uses, b.uses))) as by_name,
        with_odds.odds / greatest(a.all_odds, b.all_odds)
        * (1 - {{ rarity.by_use }} / ({{ rarity.by_use }} + least(a.uses, b.uses))) as by_use,
        sqrt(coalesce(renames.strength, 0)) as by_time
    from with_odds
    inner join tags as a on with_odds.tag_a_key = a.tag_key
    inner join tags as b on with_odds.tag_b_key = b.tag_key
    left join names on with_odds.name_match = names.name_match
    left join renames on with_odds.tag_a_key = renames.tag_a_key and with_odds.tag_b_key = renames.tag_b_key
    -- The user has already said no to these.
    where not (a.is_kept_apart or b.is_kept_apart) or with_odds.name_match is distinct from 'same words'
),

suggestions as (
    select
        case when keeps_a then tag_b else tag_a end as alias,
        case when keeps_a then tag_a else tag_b end as tag,
        round(1 - (1 - by_name) * (1 - greatest(by_use, by_time)), 4) as score,
        concat_ws(
            ', ',
            case when by_name > 0 then 'alike in name (' || name_match || ')' end,
            case when by_time > 0 then 'renamed' end,
            {% for kind in ['partners', 'title_words', 'resources'] %}
                case when same_{{ kind }} >= {{ notable.likeness }} then 'same {{ kind | replace("_", " ") }}' end,
            {% endfor %}
            case when shared_posts < {{ notable.shared_posts }} then 'seldom' else 'at times' end || ' in one post'
        ) as reason,
        case when keeps_a then uses_b else uses_a end as alias_uses,
        case when keeps_a then uses_a else uses_b end as tag_uses,
        same_partners,
        same_title_words,
        same_resources,
        shared_posts
    from weighed
)

select * from suggestions
where score >= {{ least_score }}
order by score desc, alias asc, tag asc

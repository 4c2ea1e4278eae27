{# As a chi-square, for the fall of one tag and the rise of the other against the whole log. #}
{% set least_evidence = 6 %}
{# Fewer uses than this, changing hands, are as likely a coincidence. #}
{% set few_uses = 6 %}
{# How much of the doubt about their likeness a perfect handover removes. #}
{% set most_vouched = 0.6 %}
{% set least_strength = 0.35 %}
{# A tag may have several successors, or several forerunners, if they are nearly as strong as the best. #}
{% set least_part_of_best = 0.9 %}
{# In a rename the old name all but ends, the new one is mostly new, and their sum stays within a factor. #}
{% set rename = {'fall': 0.8, 'rise': 0.6, 'strength': 0.5, 'level_factor': 1.5} %}

with shares as (
    select
        *,
        old_before / log_before as old_share_before,
        old_after / log_after as old_share_after,
        new_before / log_before as new_share_before,
        new_after / log_after as new_share_after
    from {{ ref('tagtide', 'int_handovers') }}
    where
        {{ two_by_two('old_before', 'log_before - old_before', 'old_after', 'log_after - old_after') }}
        >= {{ least_evidence }}
        and {{ two_by_two('new_before', 'log_before - new_before', 'new_after', 'log_after - new_after') }}
        >= {{ least_evidence }}
),

changes as (
    select
        *,
        1 - old_share_after / nullif(old_share_before, 0) as fall,
        1 - new_share_before / nullif(new_share_after, 0) as rise,
        (new_share_after - new_share_before) / nullif(old_share_before - old_share_after, 0) as gain_per_loss,
        (old_share_after + new_share_after) / (old_share_before + new_share_before) as sum_ratio,
        sqrt(1 / (old_before + new_before) + 1 / (old_after + new_after)) as sum_noise,
        least(old_before, new_after) as handed_uses
    from shares
    where old_share_after < old_share_before and new_share_after > new_share_before
),

related as (
    select
        *,
        -- One tag ending just as another begins at the same level is seldom chance, so it vouches for some likeness.
        likeness + (1 - likeness) * {{ most_vouched }} * pow(fall * rise, 4) * least(sum_ratio, 1 / sum_ratio)
        * sudden_uses / (sudden_uses + {{ few_uses }}) as relatedness
    from changes
),

scored as (
    select
        *,
        round(
            relatedness * sqrt(breadth)
            -- A release stays in use long after the next one.
            * case when is_release then sqrt(fall) else fall end
            * pow(rise * least(gain_per_loss, 1 / gain_per_loss), 0.25)
            * handed_uses / (handed_uses + {{ few_uses }}),
            4
        ) as strength
    from related
)

select
    old_tag_key,
    new_tag_key,
    period_number,
    not is_release
    and fall >= {{ rename.fall }}
    and rise >= {{ rename.rise }}
    and strength >= {{ rename.strength }}
    and abs(ln(sum_ratio)) < ln({{ rename.level_factor }}) + sum_noise as is_rename,
    strength,
    is_release,
    old_share_before,
    old_share_after,
    new_share_before,
    new_share_after
from scored
where strength >= {{ least_strength }} and (new_share_after > old_share_after or not is_release)
qualify case
    -- A release is followed by the first one that overtook it.
    when is_release then period_number = min(period_number) over (partition by old_tag_key, is_release)
    else
        strength >= {{ least_part_of_best }}
        * greatest(max(strength) over (partition by old_tag_key), max(strength) over (partition by new_tag_key))
end

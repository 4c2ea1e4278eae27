{% macro paper_scores(candidates, situations, model) %}
    select *, cast({{ paper_score(model) }} as float) as score
    from {{ candidates }}
    inner join {{ situations }} using (request_key)
    where {{ paper_score(model) }} > 0
{% endmacro %}

{# For lhkm: the tags one step from those that a request's words name, each as likely as it is to be meant. #}
{% macro tags_near_named(timed, linked_tags) %}
    select named.request_key, links.tag_key, -sum(ln(1 - links.probability * named.naming_rate)) as named_link_hazard
    from {{ ref('tagtide', 'srv_associations') }} as links
    inner join (
        select linked.*, asked.checkpoint_key
        from {{ linked_tags }} as linked
        inner join {{ timed }} as asked on linked.request_key = asked.request_key
        where linked.naming_rate > 0
    ) as named on links.checkpoint_key = named.checkpoint_key and links.cue_key = named.tag_key
    group by named.request_key, links.tag_key
{% endmacro %}

{# The session paper's models, as formulas over a candidate and its situation. #}
{% macro paper_score(model) %}
    {%- if model == 'long_term' -%}
        user_uses / greatest(all_user_uses, 1)
    {%- elif model == 'session' -%}
        session_uses / greatest(all_session_uses, 1)
    {%- elif model == 'lhkm' -%}
        {#- a ⊕ b = 1 - (1 - a)(1 - b). A hazard is minus the logarithm of such a product. -#}
        1 - (1 - naming_rate) * exp(-heading_hazard - named_link_hazard)
        * (1 - resource_uses / greatest(resource_posts, 1))
    {%- else -%}
        {{ combination(paper_score) }}
    {%- endif %}
{%- endmacro %}

{% macro paper_reason(model) %}
    {%- set reasons = {
        'long_term': 'used before by this user',
        'session': 'used in the latest session',
        'lhkm': 'goes with this resource',
    } -%}
    {{ "'" ~ reasons[model] ~ "'" if model in reasons else combination(paper_reason) }}
{%- endmacro %}

{# A request that names no resource has no content to go by, so the long-term model stands in. #}
{% macro combination(formula_of) -%}
    case
        when in_session then {{ formula_of('session') }}
        when names_resource then {{ formula_of('lhkm') }}
        else {{ formula_of('long_term') }}
    end
{%- endmacro %}

{% macro swept_kappas() %}{{ return([var('kappa'), 0.05, 0.1, 0.2, 0.3, 0.5] | unique | sort) }}{% endmacro %}

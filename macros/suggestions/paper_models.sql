{# The session paper's models, as formulas over a candidate and its situation. #}
{% macro paper_score(model) %}
    {%- if model == 'long_term' -%}
        user_uses / greatest(all_user_uses, 1)
    {%- elif model == 'session' -%}
        session_uses / greatest(all_session_uses, 1)
    {%- elif model == 'lhkm' -%}
        {#- a ⊕ b = 1 - (1 - a)(1 - b). A hazard is minus the logarithm of such a product. -#}
        1 - (1 - naming_rate) * exp(-word_link_hazard - named_link_hazard)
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

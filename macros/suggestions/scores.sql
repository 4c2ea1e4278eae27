{# From the CTE `requests`, the CTE `suggestions(request_key, rank, tag_key, score, reason, in_session)`. #}
{% macro suggestion_ctes(model=var('suggestion_model'), with_kernels=true) %}
{{ candidate_ctes(reach_of(model), with_kernels=with_kernels) }},

{% if model == 'blend' %}
-- Conditions are folded into one coefficient per signal and request, which leaves less to do per candidate.
coefficients as (
    select
        situations.*,
        {% for signal in blend_signals() %}
            {% for feature in blend_features() %}
                {%- if feature.signal == signal %}
                    + {{ element('blend.weights', loop.index) }}
                    {%- if feature.condition != 'always' %} * ({{ blend_conditions()[feature.condition] }}){% endif %}
                {%- endif %}
            {%- endfor %} as {{ signal }}_weight{{ ',' if not loop.last }}
        {% endfor %}
    from situations
    inner join {{ ref('srv_blend_weights') }} as blend on situations.checkpoint_key = blend.checkpoint_key
),
{% endif %}

scores as (
    select
        request_key,
        tag_key,
        in_session,
        list_length,
        cast({{ blend_score() if model == 'blend' else paper_score(model) }} as float) as score,
        {{ blend_reason() if model == 'blend' else paper_reason(model) }} as reason
    from candidates
    inner join {{ 'coefficients' if model == 'blend' else 'situations' }} using (request_key)
),

suggestions as (
    select
        *,
        cast(row_number() over (partition by request_key order by score desc, tag_key asc) as integer) as rank
    from scores
    where score > 0
    qualify rank <= list_length
)
{% endmacro %}

{% macro blend_score() -%}
    1 / (1 + exp(-(
        {%- for signal, value in blend_signals().items() %}
            + {{ signal }}_weight * ({{ value }})
        {%- endfor %}
    )))
{%- endmacro %}

{# The evidence that by itself makes the tag likeliest. Raw frequencies explain better than correlated weights do. #}
{% macro blend_reason() %}
    {%- set strengths = {
        'used in this session': 'case when in_session then session_uses / greatest(session_posts, 1) else 0 end',
        'named in the title or URL': 'is_named * greatest(best_word_link, 0.5)',
        'given to this resource before': 'resource_share',
        'goes with the given tags': 'greatest(given_link, given_match / (all_given_match + 1))',
        'used before by this user': 'greatest(user_uses / (user_posts + 1), fast_decay / 2)',
        'goes with words of the title or URL': 'best_word_link - site_share',
        'goes with the tags of this resource': 'greatest(resource_link, named_link_hazard) / 2',
        'popular on the site': 'site_share / 2',
    } -%}
    case greatest({{ strengths.values() | join(', ') }})
        {%- for reason, strength in strengths.items() %}
            when {{ strength }} then '{{ reason }}'
        {%- endfor %}
    end
{%- endmacro %}

{# The logit is signals · weights · conditions. The last two are multiplied once a request, not once a candidate. #}
{% macro blend_scores(candidates, situations, is_stored, has_cues) %}
    {%- set signals = blend_signals() if has_cues else user_and_site_signals() %}
    with with_conditions as (
        select *, {{ array_of(blend_conditions().values()) }} as conditions from {{ situations }}
    ),

    with_coefficients as (
        select
            with_conditions.*,
            {{ matrix_product('blend.weights', 'with_conditions.conditions') }} as coefficients
        from with_conditions
        inner join {{ ref('tagtide', 'srv_blend_weights') }} as blend
            on with_conditions.requested_at >= blend.valid_from and with_conditions.requested_at < blend.valid_until
    )

    {#- A join copies an array for every candidate, but only points at plain columns. Those take longer to plan. #}
    {%- set logit -%}
        {%- if is_stored -%}
            {{ dot_product('coefficients', array_of(signals.values())) }}
        {%- else -%}
            {%- for signal, value in signals.items() %}
            {{ '+ ' if not loop.first }}{{ signal }}_coefficient * ({{ value }})
            {%- endfor %}
        {%- endif -%}
    {%- endset %}

    select *, cast(1 / (1 + exp(-({{ logit }}))) as float) as score
    from {{ candidates }}
    inner join (
        select
            {%- for signal in signals if not is_stored %}
            {{ element('coefficients', loop.index) }} as {{ signal }}_coefficient,
            {%- endfor %}
            *
        from with_coefficients
    ) as requests using (request_key)
{% endmacro %}

{# The reason is the evidence that by itself makes the tag likeliest. Frequencies explain better than weights do. #}
{% macro blend_reason() %}
    {%- set strengths = {
        'used before on the site': '1e-3',
        'used in this session': 'case when in_session then session_uses / greatest(session_posts, 1) else 0 end',
        'named in the title or URL': 'is_named * greatest(best_heading_link, naming_rate, 0.5)',
        'named in the text': 'sign(text_mentions) * greatest(naming_rate, 0.25)',
        'given to this resource before': 'resource_share',
        'goes with the given tags': 'greatest(given_link, given_match / (all_given_match + 1))',
        'used before by this user': 'greatest(user_uses / (user_posts + 1), fast_decay / 2)',
        'goes with words of the title or URL': 'best_heading_link - site_share',
        'goes with words of the text': 'has_text * (word_link - heading_link)',
        'goes with related tags of the resource': 'resource_link / 2',
        'popular on the site': 'site_share / 2',
    } -%}
    {{ element(
        array_of(quoted(strengths)),
        'array_position(' ~ array_of(strengths.values()) ~ ', greatest(' ~ strengths.values() | join(', ') ~ '))'
    ) }}
{%- endmacro %}

{% macro quoted(names) %}
    {% set literals = [] %}
    {% for name in names %}{% do literals.append("'" ~ name ~ "'") %}{% endfor %}
    {{ return(literals) }}
{% endmacro %}

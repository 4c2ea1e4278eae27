{# From the CTE `requests`, the CTE `suggestions(request_key, rank, tag_key, score, reason, in_session)`. #}
{% macro suggestion_ctes(model=var('suggestion_model'), with_kernels=true) %}
{{ candidate_ctes(reach_of(model), with_kernels=with_kernels) }},

{{ blend_score_ctes() if model == 'blend' else paper_score_ctes(model) }},

suggestions as (
    select
        *,
        cast(row_number() over (partition by request_key order by score desc, tag_key asc) as integer) as rank
    from scores
    qualify rank <= list_length
)
{% endmacro %}

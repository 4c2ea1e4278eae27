{# The concepts' vectors, without crowded resources. #}
{% macro frame_vectors(frame_weights) %}
-- CF weighs a resource by its taggers; NCF and RNCF multiply that by a scale that depends on the resource alone.
select
    frame,
    weights,
    resource_concepts,
    1 / resource_total as ncf_scale,
    -- A resource that drew more tagging says more about what people cared for.
    ln(resource_total) / resource_total as rncf_scale
from {{ frame_weights }}
where resource_concepts <= {{ var('max_concepts_per_resource') }}
{% endmacro %}

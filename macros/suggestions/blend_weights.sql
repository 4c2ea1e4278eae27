{# The priors, in the order of the features. #}
{% macro prior_weights() %}
    {% set priors = [] %}
    {% for prior in blend_features().values() %}
        {% do priors.append('cast(' ~ prior ~ ' as double)') %}
    {% endfor %}
    {{ return(array_of(priors)) }}
{% endmacro %}

{# An array of `weights` in the order of the features, as signals by conditions, with 0 where there is no feature. #}
{% macro weight_matrix(weights) %}
    {% set features, conditions, matrix = blend_features() | list, blend_conditions(), [] %}
    {% for signal in blend_signals() %}
        {% set row = [] %}
        {% for condition in conditions %}
            {% set feature = (signal, condition) %}
            {% do row.append(element(weights, features.index(feature) + 1) if feature in features else 0) %}
        {% endfor %}
        {% do matrix.append(array_of(row)) %}
    {% endfor %}
    {{ return(array_of(matrix)) }}
{% endmacro %}

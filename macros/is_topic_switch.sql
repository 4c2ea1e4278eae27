{# A user's first post, which has no Jaccard with a previous one, also starts a session. #}
{% macro is_topic_switch(kappa) %}(post_number = 1 or jaccard < cast({{ kappa }} as double)){% endmacro %}

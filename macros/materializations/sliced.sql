{# A table that is built one slice at a time, all or nothing. See macros/slices.sql. #}
{% materialization sliced, adapter='duckdb' %}
    {% set relation = this.incorporate(type='table') %}
    {% set existing = load_cached_relation(this) %}
    {% do before_building() %}
    {% set ranges = slice_ranges(model.config.meta['slices']) %}

    {% for start, end in ranges %}
        {% call statement('main' if loop.last else 'slice', auto_begin=loop.length > 1 or not is_standalone()) %}
            set variable tagtide_slice_start = {{ start }};
            set variable tagtide_slice_end = {{ end }};
            {% if loop.first %}
                {% if existing %}drop {{ existing.type }} {{ existing }};{% endif %}
                {{ create_table_as(false, relation, compiled_code) }}
            {% else %}
                insert into {{ relation }} by name (
                    {{ compiled_code }}
                );
            {% endif %}
            reset variable tagtide_slice_start;
            reset variable tagtide_slice_end;
        {% endcall %}
        {% if loop.length >= 20 and loop.index % (loop.length // 4) == 0 and not loop.last %}
            {% do log(model.name ~ ': slice ' ~ loop.index ~ ' of ' ~ loop.length, info=true) %}
        {% endif %}
    {% endfor %}
    {{ return(after_building(relation)) }}
{% endmaterialization %}

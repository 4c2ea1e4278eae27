{# dbt's table, built in slices where the model asks for them. Nobody reads a work file, so there is no swap. #}
{% materialization sliced, adapter='duckdb' %}
    {% set relation = this.incorporate(type='table') %}
    {% set slices = model.config.meta.get('slices') %}
    {% set ranges = slice_ranges(slices) if slices else [none] %}
    {% do drop_relation_if_exists(load_cached_relation(this)) %}

    {% for bounds in ranges %}
        {% call statement('main' if loop.last else 'slice') %}
            {% if bounds %}
                set variable slice_start = {{ bounds[0] }};
                set variable slice_end = {{ bounds[1] }};
            {% endif %}
            {% if loop.first %}
                {{ create_table_as(false, relation, compiled_code) }}
            {% else %}
                insert into {{ relation }} by name (
                    {{ compiled_code }}
                );
            {% endif %}
        {% endcall %}
        {% if loop.length >= 20 and loop.index % (loop.length // 4) == 0 and not loop.last %}
            {% do log(model.name ~ ': slice ' ~ loop.index ~ ' of ' ~ loop.length, info=true) %}
        {% endif %}
    {% endfor %}

    {% do adapter.commit() %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}

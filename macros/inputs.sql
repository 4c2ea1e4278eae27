{# On its own, the project reads files into the source `log`. In a host project, vars name relations. #}
{% macro is_standalone() %}{{ return(target.profile_name == 'tagtide_standalone') }}{% endmacro %}

{# These columns of the host's relation in that var, null where an optional one is missing. No rows without the var. #}
{% macro host_relation(name, required, optional=[]) -%}
    {%- set relation = var(name, none) -%}
    {%- if execute and name == 'taggings' and not relation -%}
        {% do exceptions.raise_compiler_error("Name your log in the var taggings, as in \"{{ ref('my_taggings') }}\".") %}
    {%- endif -%}
    (
        select "{{ (required + optional) | join('", "') }}"
        from (
            {% if relation %}select * from {{ relation }} union all by name{% endif %}
            select
            {% for column in optional + ([] if relation else required) %}
                null as "{{ column }}",
            {% endfor %}
            null as no_column
            where false
        )
    ) as {{ name }}
{%- endmacro %}

{# A short list of tags, such as the aliases. #}
{% macro tag_list(name, columns) %}
    {% if is_standalone() %}
        select * from {{ source('log', name) }}
    {% else %}
        select
            {% for column in columns %}
                {{ tidy_text('"' ~ column ~ '"') }} as "{{ column }}"{{ ',' if not loop.last }}
            {% endfor %}
        from {{ host_relation(name, columns) }}
        where columns(*) is not null
    {% endif %}
{% endmacro %}

{# As text, without white space around it, and null if that leaves nothing. #}
{% macro tidy_text(value) -%}
    {%- set padding = '[\\s\\v\\pZ\\x{85}\\x{200B}\\x{FEFF}]+' -%}
    nullif(regexp_replace(cast({{ value }} as string), '^{{ padding }}|{{ padding }}$', '', 'g'), '')
{%- endmacro %}

{# A date, a timestamp, either as ISO text, a year, a year and month, or epoch seconds. Null for anything else. #}
{% macro seconds_of(value) -%}
    {%- set text = 'trim(cast(' ~ value ~ ' as string))' -%}
    case
        when typeof({{ value }}) = 'TIMESTAMP WITH TIME ZONE' then {{ utc_seconds('try_cast(' ~ value ~ ' as timestamptz)') }}
        when starts_with(typeof({{ value }}), 'TIMESTAMP') then {{ epoch_seconds('try_cast(' ~ value ~ ' as timestamp)') }}
        when {{ names_a_zone(text) }} then {{ utc_seconds('try_cast(' ~ text ~ ' as timestamptz)') }}
        when regexp_full_match({{ text }}, '[0-9]{9,10}([.][0-9]*)?') then cast(split_part({{ text }}, '.', 1) as bigint)
        else {{ epoch_seconds(
            'coalesce(try_cast(' ~ text ~ ' as timestamp), try_strptime(' ~ text ~ ", ['%Y', '%Y-%m']))"
        ) }}
    end
{%- endmacro %}

{# The settings as JSON, or an error that names the wrong one. tagtide/settings.py has the rules. #}
{% macro checked_settings() %}
    {% if not execute %}{{ return('null') }}{% endif %}
    {% if not run_query("from duckdb_functions() where function_name = 'tagtide_setting_names'") %}
        {% do exceptions.raise_compiler_error('Add `plugins: [{module: tagtide.plugin}]` to this target in profiles.yml.') %}
    {% endif %}
    {% set values = {} %}
    {% for name in run_query('select tagtide_setting_names()')[0][0].split() %}
        {% do values.update({name: var(name)}) %}
    {% endfor %}
    {% set _, cursor = adapter.add_query('select tagtide_settings_query(?)', auto_begin=false, bindings=[toyaml(values)]) %}
    {{ return(cursor.fetchall()[0][0]) }}
{% endmacro %}

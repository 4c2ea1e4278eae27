{# Calls Run.answer in tagtide/standalone/run.py. #}
{% macro ask_python(hook, request) %}{{ return(adapter.dispatch('ask_python')(hook, request)) }}{% endmacro %}

{% macro default__ask_python(hook, request) %}
    {# With no other thread, the call runs on this one, where Ctrl-C can reach it. #}
    {% set threads = run_query("select current_setting('threads')")[0][0] %}
    {% do run_query('set threads = 1') %}
    {% set _, cursor = adapter.add_query('select tagtide_hook(?, ?)', auto_begin=false, bindings=[hook, tojson(request)]) %}
    {% set answer = fromjson(cursor.fetchall()[0][0]) %}
    {% do run_query('set threads = ' ~ threads) %}
    {{ return(answer) }}
{% endmacro %}

{% macro spark__ask_python(hook, request) %}{{ return(adapter.answer(hook, request)) }}{% endmacro %}

{% macro failing_query(message) %}{{ return(adapter.dispatch('failing_query')(message)) }}{% endmacro %}

{% macro default__failing_query(message) %}select error('{{ message | replace("'", "''") }}'){% endmacro %}

{% macro spark__failing_query(message) -%}
    select raise_error('{{ message | replace("\\", "\\\\") | replace("'", "\\'") }}')
{%- endmacro %}

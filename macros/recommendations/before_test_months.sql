{#
    A model as it would have been built had the log ended before the test months.

    It renders the SQL of the model and of its ancestors again, as CTEs, back to the models that can simply be cut by
    month. So the evaluation measures the pipeline that is served, and has no copy of it. `settings` replace the
    var() calls in the model's own SQL.
#}
{% macro before_test_months(model_name, settings={}) %}
    {% set first_test_month = '(select first_month_index from ' ~ ref('tagtide', 'int_test_months') ~ ')' %}
    {% set inputs = {} %}
    {% for name, month in {
        'int_log_months': 'month_index',
        'int_tag_months': 'month_index',
        'int_monthly_counts': 'month_index',
        'int_posts': month_index(local_time('ended_at')),
    }.items() %}
        {% do inputs.update({name: 'select * from ' ~ ref('tagtide', name) ~ ' where ' ~ month ~ ' < ' ~ first_test_month}) %}
    {% endfor %}
    {% if model_name != 'int_window' %}
        {% do inputs.update({'int_window': 'select * from ' ~ ref('tagtide', 'int_earlier_window')}) %}
    {% endif %}

    {% set steps = {} %}
    {% do add_earlier_step(steps, model_name, inputs, settings) if execute %}
    with
    {% for name, step in steps.items() %}
        earlier_{{ name }} as (
            {{ step }}
        ){{ ',' if not loop.last }}
    {% endfor %}
    select * from earlier_{{ model_name }}
{% endmacro %}

{% macro add_earlier_step(steps, name, inputs, settings={}) %}
    {% if name in inputs %}
        {% do steps.update({name: inputs[name]}) %}
    {% elif name not in steps %}
        {% set node = graph.nodes['model.tagtide.' ~ name] %}
        {% if node.sources %}
            {% do exceptions.raise_compiler_error(name ~ ' reads the whole log. Cut one of its descendants by month.') %}
        {% endif %}
        {% set code = namespace(text=modules.re.sub('.. sliced_by.*', '', node.raw_code)) %}
        {% for setting, value in settings.items() %}
            {% set call = "var('" ~ setting ~ "')" %}
            {% do exceptions.raise_compiler_error(name ~ ' does not read ' ~ setting) if call not in code.text %}
            {% set code.text = code.text | replace(call, value) %}
        {% endfor %}
        {% set ref_call = "ref\\('tagtide', '(\\w+)'\\)" %}
        {% for parent in modules.re.findall(ref_call, code.text) %}
            {% do add_earlier_step(steps, parent, inputs) %}
        {% endfor %}
        {% set unsliced = modules.re.sub('in_slice\\(.*?\\)', "'true'", code.text) %}
        {% do steps.update({name: render(modules.re.sub(ref_call, "'earlier_\\1'", unsliced))}) %}
    {% endif %}
{% endmacro %}

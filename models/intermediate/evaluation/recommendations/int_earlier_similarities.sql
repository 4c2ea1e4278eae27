{{ config(enabled=var('evaluate')) }}
{{ sliced_by('int_earlier_resources', 'tag_key', size=30000000, weight='resource_tags') }}

{% set is_wanted %}
    {{ in_slice('tag_key') }}
    and tag_key in (select given.tag_key from {{ ref('tagtide', 'int_test_tags') }} as given where given.is_given)
{% endset %}

{{ tag_similarities(ref('tagtide', 'int_earlier_resources'), is_wanted) }}

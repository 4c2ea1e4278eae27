{% for table in ['tags', 'tag_spellings', 'tag_popularity'] %}
    select '{{ table }}' as table_name from {{ ref('tagtide', table) }} as counted
    having coalesce(sum(counted.uses), 0) <> (select info.rows_used from {{ ref('tagtide', 'build_info') }} as info)
    {{ 'union all' if not loop.last }}
{% endfor %}

{{ sliced_by('int_resources', 'resource_key', size=24000000, weight='log_rows') }}

{{ lone_baskets(posts=ref('tagtide', 'int_posts')) }}

{{ last_posts(posts=ref('tagtide', 'int_posts')) }}
order by resource_key

{{ config(enabled=var('evaluate')) }}
{{ sliced_by('int_earlier_resources', 'tag_key', size=30000000, weight='resource_tags') }}

with given_tags as (
    select tag_key from {{ ref('tagtide', 'int_test_tags') }}
    where is_given and {{ in_slice('tag_key') }}
),

similarities as (
    {{ tag_similarities(ref('tagtide', 'int_earlier_resources'), 'tag_key in (select tag_key from given_tags)') }}
)

select * from similarities

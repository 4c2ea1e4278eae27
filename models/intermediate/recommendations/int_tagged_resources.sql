{{ config(enabled=var('recommender') != 'recent') }}
{{ sliced_by('int_resources', 'resource_key', size=12000000, weight='log_rows') }}

{{ tagged_resources(period_counts=ref('tagtide', 'int_period_counts')) }}

{{ config(enabled=var('evaluate')) }}
{{ sliced_by('int_resources', 'resource_key', size=12000000, weight='log_rows') }}

{{ tagged_resources(before_test('int_period_counts')) }}

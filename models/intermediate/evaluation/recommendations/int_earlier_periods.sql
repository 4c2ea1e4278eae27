{{ config(enabled=var('evaluate')) }}

with earlier_dates as (
    {{ trend_dates(before_test('int_calendar')) }}
),

earlier_periods as (
    {{ window_periods(before_test('int_log_periods'), 'earlier_dates') }}
)

select * from earlier_periods

models:
  - name: int_log_dates
    description: One row per date of the log, in `time_zone`, with its uses.
  - name: int_trend_dates
    description: The rows of int_log_dates that trends cover. Stray dates and a thin start are left out.
  - name: int_date_precision
    description: One row, with how precise most of those dates are, and whether bare years are mixed in.
  - name: int_period
    description: One row, with the unit of time and its length.
  - name: int_calendar
    description: int_log_dates, with each date's period.
  - name: int_log_periods
    description: One row per period of the whole log that has data.
  - name: int_periods
    description: One row per period of the trend window that has data, numbered from 1 without gaps.
  - name: int_window
    description: One row, with the trend window's first and last period and its numbers of periods and frames.

unit_tests:
  - name: months_that_began_in_another_zone_are_still_months
    model: int_date_precision
    given:
      - input: ref('int_trend_dates')
        format: sql
        rows: |
          select day - date '1970-01-01' as day_index, year(day) * 12 + month(day) - 1 as month_index, *,
            0 as first_tagged_at, uses - round_uses as last_tagged_at
          from (
            select make_date(2020, range, 1) - 1 as day, 50 as uses, 50 as round_uses from range(1, 13)
          )
    expect:
      rows: [{date_precision: month, has_bare_years: false}]

  - name: years_mixed_with_months_are_noticed
    model: int_date_precision
    given:
      - input: ref('int_trend_dates')
        format: sql
        rows: |
          select day - date '1970-01-01' as day_index, year(day) * 12 + month(day) - 1 as month_index, *,
            0 as first_tagged_at, uses - round_uses as last_tagged_at
          from (
            select
              make_date(2010 + range // 12, range % 12 + 1, 1) as day,
              if(range % 12 = 0, 120, 50) as uses,
              uses as round_uses
            from range(60)
          )
    expect:
      rows: [{date_precision: month, has_bare_years: true}]

  - name: a_busy_new_years_day_is_not_a_bare_year
    model: int_date_precision
    given:
      - input: ref('int_trend_dates')
        format: sql
        rows: |
          select day - date '1970-01-01' as day_index, year(day) * 12 + month(day) - 1 as month_index, *,
            0 as first_tagged_at, uses - round_uses as last_tagged_at
          from (
            select
              date '2010-01-01' + range::int as day,
              if(dayofyear(day) = 1, 5000, 50) as uses,
              uses // 50 as round_uses
            from range(1500)
          )
    expect:
      rows: [{date_precision: second, has_bare_years: false}]

  - name: a_log_of_under_ten_weeks_counts_days
    model: int_period
    overrides: {vars: {period: auto, min_months: null, frame_months: null}}
    given:
      - input: ref('int_trend_dates')
        rows: [{day_index: 0, month_index: 0}, {day_index: 68, month_index: 2}]
      - input: ref('int_date_precision')
        rows: [{date_precision: second, has_bare_years: false}]
    expect:
      rows: [{period: day, frame_periods: 3}]

  - name: a_log_of_twelve_months_counts_months
    model: int_period
    overrides: {vars: {period: auto, min_months: null, frame_months: null}}
    given:
      - input: ref('int_trend_dates')
        rows: [{day_index: 0, month_index: 0}, {day_index: 340, month_index: 11}]
      - input: ref('int_date_precision')
        rows: [{date_precision: day, has_bare_years: false}]
    expect:
      rows: [{period: month, periods_per_year: 12}]

  - name: bare_years_among_finer_dates_select_years
    model: int_period
    overrides: {vars: {period: auto, min_months: null, frame_months: null}}
    given:
      - input: ref('int_trend_dates')
        rows: [{day_index: 0, month_index: 0}, {day_index: 3000, month_index: 98}]
      - input: ref('int_date_precision')
        rows: [{date_precision: day, has_bare_years: true}]
    expect:
      rows: [{period: year, forecast_periods: 1, recent_periods: 3, frame_periods: 1}]

  - name: a_period_is_never_finer_than_the_dates
    model: int_period
    overrides: {vars: {period: week, min_months: null, frame_months: null}}
    given:
      - input: ref('int_trend_dates')
        rows: [{day_index: 0, month_index: 0}, {day_index: 3000, month_index: 98}]
      - input: ref('int_date_precision')
        rows: [{date_precision: month, has_bare_years: false}]
    expect:
      rows: [{period: month}]

  - name: frame_months_selects_months
    model: int_period
    overrides: {vars: {period: auto, min_months: null, frame_months: 2}}
    given:
      - input: ref('int_trend_dates')
        rows: [{day_index: 0, month_index: 0}, {day_index: 90, month_index: 2}]
      - input: ref('int_date_precision')
        rows: [{date_precision: second, has_bare_years: false}]
    expect:
      rows: [{period: month, frame_periods: 2}]

  - name: strays_and_a_thin_start_do_not_stretch_the_window
    model: int_trend_dates
    overrides: {vars: {first_month: null, last_month: null}}
    given:
      - input: ref('int_log_dates')
        format: csv
        rows: |
          day_index,month_index,uses
          30,1,400
          3000,100,4
          3030,101,4
          3060,102,200
          3090,103,200
          3120,104,200
          3150,105,200
          9000,300,40
    expect:
      rows: [{month_index: 102}, {month_index: 103}, {month_index: 104}, {month_index: 105}]

  - name: a_bulk_import_a_pause_and_a_thin_end_do_not_shrink_the_window
    model: int_trend_dates
    overrides: {vars: {first_month: null, last_month: null}}
    given:
      - input: ref('int_log_dates')
        format: csv
        rows: |
          day_index,month_index,uses
          3000,100,50000
          3030,101,300
          3060,102,300
          3090,103,300
          4500,150,300
          4530,151,300
          4560,152,2
          4590,153,2
    expect:
      rows: [{month_index: 100}, {month_index: 101}, {month_index: 102}, {month_index: 103}, {month_index: 150}, {month_index: 151}, {month_index: 152}, {month_index: 153}]

  - name: a_yearly_meeting_is_not_a_stray
    model: int_trend_dates
    overrides: {vars: {first_month: null, last_month: null}}
    given:
      - input: ref('int_log_dates')
        format: csv
        rows: |
          day_index,month_index,uses
          0,0,90
          1,0,90
          365,12,90
          366,12,90
          367,12,90
          730,24,90
          731,24,90
          1400,46,1
    expect:
      rows: [{month_index: 0}, {month_index: 0}, {month_index: 12}, {month_index: 12}, {month_index: 12}, {month_index: 24}, {month_index: 24}]

  - name: months_that_are_set_take_in_strays
    model: int_trend_dates
    overrides: {vars: {first_month: "1990-01", last_month: "2008-06"}}
    given:
      - input: ref('int_log_dates')
        format: csv
        rows: |
          day_index,month_index,uses
          720000,24000,1
          723000,24100,200
          723030,24101,200
          723060,24102,200
          723090,24103,200
    expect:
      rows: [{month_index: 24000}, {month_index: 24100}, {month_index: 24101}]

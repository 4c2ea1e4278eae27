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

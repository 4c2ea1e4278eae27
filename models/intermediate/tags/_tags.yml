models:
  - name: int_users
    description: One row per user, with a key and the number of rows that name them.
  - name: int_resources
    description: One row per resource, with a key and the number of rows that name it.
  - name: int_titles
    description: One row per resource that has a title, with its earliest one.
  - name: int_log_days
    description: One row per UTC day of the log, with its number of rows, to cut the log into slices.
  - name: int_taggings
    description: One row per distinct user, resource, spelling and second, on keys, with its number of copies.
  - name: int_oversized_posts
    description: One row per poster who gave one resource more than max_tags_per_post tags in a month.
  - name: int_screened_taggings
    description: int_taggings, marking the rows of oversized posts.
  - name: int_tag_uses
    description: One row per used row of the log, under its cleaned tag.
  - name: int_log_span
    description: One row, with the log's first and last second and the moment that predictions are for.
  - name: int_period_counts
    description: One row per period, resource and tag, with its distinct taggers.
  - name: int_tag_periods
    description: One row per tag and period, with its distinct resources.
  - name: int_tag_months
    description: int_tag_periods by month, whatever the period, for tags and tag_popularity.

unit_tests:
  - name: a_user_counts_once_a_period_and_unnamed_rows_each_count
    model: int_period_counts
    given:
      - input: ref('int_log_periods')
        rows: []
      - input: ref('int_calendar')
        rows: [{day_index: 1, period_index: 1}, {day_index: 2, period_index: 1}, {day_index: 8, period_index: 2}]
      - input: ref('int_tag_uses')
        format: csv
        rows: |
          day_index,resource_key,tag_key,user_key
          1,1,1,7
          2,1,1,7
          1,1,1,8
          1,1,1,
          1,1,1,
          8,1,1,7
    expect:
      rows:
        - {period_index: 1, taggers: 4, uses: 5}
        - {period_index: 2, taggers: 1, uses: 1}

sources:
  - name: log
    description: The user's files, as views over Parquet that the on-run-start hook creates.
    # Spark has schemas only.
    database: "{{ 'scratch' if target.database else 'log' }}"
    tables:
      - name: taggings
        description: One row per readable row of the log, with one tag a row and its time in UTC.
      - name: unreadable_rows
        description: One row per row of the log that has no usable date, resource or tag, with the reason.
      - name: reading
        description: One row, with the log's format, how it was read, and the number of its items that carry no tag.
      - name: tag_aliases
        description: One row per alias, with the tag that it joins.
      - name: tags_kept_apart
        description: One row per tag that cleaning must not merge with others.
      - name: tags_ignored
        description: One row per tag to leave out.
      - name: requests
        description: One row per suggestion request. Empty without the `requests` setting.
      - name: settings
        description: One row, with the settings that hold free text and so never pass through Jinja.

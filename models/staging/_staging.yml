models:
  - name: stg_settings
    description: One row, with every setting as JSON, once they have been checked.
  - name: stg_host_rows
    description: In a host project, one row per row of its log, typed, with the reason if it cannot be used.
  - name: stg_taggings
    description: One row per readable row of the log, with its time in whole seconds.
  - name: stg_texts
    description: One row per row of the log that has a text, such as a body or an abstract, as it was written.
  - name: stg_unreadable_rows
    description: One row per row of the log that has no usable date or resource, with the reason.
  - name: stg_reading
    description: One row, with the log's format and the number of its items that carry no tag.
  - name: stg_requests
    description: One row per suggestion request.
  - name: stg_tag_aliases
    description: One row per alias, with the tag that it joins, both as typed.
  - name: stg_tags_kept_apart
    description: One row per tag that cleaning must not merge with others.
  - name: stg_tags_ignored
    description: One row per tag to leave out.

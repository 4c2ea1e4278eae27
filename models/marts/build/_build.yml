models:
  - name: rejected_rows
    description: >-
      What was set aside, and why? One row per row of the log that could not be used, and one per frame in which a
      resource had too many concepts to correlate.
    columns:
      - {name: file, data_type: string, description: The file that holds the row. Null where a limit was passed.}
      - {name: line, data_type: bigint, description: Where the row is in its file.}
      - {name: text, data_type: string, description: What the row says.}
      - {name: reason, data_type: string, description: Why it was set aside., data_tests: [not_null]}
      - name: set_aside_from
        data_type: string
        description: "`everything` for a row of the log, or `pair correlations` for a crowded resource."

  - name: build_info
    description: What was this file built from, and how? One row.
    columns:
      - {name: format_version, data_type: integer, description: The version of this file's layout.}
      - {name: is_demo, data_type: boolean, description: Whether the log is the synthetic demo.}
      - {name: input_format, data_type: string, description: The format that the log was read as.}
      - name: rows_read
        data_type: bigint
        description: Rows in the log, counting each tag of a list as a row. The sum of the next four columns.
      - {name: rows_used, data_type: bigint, description: Rows that the tables are built from.}
      - name: rows_duplicate
        data_type: bigint
        description: Rows that repeat another's user, resource, spelling and second.
      - {name: rows_skipped, data_type: bigint, description: "Items with no tag, and ignored or emptied tags."}
      - {name: rows_rejected, data_type: bigint, description: Rows that rejected_rows sets aside from everything.}
      - name: crowded_frames
        data_type: bigint
        description: Times that a resource was left out of a frame's correlations for having too many concepts.
      - {name: users, data_type: bigint, description: Distinct users.}
      - {name: resources, data_type: bigint, description: Distinct resources.}
      - {name: tags, data_type: bigint, description: Distinct tags after cleaning.}
      - {name: concepts, data_type: bigint, description: Tags used enough for their pairs to be correlated.}
      - {name: tracked_pairs, data_type: bigint, description: Pairs of concepts that reach min_pair_support.}
      - {name: first_month, data_type: date, description: The month of first_day.}
      - {name: last_month, data_type: date, description: The month of last_day.}
      - {name: frames, data_type: integer, description: Frames in the trend window.}
      - {name: as_of, data_type: timestamp, description: The moment that user_predictions is for.}
      - {name: time_zone, data_type: string, description: The zone of every month and timestamp in this file.}
      - {name: cleaning, data_type: string, description: "How tags were cleaned: careful, paper or none."}
      - {name: method, data_type: string, description: The measure behind pair_trends.}
      - {name: settings, data_type: string, description: "Every setting, as JSON."}
      - name: why_no_trends
        data_type: string
        description: Why trend tables are empty, and a command to try if a setting would help. Null if they are not.
      - name: why_no_sessions
        data_type: string
        description: Why the tables about users are empty. Null if they are not.
      - name: period
        data_type: string
        description: "The unit of time of frames and findings: day, week, month, quarter or year."
        data_tests:
          - accepted_values: {arguments: {values: [day, week, month, quarter, year]}}
      - {name: periods, data_type: integer, description: Periods of the trend window that have data.}
      - {name: first_day, data_type: date, description: The date of the first row in the trend window.}
      - {name: last_day, data_type: date, description: The date of the last row in the trend window.}
      - name: date_precision
        data_type: string
        description: "How precise most of the log's dates are: second, hour, day, week, month, quarter or year."
      - {name: frame_periods, data_type: integer, description: The periods that a frame spans.}
      - {name: forecast_periods, data_type: integer, description: The periods that a forecast covers.}
      - {name: rows_ignored, data_type: bigint, description: The part of rows_skipped that tags_ignored left out.}
      - {name: how_read, data_type: string, description: "The columns that were taken, and how tags were split."}

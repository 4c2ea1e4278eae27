models:
  - name: srv_frames
    description: One row per frame of the trend window.
    columns:
      - {name: frame, description: "The frame's number, from 1."}
      - {name: month, description: The month of period_start.}
      - {name: period_start, description: The first day of the frame's centre period.}
      - {name: first_day, description: The frame's first day.}
      - {name: last_day, description: The frame's last day.}

  - name: srv_pair_histories
    description: One row per tracked pair, holding what pair_correlations shows as rows.
    columns:
      - {name: tag_a_key, description: The key of the tag that sorts first.}
      - {name: tag_b_key, description: The key of the tag that sorts last.}
      - {name: history, description: The four correlations in each frame where the pair shares a resource.}

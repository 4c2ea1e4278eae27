models:
  - name: srv_tags
    description: One row per cleaned tag, for turning keys into labels.
    columns:
      - {name: tag_key, description: "{{ doc('tag_key') }}"}
      - {name: tag, description: "{{ doc('tag') }}"}
      - {name: stem, description: "{{ doc('stem') }}"}
      - {name: uses, description: "{{ doc('uses') }}"}

  - name: srv_spellings
    description: One row per spelling in the log, for finding the tag of what someone typed.
    columns:
      - {name: spelling_key, description: The spelling's number in this build.}
      - {name: spelling, description: The tag as typed.}
      - {name: lower_spelling, description: The spelling in lower case.}
      - {name: tag_key, description: "{{ doc('tag_key') }}"}
      - {name: tag, description: "{{ doc('tag') }}"}
      - {name: stem, description: "{{ doc('stem') }}"}
      - {name: uses, description: "{{ doc('uses') }}"}

  - name: srv_zone_offsets
    description: One row per stretch of time in which the clocks of time_zone were not changed.
    columns:
      - {name: valid_from, description: "Its first second, counted from 1970 in UTC."}
      - {name: valid_until, description: The second after its last.}
      - {name: seconds_ahead, description: How far the zone's clocks were ahead of UTC.}

  - name: srv_users
    description: One row per user, for turning ids into keys.
    columns:
      - {name: user_key, description: "The user's number in this build, in the order of the ids."}
      - {name: user_id, description: "{{ doc('user_id') }}"}

  - name: srv_resources
    description: One row per resource, for turning ids into keys.
    columns:
      - {name: resource_key, description: "The resource's number in this build, in the order of the ids."}
      - {name: resource_id, description: "{{ doc('resource_id') }}"}

models:
  - name: user_predictions
    description: Which tags will each user's next post carry, if it comes at as_of? One row per user and rank.
    data_tests:
      - unique: {arguments: {column_name: "(user_id, rank)"}}
    columns:
      - {name: user_id, data_type: string, description: "{{ doc('user_id') }}"}
      - {name: rank, data_type: integer, description: "{{ doc('rank') }}"}
      - {name: tag, data_type: string, description: "{{ doc('tag') }}"}
      - {name: score, data_type: float, description: "{{ doc('suggestion_score') }}"}
      - {name: in_session, data_type: boolean, description: "{{ doc('in_session') }}"}

  - name: requested_suggestions
    description: >-
      Which tags suit each request in the `requests` file? One row per request and rank, from posts that ended
      before the request.
    data_tests:
      - unique: {arguments: {column_name: "(user_id, resource_id, requested_at, prefix, rank)"}}
    columns:
      - {name: user_id, data_type: string, description: "{{ doc('user_id') }}"}
      - {name: resource_id, data_type: string, description: "{{ doc('resource_id') }}"}
      - {name: requested_at, data_type: timestamp, description: The request's time.}
      - {name: rank, data_type: integer, description: "{{ doc('rank') }}"}
      - {name: tag, data_type: string, description: "{{ doc('tag') }}"}
      - {name: score, data_type: float, description: "{{ doc('suggestion_score') }}"}
      - {name: reason, data_type: string, description: "{{ doc('suggestion_reason') }}"}
      - {name: prefix, data_type: string, description: "The request's prefix, if it had one."}

  - name: suggest_tags
    description: >-
      Which tags will this user put on this resource? Returns rank, tag, score and reason for the k likeliest, from
      posts that ended before at_time (as_of if null). `given` lists the tags already chosen, `text` is the post's
      body, and `prefix` the start of the tag being typed.
    config:
      contract: {enforced: false}

  - name: explain_suggestion
    description: >-
      Why does suggest_tags give this tag its score? Returns each signal that the tag has, with its value, its weight
      for this request and their product. The products sum to the score's logit.
    config:
      contract: {enforced: false}

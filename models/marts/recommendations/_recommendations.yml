models:
  - name: related_tags
    description: >-
      Which tags go with this tag, now? One row per tag and rank. Lists hold only tags that have come with it, so
      they may be shorter than top_k.
    data_tests:
      - unique: {arguments: {column_name: "(tag, rank)"}}
    columns:
      - {name: tag, data_type: string, description: "{{ doc('tag') }}"}
      - {name: rank, data_type: integer, description: "{{ doc('rank') }}"}
      - {name: related_tag, data_type: string, description: A tag that goes with it.}
      - {name: score, data_type: float, description: "{{ doc('recommendation_score') }}", data_tests: [not_null]}

  - name: resource_recommendations
    description: >-
      Which tags could be added to this resource? One row per resource and rank: what recommend_tags gives for the
      tags of its last post.
    data_tests:
      - unique: {arguments: {column_name: "(resource_id, rank)"}}
    columns:
      - {name: resource_id, data_type: string, description: "{{ doc('resource_id') }}"}
      - {name: rank, data_type: integer, description: "{{ doc('rank') }}"}
      - {name: tag, data_type: string, description: A tag that the last post does not have.}
      - {name: score, data_type: float, description: "{{ doc('recommendation_score') }}", data_tests: [not_null]}

  - name: recommend_tags
    description: >-
      Which tags go with these tags, now? Takes a list of spellings in any letter case, and ignores those that the
      log never had. If none has a partner, it gives the tags most used now.
    columns:
      - {name: rank, description: "{{ doc('rank') }}"}
      - {name: tag, description: A tag that is not in the list.}
      - {name: score, description: "{{ doc('recommendation_score') }}"}

models:
  - name: tag_successions
    description: What replaced what? One row per tag that took over from another, strongest first.
    data_tests:
      - unique: {arguments: {column_name: "(old_tag, new_tag)"}}
    columns:
      - {name: old_tag, data_type: string, description: The tag that fell., data_tests: [not_null]}
      - {name: new_tag, data_type: string, description: The tag that rose in its place., data_tests: [not_null]}
      - {name: changed_on, data_type: date, description: The first day of the period in which the new tag took over.}
      - name: strength
        data_type: double
        description: From 0 to 1. Higher the more alike the two are used, and the more fully one replaced the other.
        data_tests: [not_null]
      - name: kind
        data_type: string
        description: >-
          rename: the old tag all but ended, and the sum of the two stayed level. release: the new name is the old one
          with a higher number. takeover: any other.
        data_tests:
          - accepted_values: {arguments: {values: [rename, release, takeover]}}
      - {name: old_share_before, data_type: double, description: The old tag's part of all uses before the change.}
      - {name: old_share_after, data_type: double, description: The old tag's part of all uses after the change.}
      - {name: new_share_before, data_type: double, description: The new tag's part of all uses before the change.}
      - {name: new_share_after, data_type: double, description: The new tag's part of all uses after the change.}

  - name: merge_suggestions
    description: Which tags should we merge? One row per pair that may mean the same, best first.
    data_tests:
      - unique: {arguments: {column_name: "(least(alias, tag), greatest(alias, tag))"}}
    columns:
      - {name: alias, data_type: string, description: The name to give up., data_tests: [not_null]}
      - name: tag
        data_type: string
        description: The name to keep. That is the new one after a rename, or else the more used.
        data_tests: [not_null]
      - {name: score, data_type: double, description: "From 0 to 1. It ranks the pairs, and is no probability."}
      - {name: reason, data_type: string, description: The evidence in words., data_tests: [not_null]}
      - {name: alias_uses, data_type: bigint, description: The uses of the name to give up.}
      - {name: tag_uses, data_type: bigint, description: The uses of the name to keep.}
      - name: same_partners
        data_type: double
        description: >-
          How alike the other tags in their posts are, from 0 to 1, where 1 is as alike as two halves of one tag.
          Null if there is too little to tell.
      - {name: same_title_words, data_type: double, description: "The same, for the words of their resources' titles."}
      - {name: same_resources, data_type: double, description: "The same, for the resources themselves."}
      - {name: shared_posts, data_type: double, description: The part of the rarer tag's posts that have both.}

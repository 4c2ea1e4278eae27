models:
  - name: srv_tag_priors
    description: How much each tag is used now, before any other tag is known. One row per tag.
    columns:
      - {name: tag_key, description: "{{ doc('tag_key') }}"}
      - {name: slow_share, description: "The tag's share of all votes, with older months counting less."}
      - {name: prior, description: "The logarithm of that share, moved towards the share in the latest months, and lowered by a long silence."}
      - {name: popularity_rank, description: "The tag's place by prior, from 1."}

  - name: srv_tag_partners
    description: What one given tag says about another tag. One row per tag and partner, for the chosen recommender.
    data_tests:
      - unique: {arguments: {column_name: "(tag_key, partner_key)"}}
    columns:
      - {name: tag_key, description: The given tag.}
      - {name: partner_key, description: A tag that has come with it.}
      - {name: prior, description: "The partner's prior, or 0 under the paper's formula."}
      - name: evidence
        description: What the given tag adds to the partner's log score. A pair with no row adds 0.
        data_tests: [not_null]
      - {name: lift, description: "How much likelier the given tag makes the partner, or 0 under the paper's formula."}

  - name: srv_last_posts
    description: The tags of each resource's last post. One row per resource.
    columns:
      - name: resource_key
        description: The resource's number in this build.
        data_tests: [unique]
      - {name: tag_keys, description: "The post's tags, sorted."}
      - {name: tag_set_key, description: The first resource whose last post has the same tags.}

  - name: srv_set_recommendations
    description: The tags to add to each distinct last post. One row per set of tags and rank.
    columns:
      - {name: tag_set_key, description: "The set of tags, as in srv_last_posts."}
      - {name: rank, description: "{{ doc('rank') }}"}
      - {name: tag_key, description: The recommended tag.}
      - {name: score, description: "{{ doc('recommendation_score') }}"}

unit_tests:
  - name: the_last_post_is_the_latest_and_then_the_highest_key
    model: srv_last_posts
    given:
      - input: ref('int_posts')
        rows:
          - {post_key: 1, resource_key: 1, posted_at: 20, tag_keys: "[1, 2]"}
          - {post_key: 2, resource_key: 1, posted_at: 10, tag_keys: "[3]"}
          - {post_key: 3, resource_key: 2, posted_at: 10, tag_keys: "[3]"}
          - {post_key: 4, resource_key: 2, posted_at: 10, tag_keys: "[1, 2]"}
          - {post_key: 5, resource_key: 3, posted_at: 10, tag_keys: "[1]"}
    expect:
      rows:
        - {resource_key: 1, tag_keys: "[1, 2]", tag_set_key: 1}
        - {resource_key: 2, tag_keys: "[1, 2]", tag_set_key: 1}
        - {resource_key: 3, tag_keys: "[1]", tag_set_key: 3}

models:
  - name: srv_titles
    description: One row per resource that has a title, with its earliest.
    columns:
      - {name: resource_key, description: "{{ doc('post_resource_key') }}"}
      - {name: title, description: The title.}
      - {name: titled_at, description: "When the log first gave it, in seconds since 1970."}

  - name: srv_tag_terms
    description: One row per tag and way of finding it in what a user writes.
    columns:
      - name: kind
        description: >-
          spelling, for a prefix to match; name, the stems of a spelling's words run together; or part, one of those.
      - {name: term, description: "What is matched, in lower case."}
      - {name: tag_key, description: "{{ doc('tag_key') }}"}
      - {name: share, description: The share of the name's letters that the term has.}
      - {name: first_used_at, description: "When the tag was first used, in seconds since 1970."}

  - name: srv_scored_tags
    description: >-
      Every candidate of one request, with all its evidence and its score. suggest_tags and explain_suggestion read it.

  - name: srv_checkpoints
    description: >-
      One row per moment at which site-wide statistics are frozen. Times are seconds since
      1970.
    columns:
      - {name: checkpoint_key, description: "{{ doc('checkpoint_key') }}"}
      - name: valid_from
        description: The first moment that uses the checkpoint. It holds only posts that ended earlier.
      - {name: valid_until, description: When the next checkpoint takes over.}
      - {name: previous_from, description: When the previous checkpoint began.}
      - {name: expected_posts, description: "How many new posts the previous checkpoint expected it to count."}
      - {name: window_from, description: The start of the posts that it counts.}
      - {name: window_posts, description: How many posts it counts.}
      - {name: sample_from, description: "The start of the latest 25,000, whose texts it counts."}
      - {name: recent_from, description: The start of the latest eighth of those posts.}
      - {name: recent_posts, description: How many posts that eighth has.}
      - {name: as_of, description: The moment that a request without a time is for. The same in every row.}

  - name: srv_cue_counts
    description: One row per checkpoint and tag or word in its posts.
    columns:
      - {name: checkpoint_key, description: "{{ doc('checkpoint_key') }}"}
      - {name: cue_key, description: "{{ doc('cue_key') }}"}
      - {name: posts, description: Posts that carry it.}
      - {name: votes, description: "What those posts count for, when each person has only a few votes."}
      - {name: allowance, description: The most votes that one person has at this checkpoint.}
      - {name: rarity, description: "Its inverse document frequency, going by votes."}
      - {name: site_users, description: Distinct users of those posts.}
      - name: is_personal
        description: Whether one person alone keeps using it. Such a tag is neither popular nor linked to from any cue.
      - {name: site_share, description: "Its share of the checkpoint's posts, going by votes."}
      - {name: recent_site_share, description: The same share among the latest eighth.}
      - {name: popularity_rank, description: "A tag's place by the sum of both shares, from 1."}

  - name: srv_associations
    description: One row per checkpoint, tag or word, and each of the 20 tags most often posted with it.
    columns:
      - {name: checkpoint_key, description: "{{ doc('checkpoint_key') }}"}
      - {name: cue_key, description: "{{ doc('cue_key') }}"}
      - {name: tag_key, description: "{{ doc('tag_key') }}"}
      - {name: probability, description: The smoothed share of the cue's votes that also go to the tag.}
      - {name: affinity, description: "For a word, its coordinate in the tag's unit vector of words."}
      - {name: is_name, description: Whether the cue is the tag's name.}

  - name: srv_blend_weights
    description: One row per lesson, with the blend's weights as learned from the posts until then.
    columns:
      - {name: lesson, description: "The lesson's number. 0 has the priors."}
      - {name: valid_from, description: "The first moment that uses the weights, in seconds since 1970."}
      - {name: valid_until, description: When the next lesson takes over.}
      - {name: signals, description: "What is known of a candidate tag, by name."}
      - {name: conditions, description: "What is known of a request, by name."}
      - {name: weights, description: "The weight of each product, with a row per signal and a column per condition."}

  - name: srv_user_predictions
    description: The rows of user_predictions, on keys.
    columns:
      - {name: user_key, description: "{{ doc('post_user_key') }}"}
      - {name: rank, description: "{{ doc('rank') }}"}
      - {name: tag_key, description: "{{ doc('tag_key') }}"}
      - {name: score, description: "{{ doc('suggestion_score') }}"}
      - {name: in_session, description: "{{ doc('in_session') }}"}

unit_tests:
  - name: checkpoints_follow_growth_and_close_at_as_of_and_the_end
    model: srv_checkpoints
    given:
      - input: ref('int_log_span')
        rows: [{last_tagged_at: 14400, as_of: 10801}]
      - input: ref('int_posts')
        format: sql
        # 16 posts, then 17, 20, 21 and 22. Of those only 20 is a quarter of a doubling on.
        rows: |
          select 0 as ended_at from range(16)
          union all select unnest([3600, 7200, 7201, 7202, 10800, 14400])
    expect:
      rows:
        - {checkpoint_key: 0, valid_until: 3600, window_posts: 0}
        - {checkpoint_key: 1, valid_until: 10800, window_posts: 16}
        - {checkpoint_key: 2, valid_until: 10801, window_posts: 20}
        - {checkpoint_key: 3, valid_until: 14401, window_posts: 21}
        - {checkpoint_key: 4, valid_until: 1000000000000000, window_posts: 22}

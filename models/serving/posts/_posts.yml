models:
  - name: srv_resource_posts
    description: One row per post, in the order in which each resource's posts ended.
    columns:
      - {name: resource_key, description: "{{ doc('post_resource_key') }}"}
      - {name: post_number, description: "The post's place on its resource, from 1."}
      - {name: block, description: "{{ doc('post_block') }}"}
      - {name: opens_block, description: "{{ doc('opens_block') }}"}
      - {name: post_key, description: The post's number in this build.}
      - {name: user_key, description: "{{ doc('post_user_key') }}"}
      - {name: ended_at, description: "{{ doc('post_ended_at') }}"}
      - {name: tag_keys, description: "{{ doc('post_tag_keys') }}"}
      - {name: adopted_share, description: "{{ doc('adopted_share') }}"}

  - name: srv_user_posts
    description: One row per post that has a user, in the order in which each user's posts began.
    columns:
      - {name: user_key, description: "{{ doc('post_user_key') }}"}
      - {name: post_number, description: "The post's place among its user's, from 1."}
      - {name: block, description: "{{ doc('post_block') }}"}
      - {name: opens_block, description: "{{ doc('opens_block') }}"}
      - {name: resource_key, description: "{{ doc('post_resource_key') }}"}
      - {name: posted_at, description: "When its first tag was given, in seconds since 1970."}
      - {name: ended_at, description: "{{ doc('post_ended_at') }}"}
      - {name: tag_keys, description: "{{ doc('post_tag_keys') }}"}
      - {name: timed_tags, description: "Each tag with its time, for a post that was not given all at once."}
      - {name: word_keys, description: "The words of its resource's title and URL, as keys."}
      - {name: adopted_share, description: "{{ doc('adopted_share') }}"}
      - {name: gap, description: Seconds since the user's previous post began.}
      - {name: jaccard, description: The Jaccard of its tags with those of the user's previous post.}
      - name: compared_at
        description: When the previous post ended, if that was after this one. The Jaccard is unknown until then.

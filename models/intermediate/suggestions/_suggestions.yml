models:
  - name: int_resource_words
    description: One row per resource that has words, with the keys of those in its heading, its URL and its text.

  - name: int_timed_tags
    description: One row per post whose tags were not given all at once, with the time of each.

  - name: int_checkpoint_posts
    description: One row per checkpoint and post that it counts.

  - name: int_training_requests
    description: One row per sampled post, as a request, with its lesson and the tags that the post went on to carry.

  - name: int_training_examples
    description: One row per training request and sampled candidate tag, with its features.

  - name: int_requests
    description: One row per distinct request in the `requests` file.

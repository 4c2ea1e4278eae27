seeds:
  - name: demo_log
    description: A synthetic bookmarking log with planted trends, one row per post. Written by seeds/generate_demo.py.
    config:
      column_types: {user: string, resource: string, title: string, timestamp: string, tags: string}

  - name: tag_aliases
    description: Synonyms to merge. Each alias becomes one tag with its target.
    config:
      column_types: {alias: string, tag: string}

  - name: tags_kept_apart
    description: Tags that cleaning must not merge with anything but their own letter-case variants.
    config:
      column_types: {tag: string}

  - name: tags_ignored
    description: Tags to leave out of every table.
    config:
      column_types: {tag: string}

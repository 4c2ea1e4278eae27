models:
  - name: int_spellings
    description: >-
      One row per spelling in the log or in the user's lists, with its form (without case and punctuation) and its stem
      (also without a plural).
  - name: int_rival_forms
    description: One row per form that shares its stem with a more used one, and whether spelling tells them apart.
  - name: int_forms_apart
    description: One row per form that leaves its stem, because its spelling or its use shows another meaning.
  - name: int_own_stems
    description: One row per spelling, with its stem before aliases.
  - name: int_aliases
    description: One row per alias, from its stem to the stem at the end of its chain.
  - name: int_stems
    description: One row per spelling, with what cleaning and the user's lists make of it.

unit_tests:
  - name: aliases_merge_and_ignoring_a_tag_ignores_its_aliases
    model: int_stems
    given:
      - input: ref('int_own_stems')
        format: sql
        rows: |
          select * from (
              values ('JS', 1, 'js'), ('JavaScript', 0, 'javascript'), ('todo', 2, 'todo'), ('later', 3, 'later')
          ) as spellings (spelling, log_rows, stem)
      - input: ref('int_aliases')
        format: sql
        rows: select * from (values ('js', 'javascript'), ('later', 'todo')) as aliases (alias_stem, stem)
      - input: ref('stg_tag_aliases')
        rows: [{alias: JS, tag: JavaScript}, {alias: later, tag: todo}]
      - input: ref('stg_tags_ignored')
        rows: [{tag: todo}]
    expect:
      rows:
        - {spelling: JS, stem: javascript, is_ignored: false, is_final_target: false}
        - {spelling: JavaScript, stem: javascript, is_ignored: false, is_final_target: true}
        - {spelling: todo, stem: '', is_ignored: true, is_final_target: true}
        - {spelling: later, stem: '', is_ignored: true, is_final_target: false}

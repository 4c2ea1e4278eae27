{{ sliced_by('int_concept_loads', 'tag_key', size=1, weight='slices') }}

{{ pair_histories(
    frame_vectors=ref('tagtide', 'int_frame_vectors'),
    frame_norms=ref('tagtide', 'int_frame_norms'),
    periods=ref('tagtide', 'int_periods'),
    period=ref('tagtide', 'int_period'),
    sliced=true
) }}
-- Either tag's pairs then lie in a few places, and are quick to look up.
{{ in_slice_order('tag_a_key', within='tag_b_key') }}

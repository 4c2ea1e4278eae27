{{ sliced_by('int_frames', 'frame', size=3000000, weight='uses') }}

{{ frame_weights(
    period_counts=ref('tagtide', 'int_period_counts'),
    concepts=ref('tagtide', 'int_concepts'),
    frames=ref('tagtide', 'int_frames'),
    sliced=true
) }}

{{ paper_fits(
    pair_histories=ref('tagtide', 'srv_pair_histories'),
    frames=ref('tagtide', 'int_frames'),
    period=ref('tagtide', 'int_period'),
    threshold=var('fitness_threshold')
) }}

{{ frame_norms(frame_vectors=ref('tagtide', 'int_frame_vectors')) }}

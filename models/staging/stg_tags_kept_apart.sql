{{ tag_list('tags_kept_apart', ['tag']) }}

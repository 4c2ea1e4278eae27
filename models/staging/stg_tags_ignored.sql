{{ tag_list('tags_ignored', ['tag']) }}

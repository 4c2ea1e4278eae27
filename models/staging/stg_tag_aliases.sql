{{ tag_list('tag_aliases', ['alias', 'tag']) }}

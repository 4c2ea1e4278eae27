{{ numbered_ids(ref('tagtide', 'stg_taggings'), 'resource') }}

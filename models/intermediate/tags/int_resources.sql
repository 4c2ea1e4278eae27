{{ numbered_ids(ref('stg_taggings'), 'resource') }}

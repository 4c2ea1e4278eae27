{{ numbered_ids(ref('stg_taggings'), 'user') }}

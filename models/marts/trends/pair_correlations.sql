{{ config(materialized='view') }}

with entries as (
    select
        tag_a.tag as tag_a,
        tag_b.tag as tag_b,
        {{ explode('histories.history') }} as entry
    from {{ ref('tagtide', 'srv_pair_histories') }} as histories
    inner join {{ ref('tagtide', 'srv_tags') }} as tag_a on histories.tag_a_key = tag_a.tag_key
    inner join {{ ref('tagtide', 'srv_tags') }} as tag_b on histories.tag_b_key = tag_b.tag_key
)

select
    entries.tag_a,
    entries.tag_b,
    cast(frames.frame as integer) as frame,
    frames.month,
    entries.entry.shared_resources as shared_resources,
    entries.entry.ovl as ovl,
    entries.entry.cf as cf,
    entries.entry.ncf as ncf,
    entries.entry.rncf as rncf,
    frames.period_start
from entries
inner join {{ ref('tagtide', 'srv_frames') }} as frames on entries.entry.frame = frames.frame

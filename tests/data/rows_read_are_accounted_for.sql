-- Each term is counted from a different relation, so a row lost between them shows here.
select * from {{ ref('tagtide', 'build_info') }}
where rows_read <> rows_used + rows_duplicate + rows_skipped + rows_rejected

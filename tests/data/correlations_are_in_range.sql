select * from {{ ref('tagtide', 'pair_correlations') }}
where not (tag_a < tag_b and least(ovl, cf, ncf, rncf) > 0 and greatest(ovl, cf, ncf, rncf) <= 1)

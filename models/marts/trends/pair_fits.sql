select
    tag_a.tag as tag_a,
    tag_b.tag as tag_b,
    fits.method,
    fits.trend_type,
    fits.r_squared,
    fits.intercept,
    fits.slope,
    fits.peak_weight,
    fits.peak_growth,
    fits.phase,
    fits.mean_value,
    fits.forecast
from {{ ref('tagtide', 'int_pair_fits') }} as fits
inner join {{ ref('tagtide', 'srv_tags') }} as tag_a on fits.tag_a_key = tag_a.tag_key
inner join {{ ref('tagtide', 'srv_tags') }} as tag_b on fits.tag_b_key = tag_b.tag_key
order by fits.tag_a_key, fits.tag_b_key, fits.method

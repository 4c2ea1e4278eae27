select
    trend_lines.tag_a_key,
    trend_lines.tag_b_key,
    trend_lines.trend_type,
    trend_lines.line
from {{ ref('tagtide', 'int_trend_lines') }} as trend_lines
inner join {{ ref('tagtide', 'int_findings') }} as findings
    on
        trend_lines.tag_a_key = findings.tag_a_key
        and trend_lines.tag_b_key = findings.tag_b_key
        and trend_lines.test = findings.test
where findings.is_pair
order by trend_lines.tag_a_key, trend_lines.tag_b_key

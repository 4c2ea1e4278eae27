-- A trend's end_value is within 1.5 times of the tag's last year or last quarter, and no rising tag is under half
-- of its best year. Where periods are shorter than a month, the last 12 and the last 3 of them count too.

with periods as (
    select
        *,
        {{ month_index('period_start') }} as month_index,
        max({{ month_index('period_start') }}) over () - {{ month_index('period_start') }} as months_left,
        max(period_number) over () - period_number as periods_left
    from {{ ref('tagtide', 'int_periods') }}
),

claims as (
    select
        tag,
        end_value,
        direction = 'rising' as is_rising
    from {{ ref('tagtide', 'tag_trends') }}
    union
    select
        tag,
        share_now as end_value,
        true as is_rising
    from {{ ref('tagtide', 'tag_outlook') }}
    where status in ('new', 'rising')
),

histories as (
    select
        claims.*,
        periods.*,
        coalesce(history.uses, 0) as tag_uses
    from claims
    cross join periods
    left join {{ ref('tagtide', 'tag_history') }} as history
        on claims.tag = history.tag and periods.period_start = history.period_start
),

with_years as (
    select
        histories.*,
        timeline.recent_periods,
        timeline.brief_periods,
        sum(histories.tag_uses) over last_year / sum(histories.uses) over last_year as year_share,
        histories.month_index - min(histories.month_index) over () >= 11 as has_whole_year
    from histories
    cross join {{ ref('tagtide', 'int_timeline') }} as timeline
    window last_year as (
        partition by histories.tag, histories.end_value, histories.is_rising
        order by histories.month_index range between 11 preceding and current row
    )
),

{% set spans = {
    'year_share': 'months_left < 12 and periods_left < recent_periods',
    'quarter_share': 'months_left < 3 and periods_left < brief_periods',
} %}

levels as (
    select
        tag,
        end_value,
        is_rising,
        {% for name, span in spans.items() %}
            sum(tag_uses) filter (where {{ span }}) / sum(uses) filter (where {{ span }}) as {{ name }},
        {% endfor %}
        max(year_share) filter (where has_whole_year) as best_year_share
    from with_years
    group by tag, end_value, is_rising
)

select * from levels
where
    (is_rising and end_value < best_year_share / 2)
    or not (
        end_value between year_share / 1.5 and year_share * 1.5
        or end_value between quarter_share / 1.5 and quarter_share * 1.5
    )

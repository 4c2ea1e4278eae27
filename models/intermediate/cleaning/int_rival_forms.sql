{{ config(materialized='view') }}

{% set longest_acronym = 4 %}

with spellings as (
    select * from {{ ref('tagtide', 'int_spellings') }}
),

shared_stems as (
    select stem from spellings
    group by stem
    having min(form) < max(form)
),

-- Capitals mark an acronym only in a log that writes its longer tags otherwise.
style as (
    select coalesce(avg(case when spelling = upper(spelling) then 1 else 0 end), 0) < 0.5 as has_acronyms
    from spellings
    where length(spelling) > {{ longest_acronym }} and lower(spelling) <> upper(spelling)
),

forms as (
    select
        form,
        stem,
        spelling,
        sum(log_rows) over (partition by form) as form_rows
    from spellings
    where stem in (select shared_stems.stem from shared_stems)
    qualify row_number() over (partition by form order by log_rows desc, spelling desc) = 1
),

paired as (
    select
        *,
        first_value(form) over by_use as main_form,
        first_value(form_rows) over by_use as main_form_rows,
        spelling || first_value(spelling) over by_use as both_spellings
    from forms
    window by_use as (partition by stem order by form_rows desc, form asc)
)

select
    paired.form,
    paired.form_rows,
    paired.main_form,
    paired.main_form_rows,
    -- SARS and SAR.
    style.has_acronyms
    and greatest(length(paired.form), length(paired.main_form)) <= {{ longest_acronym }}
    and paired.both_spellings = upper(paired.both_spellings)
    and paired.both_spellings <> lower(paired.both_spellings) as are_acronyms,
    -- Turkish sınır and sinir. A capital I could be either letter.
    replace(paired.form, 'ı', 'i') = replace(paired.main_form, 'ı', 'i')
    and paired.both_spellings not like '%I%' as differ_in_dots
from paired
cross join style
where paired.form <> paired.main_form

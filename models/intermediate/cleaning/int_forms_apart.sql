{# Use parts two forms only if it shows them less alike than this, against a presumption that they are one. #}
{% set least_likeness = 0.35 %}
{% set presumption = 5 %}
{% set fewest_resources = 5 %}
{# The sample: about this many rows of each form, and of each of their resources. #}
{% set rows_per_form = 200 %}
{% set rows_per_resource = 30 %}
{# Where there are many users, one person's habits must not decide. #}
{% set resources_per_user = 2 %}
{% set many_users = 50 %}

{% set row_lot = lot(['resources.resource_key', 'taggings.tagged_at']) %}

with spellings as (
    select * from {{ ref('tagtide', 'int_spellings') }}
),

rivals as (
    select * from {{ ref('tagtide', 'int_rival_forms') }}
),

sides as (
    {% for side in ['form', 'main_form'] %}
        select
            form as rival_form,
            {{ side }} as form,
            {{ side }}_rows as form_rows
        from rivals
        where rivals.form_rows >= {{ fewest_resources }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

contested as (
    select distinct
        spellings.spelling,
        spellings.form,
        spellings.stem,
        sides.form_rows
    from spellings
    inner join sides on spellings.form = sides.form
),

drawn as (
    select
        contested.form,
        contested.stem,
        resources.resource_key,
        taggings.user_id,
        dense_rank() over (
            partition by contested.form, taggings.user_id order by {{ row_lot }}, resources.resource_key
        ) as user_rank
    from {{ ref('tagtide', 'stg_taggings') }} as taggings
    inner join {{ ref('tagtide', 'int_resources') }} as resources on taggings.resource_id = resources.resource_id
    inner join contested on taggings.spelling = contested.spelling
    where {{ row_lot }} * contested.form_rows < {{ rows_per_form }}
),

sampled as {{ computed_once() }} (
    select distinct
        form,
        stem,
        resource_key
    from drawn
    where
        user_id is null
        or user_rank <= {{ resources_per_user }}
        or (select count(*) from {{ ref('tagtide', 'int_users') }}) < {{ many_users }}
),

well_sampled as (
    select sides.rival_form
    from sampled
    inner join sides on sampled.form = sides.form
    group by sides.rival_form
    having
        count_if(sides.form = sides.rival_form) >= {{ fewest_resources }}
        and count_if(sides.form <> sides.rival_form) >= {{ fewest_resources }}
),

-- Everyone's tags on the resource, since people who write plurals also choose other tags.
resource_stems as (
    select distinct
        resources.resource_key,
        spellings.stem
    from {{ ref('tagtide', 'stg_taggings') }} as taggings
    inner join {{ ref('tagtide', 'int_resources') }} as resources on taggings.resource_id = resources.resource_id
    semi join sampled on resources.resource_key = sampled.resource_key
    inner join spellings on taggings.spelling = spellings.spelling
    where {{ row_lot }} * resources.log_rows < {{ rows_per_resource }}
),

stem_shares as (
    select
        stem,
        sum(log_rows) / sum(sum(log_rows)) over () as share
    from spellings
    group by stem
),

partners as (
    select
        sides.rival_form,
        cast(count_if(sides.form = sides.rival_form) as double) as with_rival,
        cast(count_if(sides.form <> sides.rival_form) as double) as with_main,
        stem_shares.share
    from resource_stems
    inner join sampled on resource_stems.resource_key = sampled.resource_key
    inner join sides on sampled.form = sides.form
    inner join stem_shares on resource_stems.stem = stem_shares.stem
    where resource_stems.stem <> sampled.stem
    group by sides.rival_form, resource_stems.stem, stem_shares.share
),

compared as {{ computed_once() }} (
    select
        rival_form,
        likeness_in_use(array_agg({{ struct_of(['with_rival', 'with_main', 'share']) }})) as overlap
    from partners
    where rival_form in (select well_sampled.rival_form from well_sampled)
    group by rival_form
),

likenesses as (
    select
        rival_form,
        overlap.*
    from compared
)

select form from rivals
where are_acronyms or differ_in_dots
union distinct
select rival_form as form from likenesses
where round({{ shrunk_likeness(1, presumption) }}, 6) < {{ least_likeness }}

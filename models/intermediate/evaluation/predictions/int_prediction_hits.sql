{{ config(enabled=var('evaluate')) }}

{% set own_kappa = 'kappa = ' ~ var('kappa') %}
{% set methods = [
    ('blend', ref('tagtide', 'int_blend_scores'), 'score', 'true'),
    ('long_term', ref('tagtide', 'int_paper_model_scores'), 'long_term_score', own_kappa ~ ' and long_term_score > 0'),
    ('session', ref('tagtide', 'int_paper_model_scores'), 'session_score', 'session_score > 0'),
    ('combination', ref('tagtide', 'int_paper_model_scores'), 'combination_score', 'combination_score > 0'),
    ('lhkm', ref('tagtide', 'int_paper_model_scores'), 'lhkm_score', own_kappa ~ ' and lhkm_score > 0'),
    ('yxhd', ref('tagtide', 'int_yxhd_scores'), 'log_score', 'true'),
    ('mp_r', ref('tagtide', 'int_tagrec_scores'), 'mp_r', 'mp_r > 0'),
    ('bll', ref('tagtide', 'int_tagrec_scores'), 'bll', 'bll > 0'),
    ('bll_ac_mp_r', ref('tagtide', 'int_tagrec_scores'), 'bll_ac_mp_r', 'true'),
] %}
{% set swept = ['session', 'combination'] %}

with tests as (
    select
        request_key,
        tag_keys,
        {{ break_even_rank(size('tag_keys')) }} as break_even_rank,
        {{ size('tag_keys') }} as tags
    from {{ ref('tagtide', 'int_prediction_tests') }}
),

scores as (
    {% for method, relation, score, condition in methods %}
        select
            '{{ method }}' as method,
            {{ 'kappa' if method in swept else 'cast(' ~ var('kappa') ~ ' as double)' }} as kappa,
            request_key,
            tag_key,
            cast({{ score }} as float) as score
        from {{ relation }}
        where {{ condition }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

ranked as (
    select
        scores.*,
        tests.break_even_rank,
        array_contains(tests.tag_keys, scores.tag_key) as is_hit,
        row_number() over (
            partition by scores.method, scores.kappa, scores.request_key order by scores.score desc, scores.tag_key asc
        ) as rank
    from scores
    inner join tests on scores.request_key = tests.request_key
),

answers as (
    select
        method,
        kappa,
        request_key,
        {{ precision_at(5, 'if(is_hit, rank, null)') }} as precision_at_5,
        {{ precision_at('break_even_rank', 'if(is_hit, rank, null)') }} as break_even,
        sum(1 / log2(rank + 1)) filter (where is_hit and rank <= 10) as gain_at_10,
        sum(score) filter (where method = 'blend' and rank <= 5) as expected_hits_at_5
    from ranked
    group by method, kappa, request_key, break_even_rank
),

ranks as (
    select {{ explode(integers(1, 10)) }} as rank
),

ideal_gains as (
    select
        tests.request_key,
        sum(1 / log2(ranks.rank + 1)) as gain_at_10
    from tests
    inner join ranks on tests.tags >= ranks.rank
    group by all
),

-- Listed in full, so that a method scores 0 wherever it has no answer.
settings as (
    {% for method, _, _, _ in methods %}
        select
            '{{ method }}' as method,
            cast(swept.kappa as double) as kappa
        from (select {{ explode(array_of(swept_kappas() if method in swept else [var('kappa')])) }} as kappa) as swept
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    settings.method,
    settings.kappa,
    tests.request_key,
    cast(answers.request_key is not null as integer) as coverage,
    coalesce(answers.precision_at_5, 0) as precision_at_5,
    coalesce(answers.precision_at_5, 0) * 5 / tests.tags as recall_at_5,
    coalesce(answers.break_even, 0) as break_even,
    coalesce(answers.gain_at_10, 0) / ideal_gains.gain_at_10 as ndcg_at_10,
    case when settings.method = 'blend' then coalesce(answers.expected_hits_at_5, 0) / 5 end as expected_precision_at_5
from settings
cross join tests
inner join ideal_gains on tests.request_key = ideal_gains.request_key
left join answers
    on settings.method = answers.method and settings.kappa = answers.kappa and tests.request_key = answers.request_key

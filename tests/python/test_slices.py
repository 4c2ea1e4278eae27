import re
from pathlib import Path

import duckdb
from conftest import PROJECT, run_dbt

from benchmarks.compare import differences
from benchmarks.synthetic_log import write_log

# Some posts have no user, and some get their tags over ten minutes.
VARIED_LOG = """
    select
        case when user % 5 > 0 then user end as user,
        resource,
        tag,
        timestamp + to_seconds(if(user % 5 > 1, hash(tag) % 600, 0)) as timestamp
    from log
"""
VARIED_DEMO = """
    select
        case when hash(user) % 5 > 0 then user end as user,
        resource,
        title,
        tag,
        timestamp + to_seconds(if(hash(user) % 5 > 1, hash(tag) % 600, 0)) as timestamp
    from (select *, unnest(string_split(tags, '|')) as tag from log)
"""
SLICED_ONLY_WHEN_TIGHT = {"int_taggings", "int_posts", "int_timed_tags", "srv_user_posts"}


def sliced_models(folder, **settings):
    result = run_dbt(folder, "run", "--threads", "1", output=folder / "built.duckdb", **settings)
    assert result.returncode == 0, result.stdout
    return set(re.findall(r'insert into \S+"(\w+)" by name', (folder / "logs/dbt.log").read_text()))


def test_a_small_memory_limit_is_kept_by_cutting_slices(tmp_path):
    write_log(plain := tmp_path / "plain.parquet", scale=0.025)
    duckdb.read_parquet(str(plain)).query("log", VARIED_LOG).write_parquet(str(log := tmp_path / "log.parquet"))
    assert sliced_models(tmp_path, input=log, memory_limit="600MB") >= SLICED_ONLY_WHEN_TIGHT


def test_slicing_every_model_changes_no_result(build, tmp_path):
    demo = duckdb.read_csv(str(PROJECT / "seeds/demo_log.csv"))
    demo.query("log", VARIED_DEMO).write_parquet(str(log := tmp_path / "log.parquet"))
    demo.select("user, resource, timestamp").limit(50, offset=20000).write_csv(str(requests := tmp_path / "asked.csv"))
    settings = {"evaluate": True, "requests": requests, "recommender": "pmi"}
    can_be_sliced = {path.stem for path in PROJECT.glob("models/**/*.sql") if "sliced_by" in path.read_text()}
    assert sliced_models(tmp_path, input=log, fewest_slices=3, **settings) == can_be_sliced

    with build(log, **settings) as whole:
        [(path,)] = whole.sql("select path from duckdb_databases() where not internal").fetchall()
    compared = differences(Path(path), tmp_path / "built.duckdb")
    assert {name: difference for name, (_, difference) in compared.items() if difference} == {}
    filled = ("pair_correlations", "pair_changes", "user_predictions", "prediction_evaluation")
    assert all(compared[name][0] for name in (*filled, "recommendation_evaluation"))

import re

import duckdb
from conftest import run_dbt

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
SLICED_ONLY_WHEN_TIGHT = {"int_taggings", "int_posts", "int_timed_tags", "srv_user_posts"}


def test_a_small_memory_limit_cuts_more_slices_and_changes_no_result(tmp_path):
    write_log(plain := tmp_path / "plain.parquet", scale=0.025)
    duckdb.read_parquet(str(plain)).query("log", VARIED_LOG).write_parquet(str(log := tmp_path / "log.parquet"))
    sliced = {}
    for limit in ("4GB", "600MB"):
        output = tmp_path / f"{limit}.duckdb"
        result = run_dbt(tmp_path / limit, "run", "--threads", "1", input=log, output=output, memory_limit=limit)
        assert result.returncode == 0, result.stdout
        statements = (tmp_path / limit / "logs/dbt.log").read_text()
        sliced[limit] = set(re.findall(r'insert into \S+"(\w+)" by name', statements))

    assert sliced["600MB"] - sliced["4GB"] >= SLICED_ONLY_WHEN_TIGHT
    compared = differences(tmp_path / "4GB.duckdb", tmp_path / "600MB.duckdb")
    assert {name: difference for name, (_, difference) in compared.items() if difference} == {}
    assert all(compared[name][0] for name in ("pair_correlations", "pair_changes", "user_predictions"))

import re

from conftest import run_dbt

from benchmarks.compare import differences
from benchmarks.synthetic_log import write_log


def test_a_small_memory_limit_cuts_more_slices_and_changes_no_result(tmp_path):
    write_log(log := tmp_path / "log.parquet", scale=0.022)
    sliced = {}
    for limit in ("4GB", "600MB"):
        output = tmp_path / f"{limit}.duckdb"
        result = run_dbt(tmp_path / limit, "run", "--threads", "1", input=log, output=output, memory_limit=limit)
        assert result.returncode == 0, result.stdout
        statements = (tmp_path / limit / "logs/dbt.log").read_text()
        sliced[limit] = set(re.findall(r'insert into \S+"(\w+)" by name', statements))

    assert sliced["600MB"] - sliced["4GB"] >= {"int_taggings", "int_posts", "srv_user_posts", "int_monthly_counts"}
    compared = differences(tmp_path / "4GB.duckdb", tmp_path / "600MB.duckdb")
    assert {name: difference for name, (_, difference) in compared.items() if difference} == {}
    assert all(compared[name][0] for name in ("pair_correlations", "pair_changes", "user_predictions"))

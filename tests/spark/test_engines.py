"""Whole builds on Spark. They need Java and the extra, so only `make test-spark` runs them."""

import glob

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from benchmarks.compare import compare_rows, differences
from benchmarks.standalone import standalone_cluster
from benchmarks.timing import PROJECT, measure_dbt
from tagtide.publish.catalog import list_entries

SPELLINGS = {
    "İstanbul": ("istanbul", "İstanbul"),
    "ΟΔΟΣ": ("οδοσ", "ΟΔΟΣ"),
    "Cats": ("cats", "cat"),
    "cat": ("cat", "cat"),
}
REQUESTS = "user,resource,timestamp,title\nnobody,https://example.org/python,2030-01-01,Learning Python\n"


@pytest.fixture(scope="module")
def demos(tmp_path_factory):
    """The demo's file from each engine."""
    folder = tmp_path_factory.mktemp("demos")
    requests = folder / "requests.csv"
    requests.write_text(REQUESTS)
    for engine in ("duckdb", "spark"):
        measure_dbt(folder / engine, "--target", engine, evaluate=True, requests=requests)
    return [folder / engine / "built.duckdb" for engine in ("duckdb", "spark")]


def test_every_mart_and_stored_macro_gives_the_same_rows(demos):
    found = differences(*demos)
    marts = {path.stem for path in (PROJECT / "models/marts").rglob("*.sql")}
    assert {name.partition("(")[0] for name in found} == marts
    assert {name: difference for name, (_, difference) in found.items() if difference} == {}
    assert {name for name, (rows, _) in found.items() if not rows and name in marts} <= {"rejected_rows"}


def test_the_files_hold_the_same_objects_in_the_same_format(demos):
    def contents(path):
        with duckdb.connect(path, read_only=True) as file:
            columns = file.sql("select table_name, column_name, data_type from information_schema.columns")
            version = file.sql("select tags['storage_version'] from duckdb_databases() where not internal")
            return list_entries(file, "built"), sorted(columns.fetchall()), version.fetchall()

    assert contents(demos[0]) == contents(demos[1])


@pytest.fixture
def awkward(tmp_path):
    """A folder and the settings of a log, with names that mean something to SQL, globs or Spark."""
    folder = tmp_path / "it's ${a} [b] {c,d} 100%"
    folder.mkdir()
    log = folder / "_log `x`.parquet"
    times = pa.array([1_600_000_000_000_000] * 5, "timestamp[us]")
    tags = ["İstanbul", "ΟΔΟΣ", "Cats", "cat", "cat"]
    pq.write_table(pa.table({"select": list("abcde"), "tag": tags, "timestamp": times}), log)
    return folder, {"input": glob.escape(str(log)), "columns": {"resource": "select"}}


def spellings_under(folder):
    [table] = folder.rglob("tagtide_internal.db/srv_spellings")
    return {row["spelling"]: (row["lower_spelling"], row["tag"]) for row in pq.read_table(table).to_pylist()}


def test_a_partial_run_builds_on_the_one_before(awkward):
    folder, settings = awkward
    # As on a machine whose Hadoop is set up for HDFS. A path with no scheme would fail on this one.
    settings["spark_conf"] = {"spark.hadoop.fs.defaultFS": "nowhere://cluster"}
    for models in ("+int_screened_taggings", "srv_spellings"):
        measure_dbt(folder, "--target", "spark", "--select", models, **settings)
    assert spellings_under(folder) == SPELLINGS


def test_a_cluster_gets_the_log_and_the_kernels(awkward, tmp_path):
    folder, settings = awkward
    with standalone_cluster(2, tmp_path / "cluster") as master:
        settings |= {"spark_master": master, "spark_storage": f"file://{tmp_path}/shared"}
        measure_dbt(folder, "--target", "spark", "--select", "+srv_spellings", **settings)
    assert spellings_under(tmp_path / "shared") == SPELLINGS


def test_with_no_storage_any_executor_can_write_the_tables_and_nobody_can_list_them(awkward, tmp_path):
    folder, settings = awkward
    with standalone_cluster(1, tmp_path / "cluster") as master:
        measure_dbt(folder, "--target", "spark", "--select", "+srv_spellings", spark_master=master, **settings)
    assert spellings_under(folder) == SPELLINGS
    [shared] = folder.glob("work/*/tables/*")
    assert {path.stat().st_mode & 0o777 for path in shared.parents[:2]} == {0o711}
    assert {path.stat().st_mode & 0o777 for path in shared.glob("**/")} == {0o777}


# The demo's 48 months, squeezed into ten months and stretched over 24 years.
RETIMED = {
    "week": "timestamp '2024-01-01' + (timestamp::timestamp - timestamp '2021-01-01') / 5",
    "year": "2000 + date_diff('month', date '2021-01-01', timestamp::timestamp) // 2",
}


@pytest.mark.parametrize("period", RETIMED)
def test_other_periods_give_the_same_marts(tmp_path, period):
    log = tmp_path / "log.csv"
    demo = duckdb.read_csv(str(PROJECT / "seeds/demo_log.csv"), all_varchar=True)
    demo.select(f"* replace ({RETIMED[period]} as timestamp)").write_csv(str(log))
    measure_dbt(tmp_path / "duckdb", input=log)
    # Suggestions know no periods, and take a third of Spark's time.
    suggestions = "int_checkpoint_posts+ int_training_requests+"
    measure_dbt(tmp_path / "spark", "--target", "spark", "--exclude", suggestions, input=log)

    with duckdb.connect(tmp_path / "duckdb/built.duckdb", read_only=True) as connection:
        found = {
            mart.name: compare_rows(connection, mart.name, mart.name, f"(from '{mart}/part-*.parquet')")
            for mart in tmp_path.glob("spark/work/*/tables/main.db/*")
        }
        assert connection.sql("select period from build_info").fetchall() == [(period,)]
    assert {name: difference for name, (_, difference) in found.items() if difference} == {}
    assert all(found[name][0] for name in ("tag_outlook", "pair_trends", "topics", "tag_successions", "pair_fits"))

"""The parts of the Spark engine that need neither Spark nor Java."""

import duckdb
import pytest
from conftest import PROJECT

from benchmarks.compare import compare_rows
from tagtide import spark
from tagtide.errors import TagtideError
from tagtide.spark.steps import plan_steps
from tagtide.standalone.project import load_settings

QUERY = """
    -- It's from scan (and from sums.
    with scan as (select * from main.numbers where n > 0),
    sums as (select n % 2 as n, count(*) as total, ') -- (' as text from scan group by all),
    nested as (
        with scan as (select distinct total as n from sums)
        select a.n from scan as a inner join scan as b on a.n <= b.n
    )
    select (select sum(n) from nested), (select sum(n) from scan), (select min(text) from sums)
"""


def test_a_costly_cte_that_is_read_twice_becomes_a_step_and_the_result_stays():
    plan = plan_steps(QUERY, "main.step")
    assert list(plan.steps) == ["main.step_1_sums", "main.step_2_scan"]
    with duckdb.connect() as connection:
        connection.execute("create table numbers as from range(6) as t(n)")
        for table, query in plan.steps.items():
            connection.execute(f"create table {table} as {query}")
        assert connection.sql(plan.query).fetchall() == [(7, 15, ") -- (")]


def test_subqueries_share_a_step_that_they_both_need():
    half = "(with kinds as (select distinct n from main.numbers) select * from kinds cross join kinds as b)"
    plan = plan_steps(f"select * from {half} union all select * from {half}", "main.step")
    assert plan.steps == {"main.step_1_kinds": "select distinct n from main.numbers"}
    assert plan.query.count("from main.step_1_kinds") == 2


def test_a_missing_extra_is_explained_in_one_line(monkeypatch):
    monkeypatch.setattr(spark, "find_spec", lambda _: None)
    with pytest.raises(TagtideError, match=r"^.*pip install 'tagtide\[spark\]'$"):
        spark.check_requirements()


@pytest.mark.parametrize("variable", ["PATH", "JAVA_HOME"])
def test_a_missing_java_is_explained_in_one_line(monkeypatch, tmp_path, variable):
    monkeypatch.setattr(spark, "find_spec", lambda _: True)
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setenv(variable, str(tmp_path))
    with pytest.raises(TagtideError, match=rf"^Spark needs Java 17 or later, and there is none in {variable}.*$"):
        spark.check_requirements()


def test_credentials_for_spark_stay_out_of_build_info():
    settings = load_settings(PROJECT, {"spark_conf": {"key": "hush"}, "spark_storage": "s3a://me:hush@bucket"})
    assert "hush" not in settings.model_dump_json()


@pytest.mark.parametrize(
    ("rows", "is_alike"),
    [
        ("('b', null), ('a', 1.000001)", True),
        ("('a', 1.001), ('b', null)", False),
        ("('a', 1), ('b', 0)", False),
        ("('a', 'nan'), ('b', null)", False),
        ("('a', 1), ('c', null)", False),
        ("('a', 1)", False),
        ("('a', 1), ('a', 1), ('b', null)", False),
    ],
)
def test_the_comparison_forgives_only_order_and_rounding(rows, is_alike):
    with duckdb.connect() as connection:
        for table, values in (("ours", "('a', 1), ('b', null)"), ("theirs", rows)):
            connection.execute(f"create table {table} (tag string, score double); insert into {table} values {values}")
        assert (compare_rows(connection, "scores", "ours", "theirs")[1] is None) == is_alike

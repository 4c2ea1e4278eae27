"""format_1/warehouse.duckdb.gz is what commit 38d693b builds from the first rows of its demo log, with `evaluate`."""

import gzip
from pathlib import Path

import duckdb
import pytest
from conftest import PROJECT, run_dbt
from small_warehouse import edit, query

RELEASED = Path(__file__).with_name("format_1")
COLUMNS = "select table_name, column_name, data_type from information_schema.columns where table_schema = 'main'"
COOKBOOK = [recipe for recipe in (RELEASED / "cookbook.sql").read_text().split(";") if recipe.strip()]


@pytest.fixture(scope="module")
def upgrade(tmp_path_factory):
    """The file after a rebuild, and its columns before."""
    folder = tmp_path_factory.mktemp("upgrade")
    output = folder / "tagtide.duckdb"
    output.write_bytes(gzip.decompress((RELEASED / "warehouse.duckdb.gz").read_bytes()))
    released = query(output, COLUMNS)
    views = [f"create view my_{mart} as from {mart}" for mart in {mart for mart, *_ in released}]
    edit(output, "; ".join(["create table watchlist as select 'rust' as tag", *views]))
    result = run_dbt(folder, "run", input=PROJECT / "seeds/demo_log.csv", output=output, evaluate=True)
    assert result.returncode == 0, result.stdout
    return output, released


def test_every_released_column_keeps_its_name_and_type(upgrade):
    output, released = upgrade
    assert set(released) <= set(query(output, COLUMNS))


def test_a_users_table_and_a_view_over_each_mart_still_work(upgrade):
    output, released = upgrade
    assert query(output, "select tag from watchlist join my_tags using (tag)") == [("rust",)]
    with duckdb.connect(output, read_only=True) as connection:
        for mart in {mart for mart, *_ in released}:
            rows = [connection.sql(f"from {name}").to_arrow_table().num_rows for name in (mart, f"my_{mart}")]
            assert rows[0] == rows[1]


@pytest.mark.parametrize("recipe", COOKBOOK, ids=range(len(COOKBOOK)))
def test_the_released_cookbook_still_has_answers(upgrade, recipe):
    assert query(upgrade[0], recipe)

"""Compares two warehouses of one log: every table, view and stored macro, row by row."""

import argparse
import sys
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from tagtide.publish.catalog import quote_name, quote_text

RELATIVE_TOLERANCE = 1e-4
ABSOLUTE_TOLERANCE = 1e-6
FLOATS = ("FLOAT", "DOUBLE")
# It records each build's own output path and engine settings.
IGNORED = {("build_info", "settings")}

# Calls on the log's busiest tags, pairs, users and resources.
MACRO_CALLS = {
    "trends_for": ("trends_for(?)", "select tag from tags order by uses desc, tag"),
    "recommend_tags": ("recommend_tags([?])", "select tag from tags order by uses desc, tag"),
    "pair_history": ("pair_history(?, ?)", "select tag_a, tag_b from pair_fits order by all"),
    "suggest_tags": (
        "suggest_tags(?, ?)",
        """select (select min(user_id) from user_predictions), resource_id
        from resource_recommendations where rank = 1 order by md5(resource_id)""",
    ),
}
CALLS_PER_MACRO = 3


def attach(path: Path) -> DuckDBPyConnection:
    return duckdb.connect().execute(f"attach {quote_text(path)} as one (read_only); use one")


def differences(one: Path, other: Path) -> dict[str, tuple[int, str | None]]:
    """For each mart and stored macro, its rows in `one`, and how `other` differs, if it does."""
    with attach(one) as connection, attach(other) as other_connection:
        connection.execute(f"attach {quote_text(other)} as other (read_only)")
        marts = connection.sql("""
            select table_name, count(*) = 2 from information_schema.tables
            where table_catalog in ('one', 'other') and table_schema = 'main' group by all order by all
        """).fetchall()
        found = {
            name: compare_rows(connection, name, quote_name("one", "main", name), quote_name("other", "main", name))
            if in_both
            else (0, "it is in only one of the files")
            for name, in_both in marts
        }
        for name, (call, choices) in MACRO_CALLS.items():
            calls = connection.sql(choices).limit(CALLS_PER_MACRO).fetchall()
            for number, arguments in enumerate(calls, start=1):
                for table, source in (("ours", connection), ("theirs", other_connection)):
                    connection.register(table, source.sql(f"from {call}", params=arguments).to_arrow_table())
                found[f"{name}(), call {number}"] = compare_rows(connection, name, "ours", "theirs")
        return found


def compare_rows(connection: DuckDBPyConnection, name: str, ours: str, theirs: str) -> tuple[int, str | None]:
    columns, other_columns = (
        [row[:2] for row in connection.sql(f"describe {table}").fetchall() if (name, row[0]) not in IGNORED]
        for table in (ours, theirs)
    )
    if columns != other_columns:
        return 0, f"the columns differ: {sorted(set(columns) ^ set(other_columns))}"
    exact = [quote_name(column) for column, type_ in columns if type_ not in FLOATS]
    floats = [quote_name(column) for column, type_ in columns if type_ in FLOATS]
    # Rows meet on their exact columns. Those that share them all meet in the order of their floats.
    window = f"partition by {', '.join(exact)} order by {', '.join(floats or exact)}"
    numbered = f"select *, row_number() over ({window}) as copy_number"
    same_key = " and ".join(f"a.{column} is not distinct from b.{column}" for column in [*exact, "copy_number"])
    is_close = " and ".join(
        f"""(a.{column} is not distinct from b.{column} or coalesce(isfinite(a.{column} - b.{column})
        and abs(a.{column} - b.{column}) <= {ABSOLUTE_TOLERANCE} + {RELATIVE_TOLERANCE} * abs(a.{column}), false))"""
        for column in floats
    )
    [(rows, unmatched, distant, example)] = connection.sql(f"""
        select
            count(a.copy_number),
            count(*) filter (where a.copy_number is null or b.copy_number is null) as unmatched,
            count(*) filter (where a.copy_number = b.copy_number and not ({is_close or "true"})),
            first(concat(a, ' against ', b)) filter (
                where a.copy_number is null or b.copy_number is null or not ({is_close or "true"})
            )
        from ({numbered} from {ours}) as a full join ({numbered} from {theirs}) as b on {same_key}
    """).fetchall()
    return rows, example and f"{unmatched:,} rows are in only one file and {distant:,} differ in a float: {example}"


def print_differences(one: Path, other: Path) -> bool:
    """Whether there are any."""
    found = differences(one, other)
    for name, (rows, difference) in found.items():
        print(f"{name:<32}{rows:>13,} rows  {difference or 'alike'}")
    return any(difference for _, difference in found.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("warehouses", type=Path, nargs=2, metavar="FILE")
    sys.exit(print_differences(*parser.parse_args().warehouses))


if __name__ == "__main__":
    main()

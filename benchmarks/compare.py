"""Compares two warehouses of one log: every table, view and stored macro, row by row."""

import argparse
import sys
from pathlib import Path

from duckdb import DuckDBPyConnection

from tagtide.sql import connect, identifier, literal

RELATIVE_TOLERANCE = 1e-4
ABSOLUTE_TOLERANCE = 1e-6
FLOATS = ("FLOAT", "DOUBLE")
# It records each build's own output path and engine settings.
IGNORED = {("build_info", "settings")}

# Calls on the log's busiest tags, pairs, users and resources.
MACRO_CALLS = {
    "trends_for": ("trends_for(?)", "select tag from tags order by uses desc, tag"),
    "correlations_for": ("correlations_for(?)", "select tag from tags order by uses desc, tag"),
    "recommend_tags": ("recommend_tags([?])", "select tag from tags order by uses desc, tag"),
    "pair_history": ("pair_history(?, ?)", "select tag_a, tag_b from pair_fits order by all"),
    "suggest_tags": (
        "suggest_tags(?, ?)",
        """select (select min(user_id) from user_predictions), resource_id
        from resource_recommendations where rank = 1 order by md5(resource_id)""",
    ),
    "explain_suggestion": (
        "explain_suggestion(?, 'new', ?)",
        "select user_id, tag from user_predictions where rank = 1 order by all",
    ),
}
CALLS_PER_MACRO = 3


def differences(one: Path, other: Path, other_schema: str = "main") -> dict[str, tuple[int, str | None]]:
    """For each mart and stored macro, its rows in `one`, and how `other` differs, if it does."""
    # The views of a host project name their catalog, so that one keeps its file's name.
    catalog = other.stem if other_schema != "main" else "other"
    with connect() as connection, connect() as other_connection:
        connection.execute(f"attach {literal(one)} as one (read_only); use one")
        for each in (connection, other_connection):
            each.execute(f"attach {literal(other)} as {identifier(catalog)} (read_only)")
        other_connection.execute(f"use {identifier(catalog, other_schema)}")
        marts = connection.execute(
            """select table_name, count(*) = 2 from information_schema.tables
            where (table_catalog, table_schema) in (('one', 'main'), (?, ?)) group by all order by all""",
            [catalog, other_schema],
        ).fetchall()
        found = {
            name: compare_rows(connection, name, identifier(name), identifier(catalog, other_schema, name))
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
    exact = [identifier(column) for column, type_ in columns if type_ not in FLOATS]
    floats = [identifier(column) for column, type_ in columns if type_ in FLOATS]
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


def print_differences(one: Path, other: Path, other_schema: str = "main") -> bool:
    """Whether there are any."""
    found = differences(one, other, other_schema)
    for name, (rows, difference) in found.items():
        print(f"{name:<32}{rows:>13,} rows  {difference or 'alike'}")
    return any(difference for _, difference in found.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("warehouses", type=Path, nargs=2, metavar="FILE")
    parser.add_argument("--schema", default="main", help="where the second file has its marts, as a host project does")
    options = parser.parse_args()
    one, other = options.warehouses
    sys.exit(print_differences(one, other, options.schema))


if __name__ == "__main__":
    main()

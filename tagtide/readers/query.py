"""The `query` setting over files, whose rows it sees as `log`."""

from dataclasses import replace

import duckdb

from tagtide.errors import TagtideError
from tagtide.readers.parquet import parquet_table
from tagtide.readers.table import Table, write_query
from tagtide.readers.workbench import column_types, fetch_row
from tagtide.sql import Connection, identifier, literal


def run_query(tables: list[Table]) -> tuple[Table, list[str]]:
    """Give the result, and for each table a query of the rows that could not be parsed, which `log` lacks."""
    source = tables[0].source
    picked = {table: all_cells(table) for table in tables}
    source.connection.execute(f"create or replace view log as {named_rows(picked)}")
    try:
        path = write_query(source, one_select(source.connection, source.options.query or ""))
        header = source.connection.sql(source.options.query or "").columns
    except duckdb.Error as error:
        columns = ", ".join(f"{name} {kind[:40]}" for name, kind in column_types(source.connection, "log").items())
        raise TagtideError(f"The `query` failed: {error}\nThe columns of `log`: {columns}.") from error
    result = parquet_table(source, path, f"{tables[0].format}, through `query`")
    result = replace(result, header=header, side_files=tuple(path for table in tables for path in table.side_files))
    return result, [f"select line, problem from ({rows}) where problem is not null" for rows in picked.values()]


def one_select(connection: Connection, query: str) -> str:
    """Give the query in a form that can stand in brackets."""
    if [statement.type for statement in connection.extract_statements(query)] != [duckdb.StatementType.SELECT]:
        raise TagtideError("The `query` must be one select statement.")
    return f"from query({literal(query)})"


def named_rows(picked: dict[Table, str]) -> str:
    """Give a query of all the tables' cells under their own column names, typed as far as loses nothing."""
    selects = []
    for table, rows in picked.items():
        names = [identifier(name.strip() or f"column{place}") for place, name in enumerate(table.header, 1)]
        cells = [f"cell_{index} as {name}" for index, name in enumerate(names)]
        cells += [f"{literal(value)} as {identifier(name)}" for name, value in table.constants.items()]
        selects.append(f"select * from (select {', '.join(cells)} from ({rows}) where problem is null)")
    rows, connection = " union all by name ".join(selects), table.source.connection
    typed = (
        f"{identifier(name)}"
        if table.is_typed and name in table.header
        else f"{_typed(connection, rows, identifier(name), kind)} as {identifier(name)}"
        for name, kind in column_types(connection, rows).items()
    )
    return f"select {', '.join(typed)} from ({rows})"


def all_cells(table: Table) -> str:
    return table.pick({f"cell_{index}": index for index in range(len(table.header))})


def _typed(connection: Connection, rows: str, column: str, kind: str) -> str:
    if kind == "JSON":
        (structure,) = fetch_row(connection, f"select json_group_structure({column}) from ({rows})")
        return f"""from_json({column}, {literal((structure or '"NULL"').replace('"NULL"', '"VARCHAR"'))})"""
    if kind != "VARCHAR":
        return column
    cell = f"nullif({column}, '')"
    # 007 is no number.
    is_number = f"try_cast({cell} as bigint)::varchar is not distinct from {cell}"
    (are_numbers,) = fetch_row(connection, f"select bool_and({is_number}) and count({cell}) > 0 from ({rows})")
    return f"{cell}::bigint" if are_numbers else cell

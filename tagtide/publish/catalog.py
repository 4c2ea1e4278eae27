"""Opens warehouse files and lists what they hold."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import duckdb
from duckdb import DuckDBPyConnection

from tagtide.errors import TagtideError
from tagtide.sql import connect, identifier, literal

# Catalog names for the file being replaced and the file replacing it.
OLD = "tagtide_old"
NEW = "tagtide_new"

ENTRIES = """
    with entries as (
        select
            'table' as kind, database_name, schema_name, table_name as name, comment,
            (
                select list(column_name order by column_index)::varchar
                from duckdb_columns() as columns
                where columns.table_oid = tables.table_oid
                    and columns.database_oid = tables.database_oid
            ) as columns
        from duckdb_tables() as tables
        union all
        select 'view', database_name, schema_name, view_name, comment, null
        from duckdb_views() where not internal
        union all
        select distinct
            if(function_type = 'macro', 'macro', 'macro table'),
            database_name, schema_name, function_name, comment, null
        from duckdb_functions() where not internal
        union all
        select 'index', database_name, schema_name, index_name, comment, null
        from duckdb_indexes()
    )
    select kind, schema_name, name, comment is not null, columns
    from entries where database_name = ? order by all
"""


class Entry(NamedTuple):
    """A table, view, macro or index. `kind` is spelled as DROP and COMMENT ON take it."""

    kind: str
    schema: str
    name: str
    has_comment: bool
    columns: str | None

    def within(self, catalog: str) -> str:
        return identifier(catalog, self.schema, self.name)


def list_entries(connection: DuckDBPyConnection, catalog: str) -> list[Entry]:
    return [Entry(*row) for row in connection.execute(ENTRIES, [catalog]).fetchall()]


def holds_data(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


@contextmanager
def read_warehouse(path: Path) -> Iterator[DuckDBPyConnection]:
    """Attaches `path` as OLD. That keeps writers out for the duration, and lets readers in."""
    with connect() as connection:
        try:
            connection.execute(f"attach {literal(path)} as {OLD} (type duckdb, read_only)")
        except duckdb.Error as error:
            if "Conflicting lock" in str(error):
                raise TagtideError(
                    f"{path} is open for writing in another program. Close it there, or open it "
                    "read-only, and try again. The file is unchanged."
                ) from error
            raise TagtideError(
                f"{path} cannot be opened as a Tagtide warehouse, and is left as it is.\n{error}"
            ) from error
        yield connection

"""A whole run starts in new work files. Incremental models, snapshots and seeds move into them."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any

from tagtide.publish.catalog import holds_data
from tagtide.sql import Connection, identifier, literal
from tagtide.standalone.workspace import Workspace

EARLIER = "tagtide_earlier"

Table = dict[str, Any]


def carry_over(connection: Connection, workspace: Workspace, output: Path, tables: list[Table]) -> list[Table]:
    """Copies each table from the last work files, or failing that from the output, and gives those that it found."""
    found: list[Table] = []
    for database, file in (
        ("scratch", workspace.previous / workspace.scratch.name),
        ("warehouse", workspace.previous / workspace.warehouse.name),
        ("warehouse", output),
    ):
        wanted = [table for table in tables if table["database"] == database and table not in found]
        if wanted and holds_data(file):
            found += copy_tables(connection, file, wanted)
    return found


def copy_tables(connection: Connection, file: Path, tables: list[Table]) -> list[Table]:
    with ExitStack() as attached:
        connection.execute(f"attach {literal(file)} as {EARLIER} (type duckdb, read_only)")
        attached.callback(connection.execute, f"detach {EARLIER}")
        listing = f"select schema_name, table_name from duckdb_tables() where database_name = '{EARLIER}'"
        present = connection.execute(listing).fetchall()
        found = [table for table in tables if (table["schema"], table["identifier"]) in present]
        for table in found:
            database, schema, name = table["database"], table["schema"], table["identifier"]
            connection.execute(f"""
                create schema if not exists {identifier(database, schema)};
                create table {identifier(database, schema, name)} as from {identifier(EARLIER, schema, name)}
            """)
    return found

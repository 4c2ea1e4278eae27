"""Carries whatever a user added to the old warehouse over to the new one."""

from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from tagtide.errors import TagtideError
from tagtide.publish.catalog import NEW, OLD, Entry, list_entries
from tagtide.publish.comments import Published, add_comments, set_comment
from tagtide.sql import identifier

INTERNAL_SCHEMA = "tagtide_internal"
MANIFEST = f"{INTERNAL_SCHEMA}.published_objects"
MANIFEST_DOCS = Published(
    INTERNAL_SCHEMA,
    "published_objects",
    "One row per object that Tagtide put in this file. A rebuild keeps every other object.",
    {
        "kind": "Table, view, macro table or index.",
        "schema_name": "The object's schema.",
        "object_name": "The object's name.",
        "has_comment": "Whether it has a comment, which a user's CREATE OR REPLACE would remove.",
        "column_names": "A table's columns, so that one added by a user is noticed.",
    },
)
# An in-memory copy of the old file's definitions, from which Tagtide's own are dropped.
KEPT = "tagtide_kept"


def record_own_objects(connection: DuckDBPyConnection) -> list[Entry]:
    """Lists all that NEW holds as Tagtide's, before any user's object joins it."""
    connection.execute(f"""
        create schema if not exists {NEW}.{INTERNAL_SCHEMA};
        create table {NEW}.{MANIFEST} (
            kind varchar, schema_name varchar, object_name varchar,
            has_comment boolean, column_names varchar
        )
    """)
    add_comments(connection, [MANIFEST_DOCS])
    entries = list_entries(connection, NEW)
    columns = ", ".join(["unnest(?)"] * len(Entry._fields))
    connection.execute(
        f"insert into {NEW}.{MANIFEST} select {columns}",
        [list(values) for values in zip(*entries, strict=True)],
    )
    return entries


def keep_user_objects(connection: DuckDBPyConnection, output: Path, needed: list[Entry]) -> None:
    """Copies from OLD to NEW everything that OLD's manifest does not claim."""
    entries = list_entries(connection, OLD)
    claimed = connection.execute(f"from {OLD}.{MANIFEST}").fetchall() if entries else []
    own = [entry for entry in entries if entry in claimed]
    users = [entry for entry in entries if entry not in claimed]
    _refuse_shared_names(users, needed, output)
    try:
        _copy_definitions(connection, own, users)
        _copy_rows(connection)
        _copy_indexes(connection, users)
    except (duckdb.IOException, duckdb.FatalException):
        raise
    except duckdb.Error as error:
        raise TagtideError(
            f"Something that you added to {output} cannot be copied into the new build, so the "
            "file is unchanged. Drop it, or choose another `output`.\n" + str(error).partition("\n")[0]
        ) from error


def _refuse_shared_names(users: list[Entry], needed: list[Entry], output: Path) -> None:
    def slot(entry: Entry) -> tuple[str, ...]:
        # Tables and views share one set of names, in any letter case.
        return entry.kind.replace("view", "table"), entry.schema.lower(), entry.name.lower()

    taken = {slot(entry) for entry in needed}
    if names := [f"{entry.schema}.{entry.name}" for entry in users if slot(entry) in taken]:
        raise TagtideError(
            f"You created or altered {', '.join(names)} in {output}, and this build needs the "
            "same name. Rename or drop yours, or choose another `output`. The file is unchanged."
        )


def _copy_definitions(connection: DuckDBPyConnection, own: list[Entry], users: list[Entry]) -> None:
    # Unlike replaying their SQL, this keeps comments, the defaults of macros, the positions of
    # sequences, and views whose tables or files are out of reach just now.
    # Each copy runs from within its source, where the macros that a table calls already exist.
    connection.execute(f"attach ':memory:' as {KEPT}; use {OLD}; copy from database {OLD} to {KEPT} (schema)")
    for entry in [index for index in users if index.kind == "index"] + own:
        connection.execute(f"drop {entry.kind} if exists {entry.within(KEPT)}")
    connection.execute(f"use {KEPT}; copy from database {KEPT} to {NEW} (schema); use {NEW}")


def _copy_rows(connection: DuckDBPyConnection) -> None:
    # KEPT's tables were created in an order that suits their foreign keys.
    tables = connection.execute(f"""
        select schema_name, table_name, list(column_name)
        from duckdb_tables() inner join (
            select database_oid, table_oid, column_name from duckdb_columns() where not is_generated
        ) using (database_oid, table_oid)
        where database_name = '{KEPT}'
        group by table_oid, schema_name, table_name order by table_oid
    """).fetchall()
    for schema, name, columns in tables:
        stored = ", ".join(map(identifier, columns))
        source = identifier(OLD, schema, name)
        insert = f"insert into {identifier(NEW, schema, name)} ({stored}) select {stored} from {source}"
        try:
            connection.execute(insert)
        except duckdb.ConstraintException:
            # A foreign key into its own table, as in a tree of tags, sees only earlier statements' rows.
            connection.executemany(
                f"{insert} where rowid = ?", connection.sql(f"select rowid from {source}").fetchall()
            )


def _copy_indexes(connection: DuckDBPyConnection, users: list[Entry]) -> None:
    # An index on a table that Tagtide no longer publishes goes with that table.
    indexes = connection.execute(f"""
        select schema_name, index_name, sql, comment
        from duckdb_indexes()
        semi join (from duckdb_tables() where database_name = '{NEW}')
            using (schema_name, table_name)
        where database_name = '{OLD}'
    """).fetchall()
    wanted = {(entry.schema, entry.name) for entry in users if entry.kind == "index"}
    for schema, name, sql, comment in indexes:
        if (schema, name) in wanted:
            connection.execute(sql)
            if comment:
                set_comment(connection, f"index {identifier(NEW, schema, name)}", comment)

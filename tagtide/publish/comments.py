"""Writes the models' descriptions into the file, where every client can show them."""

from dataclasses import dataclass, field

from tagtide.publish.catalog import NEW, list_entries
from tagtide.sql import Connection, identifier, literal


@dataclass(frozen=True)
class Published:
    """A model in the warehouse. `columns` maps each column's name to its description."""

    schema: str
    name: str
    description: str
    columns: dict[str, str] = field(default_factory=dict)


def add_comments(connection: Connection, objects: list[Published]) -> None:
    """Passes over what the file lacks, such as a column that a user's YAML describes and their model leaves out."""
    kinds = {(entry.schema, entry.name): entry.kind for entry in list_entries(connection, NEW)}
    columns = f"select schema_name, table_name, column_name from duckdb_columns() where database_name = '{NEW}'"
    present = set(connection.execute(columns).fetchall())
    for published in objects:
        place = (published.schema, published.name)
        if place in kinds:
            set_comment(connection, f"{kinds[place]} {identifier(NEW, *place)}", published.description)
        for column, description in published.columns.items():
            if (*place, column) in present:
                set_comment(connection, f"column {identifier(NEW, *place, column)}", description)


def set_comment(connection: Connection, target: str, comment: str) -> None:
    connection.execute(f"comment on {target} is {literal(comment.strip())}")

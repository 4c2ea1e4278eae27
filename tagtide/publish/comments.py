"""Writes the models' descriptions into the file, where every client can show them."""

from dataclasses import dataclass, field
from typing import Literal

from duckdb import DuckDBPyConnection

from tagtide.publish.catalog import NEW, quote_name, quote_text


@dataclass(frozen=True)
class Published:
    """A model in the warehouse. `columns` maps each column's name to its description."""

    schema: str
    name: str
    kind: Literal["table", "view", "macro"]
    description: str
    columns: dict[str, str] = field(default_factory=dict)


def add_comments(connection: DuckDBPyConnection, objects: list[Published]) -> None:
    for published in objects:
        name = quote_name(NEW, published.schema, published.name)
        if published.kind == "macro":
            set_comment(connection, f"macro table {name}", published.description)
            continue
        set_comment(connection, f"{published.kind} {name}", published.description)
        for column, description in published.columns.items():
            set_comment(connection, f"column {name}.{quote_name(column)}", description)


def set_comment(connection: DuckDBPyConnection, target: str, comment: str) -> None:
    connection.execute(f"comment on {target} is {quote_text(comment.strip())}")

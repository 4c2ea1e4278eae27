"""Services whose tables can be told by their column names, and what each one settles."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from tagtide.readers.columns import plain
from tagtide.readers.table import RawTable

_EXPORTS: dict[str, tuple[str, dict[str, Any]]] = {
    "Pinboard": ("href description time tags", {"tag_separator": " ", "is_one_person": True}),
    "Pocket": ("url timeadded tags", {"tag_separator": "|", "is_one_person": True}),
    "Raindrop": ("url folder tags created", {"tag_separator": ",", "is_one_person": True}),
    "Stack Exchange": ("owneruserid creationdate", {"time_zone": "UTC"}),
    "MovieLens": ("movieid", {}),
}


def recognise_export(table: RawTable, header: Iterable[str]) -> RawTable:
    names = set(map(plain, header))
    for service, (signature, conventions) in _EXPORTS.items():
        if names.issuperset(signature.split()):
            return replace(table, format=f"{service} {table.format}", **conventions)
    return table

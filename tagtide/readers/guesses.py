"""The likeliest settings for a table whose columns are unclear. They are advised, and never used unasked."""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import duckdb
from duckdb.sqltypes import DuckDBPyType

from tagtide.readers.advice import Doubt
from tagtide.readers.columns import ID_NAME, UnclearRole
from tagtide.readers.databases import DATABASES
from tagtide.readers.names import MISSING, USUAL_NAMES, plain, usual_names
from tagtide.readers.query import all_cells, named_rows
from tagtide.readers.table import Table
from tagtide.sql import identifier

_SAMPLE_ROWS = 10_000
_TAG_EXAMPLE = "{tags: NAME} for lists of tags, or {tag: NAME} for one a row"
# Parts of names, best first.
_HINTS = {
    "tag": ["(?<!s)tag(?!e|g)", "keyword", "label", "categor|topic|genre|subjects|shel[fv]|terms|theme|skill"],
    "timestamp": ["creat|add|tagg|post|publi|open|submit|start|sav", "^(?!.*(updat|modif|clos|last|edit|birth|user))"],
}
_DATE = re.compile(r".*\b(1[89]|20)\d\d(\b|T).*|\d\d?[-/.]\w+[-/.]\d\d\b.*|1\d{9}(\d{3})*(\.\d+)?|20\d{6}")
_COUNT_NAME = re.compile(r"(?i)count|score|rating|(like|view|vote|share|tweet|comment)s$")
_LIST = re.compile(r"[^,;|、]{1,40}([,;|、][^,;|、]{1,40})+(?<![.!?])|\[.*\]|(#\w+ ?)+")


class _Column(NamedTuple):
    place: int
    name: str
    cells: list[str]

    def share(self, pattern: str | re.Pattern[str]) -> float:
        return sum(bool(re.fullmatch(pattern, cell[:500])) for cell in self.cells) / len(self.cells)

    def hints(self, role: str) -> list[bool]:
        return [bool(re.search(hint, self.name.lower())) for hint in _HINTS[role]]


def column_doubt(table: Table, unclear: UnclearRole) -> Doubt:
    found = ", ".join(repr(name[:40]) for name in table.header[:30]) or "none"
    problem = f"{table.source.label} {unclear.problem}. Its columns: {found}.\n"
    if not table.source.needs_tags:
        return Doubt(f"{problem}A `requests` file has user, resource, timestamp and optionally title, text and prefix.")
    example = _TAG_EXAMPLE if "tag" in unclear.role else f"{{{unclear.role}: NAME}}"
    remedy = f"Name it in `columns`, as {example}. With no header, give positions."
    with suppress(duckdb.Error):
        return Doubt(problem + remedy, **_guess(table, unclear))
    return Doubt(problem + remedy)


def _guess(table: Table, unclear: UnclearRole) -> dict[str, Any]:
    options, role = table.source.options, unclear.role.removesuffix("s")
    rows = named_rows({table: all_cells(table)})
    # Only SQL over files is added to, since each database has its own.
    log = None if table.format in DATABASES else f"({options.query})" if options.query else "log"
    if log and not unclear.candidates and (query := _unnesting(table, rows, role, log)):
        return {"query": query}

    columns = _sample(table, rows)
    others = {each: name for each, name in (options.columns or {}).items() if each.removesuffix("s") != role}
    claimed = set().union(*(usual_names(each) for each in USUAL_NAMES if each not in (role, "title")))
    free = [each for each in columns if plain(each.name) not in claimed and each.name not in others.values()]
    candidates = [each for each in columns if each.place in unclear.candidates]
    best = _best(role, candidates or free, is_candidate=bool(candidates))
    if any(map(_DATE.fullmatch, table.header)):
        return _by_position(columns)
    if log and best and role == "resource" and _COUNT_NAME.search(best.name):
        return {"query": f"select *, row_number() over () as resource from {log}"}
    if best:
        is_list = role == "tag" and (best.share(_LIST) > 0.1 or plain(best.name).endswith("s"))
        is_named_once = table.header.count(best.name) == 1 or is_list
        choice = best.name.strip() if best.name.strip() and is_named_once else best.place + 1
        return {"columns": others | {"tags" if is_list else role: choice}}
    with_hashtags = [each for each in columns if each.share(r"(?s)(.*\s)?#[^\W\d].*") > 0.1]
    if log and role == "tag" and with_hashtags:
        hashtags = rf"regexp_extract_all({identifier(with_hashtags[0].name)}, '(?:^|[^\w&/])#([\pL\pM\pN_]+)', 1)"
        return {"query": f"select *, {hashtags} as tags from {log}"}
    return {}


def _by_position(columns: list[_Column]) -> dict[str, Any]:
    """What was taken for the header is a row. Such files mostly have one order."""
    if len(columns) not in (3, 4) or columns[-2].share(r"[\d.]+") > 1 / 2:
        return {}
    roles = ["user", "resource", "tags" if columns[-2].share(_LIST) > 0.1 else "tag", "timestamp"][-len(columns) :]
    return {"columns": {role: column.place + 1 for role, column in zip(roles, columns, strict=True)}}


def _sample(table: Table, rows: str) -> list[_Column]:
    cells = f"select trimmed(columns(*)) from (select columns(*)::varchar from ({rows}) limit {_SAMPLE_ROWS})"
    sample = table.source.connection.execute(cells).fetchall()
    filled = (
        [row[place] for row in sample if row[place] not in (None, *MISSING)] for place in range(len(table.header))
    )
    return [_Column(place, table.header[place], cells) for place, cells in enumerate(filled) if cells]


def _best(role: str, columns: list[_Column], is_candidate: bool) -> _Column | None:
    if role == "timestamp":
        dates = [each for each in columns if each.share(_DATE) > 1 / 2]
        return max(dates, key=lambda each: (each.hints(role), len(each.cells), len(each.cells[0])), default=None)
    if role == "tag":
        words = [each for each in columns if max(each.share(r"[\d.]+|(?i:true|false)"), each.share(_DATE)) < 1 / 2]
        lists = [each for each in words if each.share(_LIST) > 1 / 3]
        likely = [each for each in words if is_candidate or any(each.hints(role))] or lists * (len(lists) == 1)
        return max(likely, key=lambda each: (each.hints(role), each.share(_LIST), len(each.cells)), default=None)
    likely = [each for each in columns if is_candidate or (role == "resource" and not any(each.hints("tag")))]
    return max(likely, key=lambda each: (bool(ID_NAME.search(each.name)), len(set(each.cells))), default=None)


def _unnesting(table: Table, rows: str, role: str, log: str) -> str | None:
    """Give a query that brings up the records, or the one field, in which the role is nested."""
    relation = table.source.connection.sql(rows)
    fields = list(_fields(list(zip(relation.columns, relation.types, strict=True))))
    has_time = any(plain(name) in usual_names("timestamp") for name in table.header)
    for path, type_ in fields:
        is_list = type_.id == "list"
        inner = {plain(each[-1]) for each, _ in _fields(_children(type_.children[0][1] if is_list else type_))}
        if inner & usual_names("tag") and inner & usual_names("timestamp") and (is_list or not has_time):
            if is_list:
                return f"select item.* from (select unnest({identifier(*path)}) as item from {log})"
            return f"select * exclude ({identifier(path[0])}), unnest({identifier(*path)}) from {log}"
    nested = [path for path, _ in fields if len(path) > 1 and plain(path[-1]) in usual_names(role)]
    return f"select *, {identifier(*nested[0])} from {log}" if nested else None


def _children(type_: Any) -> list[Any]:
    return type_.children if type_.id == "struct" else []


def _fields(columns: list[Any]) -> Iterator[tuple[list[str], DuckDBPyType]]:
    """Give each column and each field of a struct, shallowest first."""
    pending = deque(([name], type_) for name, type_ in columns)
    while pending:
        path, type_ = pending.popleft()
        yield path, type_
        pending.extend(([*path, name], child) for name, child in _children(type_))

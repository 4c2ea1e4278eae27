"""How a table writes its tags: decided from all its cells, and not from one."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from tagtide.readers import list_styles
from tagtide.readers.advice import Doubt
from tagtide.readers.list_styles import BETWEEN_COLUMNS, CERTAIN, USUAL, Style, items_by, split_at
from tagtide.readers.table import RawTable
from tagtide.readers.workbench import fetch_row, unless_missing
from tagtide.sql import literal

# From the likeliest to be part of a tag. The blanks separate tags only where nothing else does.
_MARKS = ",，•、;；|"
_BLANKS = "\u00a0\u3000\n\t"
_SAMPLE_ROWS = 10_000


class TagColumn(NamedTuple):
    """The table's query with any `cell` that is needed, the SQL for a row's list of tags, and words for its style."""

    rows: str
    items: str
    words: str


class _Group(NamedTuple):
    """How many cells have one style, or none, and one set of separators. With the first of them."""

    style: Style | None
    marks: str
    cells: int
    line: int
    example: str


def tag_column(table: RawTable, types: dict[str, str]) -> TagColumn:
    column = "tags" if "tags" in types else "tag"
    if column not in types:
        return TagColumn(table.query, "[]::varchar[]", "")
    if types[column].endswith("]"):
        return TagColumn(table.query, f"{column}::varchar[]", "as a list")
    is_json = types[column] == "JSON"
    text = f"({column} ->> '$')" if is_json else f"{column}::varchar"
    cell = unless_missing("trimmed(cell)") if column == "tags" else "trimmed(cell)"
    rows = f"select * replace ({cell} as cell) from (select *, {text} as cell from ({table.query}))"
    given = table.source.options.tag_separator
    separator = given or (table.service.tag_separator if column == "tags" else None)

    styles = [list_styles.JSON._replace(test=f"left({column}, 1) in ('[', '{{')")] if is_json else []
    if separator:
        styles += [list_styles.QUOTED_PHRASES] if given == " " else []
        split = split_at(separator)
        joined = f"replace(cell, {literal(BETWEEN_COLUMNS)}, {literal(separator)})"
        return TagColumn(rows, items_by(styles, f"string_split({joined}, {literal(separator)})"), split.words)
    if column == "tags":
        rows = _without_outer_quotes(table, rows)
        styles = _styles(table, rows)
        words = " or ".join(style.words for style in styles if style.words)
        return TagColumn(rows, items_by(styles), words.replace(" or split at", " or") or "one a row")
    if is_json:
        return TagColumn(rows, items_by(styles), "")
    _check_one_tag_a_row(table, rows)
    return TagColumn(table.query, f"[{text}]", "one a row")


def _without_outer_quotes(table: RawTable, rows: str) -> str:
    """Some lists are quoted twice on the way out."""
    is_quoted = """regexp_full_match(cell, '"[^"]*"')"""
    are_quoted = f"""select count_if({is_quoted}) > count_if(not contains(cell, '"')) from ({rows})"""
    if fetch_row(table.source.connection, are_quoted)[0]:
        return f"select * replace (if({is_quoted}, trimmed(cell[2:-2]), cell) as cell) from ({rows})"
    return rows


def _styles(table: RawTable, rows: str) -> list[Style]:
    """Give the styles that the cells have, in the order in which to try them."""
    groups = _groups(table, rows)
    if groups and groups[0].example.startswith(BETWEEN_COLUMNS):
        inner = "".join(mark for mark in _MARKS if _count(groups, mark) > _count(groups) / 2)[-1:]
        return [Style("in repeated columns", "true", f"regexp_split_to_array(cell, '[{BETWEEN_COLUMNS}{inner}]')")]

    styles = [style for style in CERTAIN + USUAL if _is_style(style, groups)]
    rest = [group for group in groups if group.style not in styles]
    styled = _count(group for group in groups if group.style in styles and group.style != list_styles.EMPTY)
    marked = _count(group for group in rest if group.marks.strip())
    main = _main_separator(table, rows, rest) if styled < marked or styled * 4 < _count(rest) else None
    styles += [split_at(main)] if main else []
    for mark in reversed(_MARKS.replace(main or " ", "")):
        with_main = _count(rest, mark + main) if main else 0
        if _count(rest, mark) > with_main and _also_separates(table, rows, styles, mark):
            styles.append(split_at(mark))
        elif main and _count(rest, mark) > _count(rest, main) / 2:
            # If they share cells, the one that is likelier to be part of a tag is.
            likely = {"tag_separator": max(main, mark, key=_MARKS.find)} if with_main > _count(rest, mark) / 2 else {}
            raise _doubt(table, f"{main!r} or {mark!r} separates the tags", rest, mark, likely)
    return styles


def _groups(table: RawTable, rows: str) -> list[_Group]:
    styles = CERTAIN + USUAL
    cases = " ".join(f"when {style.test} then {index}" for index, style in enumerate(styles))
    marks = ", ".join(f"if(contains(cell, '{mark}'), '{mark}', '')" for mark in f"{_MARKS}{_BLANKS} ")
    query = f"""
        select
            case when {list_styles.MAY_HAVE_A_STYLE} then case {cases} end end,
            concat({marks}), count(*), min(line), left(min_by(cell, line), 80)
        from ({rows}) where cell is not null group by all order by min(line)
    """
    found = table.source.connection.execute(query).fetchall()
    return [_Group(None if index is None else styles[index], *others) for index, *others in found]


def _count(groups: Iterable[_Group], marks: str = "") -> int:
    """Count the cells that have all the marks."""
    return sum(group.cells for group in groups if set(marks) <= set(group.marks))


def _is_style(style: Style, groups: list[_Group]) -> bool:
    others = [group for group in groups if group.style != style and group.style not in CERTAIN]
    if style == list_styles.QUOTED_ITEMS:  # One tag needs no quotes, so it is no sign against them.
        others = [group for group in others if group.marks.strip()]
    return _count(group for group in groups if group.style == style) > (0 if style in CERTAIN else _count(others))


def _main_separator(table: RawTable, rows: str, groups: list[_Group]) -> str | None:
    """Take the separator that most cells hold, unless the space is a serious rival."""
    mark, blank = (max(marks, key=lambda each: _count(groups, each)) for marks in (_MARKS, _BLANKS))
    best = blank if _count(groups, blank) > _count(groups, mark) * 4 else mark
    spaced = [group for group in groups if group.marks == " "]
    if _count(spaced) <= _count(groups, best) * 4:
        return best if _count(groups, best) else None
    likely: dict[str, Any] = {"tag_separator": " "}
    if _count(groups, best + " ") > _count(spaced) / 20:
        likely = {"tag_separator": best}
    elif _are_phrases(table, rows):
        likely = _as_role(table, "tag")
    raise _doubt(table, "a space separates tags or is part of one", spaced, " ", likely)


def _also_separates(table: RawTable, rows: str, styles: list[Style], mark: str) -> bool:
    """Tell `bread;oven` among commas from `Paris, Texas` among bars: its pieces are many, or are tags elsewhere."""
    query = f"""
        with lists as (select cell, {items_by(styles, "null")} as items from ({rows})),
        items as (select distinct unnest(coalesce(items, [cell])) as item from lists),
        known as (select distinct lower(trimmed(item)) as tag from items),
        odd as (select {split_at(mark).items} as pieces from lists where items is null and {split_at(mark).test}),
        pieces as (select lower(trimmed(piece)) as piece from (select unnest(pieces) as piece from odd))
        select (select count(*) from odd), count(piece), count(tag) from pieces left join known on piece = tag
    """
    odd, pieces, known = fetch_row(table.source.connection, query)
    if mark == ",":
        return known > pieces / 2 or pieces >= 3 * odd >= 9
    return known > pieces / 4 or pieces >= 3 * odd > 0


def _repeats(table: RawTable, rows: str, separator: str) -> tuple[float, ...]:
    """Give, from a sample: rows per item, rows per different cell, and different cells per piece of one."""
    item = '(resource, "timestamp")' if "resource" in table.names else "line"
    query = f"""
        with sample as (select cell, {item} as item from ({rows}) where cell is not null limit {_SAMPLE_ROWS}),
        cells as (select distinct cell from sample),
        pieces as (select unnest(regexp_split_to_array(cell, '{separator}')) as piece from cells)
        select
            count(*) / count(distinct item), count(*) / count(distinct cell),
            (select count(*) / count(distinct trim(piece)) from pieces)
        from sample
    """
    return fetch_row(table.source.connection, query)


def _are_phrases(table: RawTable, rows: str) -> bool:
    """Whole tags recur. So do the words of lists, but in ever new company."""
    rows_per_item, rows_per_cell, cells_per_word = _repeats(table, rows, " ")
    return rows_per_item > 1.5 or cells_per_word < 1.3 < rows_per_cell


def _check_one_tag_a_row(table: RawTable, rows: str) -> None:
    """Stop if a column with the name of one tag plainly holds lists."""
    if "tag" in (table.source.options.columns or {}):
        return
    groups = _groups(table, f"{rows} limit {_SAMPLE_ROWS}")
    lists = [group for group in groups if group.style in CERTAIN or set(group.marks) & set(_MARKS)]
    if _count(lists) > _count(groups) / 2:
        rows_per_item, _, cells_per_piece = _repeats(table, rows, f"[{_MARKS}]")
        if rows_per_item == 1 and (cells_per_piece > 1.2 or all(group.style in CERTAIN for group in lists)):
            raise _doubt(table, "a cell is one tag or a list", lists, "", _as_role(table, "tags"))


def _as_role(table: RawTable, role: str) -> dict[str, Any]:
    others = {each: name for each, name in (table.source.options.columns or {}).items() if each not in ("tag", "tags")}
    return {"columns": others | {role: table.names.get("tag") or table.names["tags"]}}


def _doubt(table: RawTable, doubt: str, groups: list[_Group], mark: str, likely: dict[str, Any]) -> Doubt:
    first = next(group for group in groups if mark in group.marks)
    return Doubt(
        f"{table.source.label}: cannot tell whether {doubt}, as in {first.example!r} on line {first.line}.\n"
        "Set `tag_separator`, or name the column as `tag` in `columns` if each cell is one tag.",
        **likely,
    )

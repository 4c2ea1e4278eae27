"""How a file writes its lists of tags. Its SQL reads the column `cell`, which is trimmed text."""

from collections import Counter
from typing import NamedTuple

from tagtide.readers.advice import Doubt
from tagtide.readers.names import TAG_KEYS
from tagtide.readers.table import RawTable
from tagtide.readers.workbench import fetch_row
from tagtide.sql import literal

# Stands before each cell of a list that was spread over columns.
BETWEEN_COLUMNS = "chr(31)"
# Stands in a list for an object that has no name.
NAMELESS = "chr(30)"


class Style(NamedTuple):
    """The words for a way to write a list, the SQL that tells a cell of it, and the SQL for its items."""

    words: str
    test: str
    items: str


def name_of(value: str, keys: str, otherwise: str = "null") -> str:
    """Give a JSON value as text, and an object as its first key that is filled."""
    names = ", ".join(f"{value} ->> {literal('/' + key)}" for key in keys.split())
    return f"(case when left({value}, 1) in ('{{', '[') then coalesce({names}, {otherwise}) else {value} ->> '$' end)"


def _like(pattern: str) -> str:
    return f"regexp_full_match(cell, {literal('(?s)' + pattern)})"


def _unquoted(pattern: str) -> str:
    return rf"""list_transform(
        regexp_extract_all(cell, {literal(pattern)}, 1),
        lambda item: regexp_replace(item[2:-2], '\\([''"\\])', '\1', 'g'))"""


_QUOTED = r"""('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_NAMES = _unquoted(r"\{(?:[^{}]*?, )??u?'(?:name|tag|text|term|display_name)': u?" + _QUOTED)
JSON_ITEMS = f"""list_transform(
    from_json(case when starts_with(cell, '[') then cell else '[' || cell || ']' end, '["json"]'),
    lambda item: {name_of("item", TAG_KEYS, NAMELESS)})"""
_EMPTY = Style("", "cell in ('[]', '{}', '()', 'c()', 'list()', 'set()', 'character(0)')", "[]::varchar[]")
# No tag looks like these, so any cell may have them.
_CERTAIN = [
    _EMPTY,
    Style("as JSON", "case when cell[1] in ('[', '{') then json_valid(cell) end", JSON_ITEMS),
    Style("as Python objects", _like(r"\[?\{u?'\w+': .*\}\]?"), f"coalesce(nullif({_NAMES}, []), [{NAMELESS}])"),
    Style(
        "as Python or R lists",
        _like(r"""(\[|(c|list)?\()\s*u?['"].*['"](,\s*(None|nan|NA)?)?\s*[\])]|\{'.*'\}"""),
        _unquoted(_QUOTED),
    ),
]
# These count only if most cells have them.
_USUAL = [
    Style("as <a><b>", _like("<.*>"), r"regexp_split_to_array(cell[2:-2], '>\s*<')"),
    Style("as |a|b|", _like(r"\|.*\|"), "string_split(cell, '|')"),
    Style("as [a, b]", _like(r"""\[[^"]*\]"""), "string_split(cell[2:-2], ',')"),
    Style(
        "as {a,b}",
        _like(r"\{.*\}"),
        r"""list_transform(
        regexp_extract_all(cell[2:-2], '"(?:[^"\\]|\\.)*"|[^,]+'),
        lambda item: regexp_replace(regexp_replace(nullif(item, 'NULL'), '^"(.*)"$', '\1'), '\\(.)', '\1', 'g'))""",
    ),
    Style("as hashtags", _like(r"([#＃][^#＃,;|]+[,;|]?\s*)+"), "regexp_extract_all(cell, '[#＃][^#＃,;|]+')"),
    # Each item in quotes, or all but the first, which is what a lenient reader leaves of "a"|"b".
    Style(
        "as quoted items",
        _like(r"""("[^"]*"|[^"]*)(\s*[,;|]\s*"[^"]*")+"""),
        r"""list_transform(
        regexp_extract_all(cell, '"[^"]*"|^[^",;|]+'), lambda item: trim(item, '"'))""",
    ),
]
_STYLES = _CERTAIN + _USUAL
# Spares most cells the patterns.
_MAY_HAVE_A_STYLE = """right(cell, 1) in (']', '}', ')', '>', '|', '"') or cell[1] in ('#', '＃')"""
# From the likeliest to be part of a tag. The blanks separate tags only where nothing else does.
_MARKS = ",，、;；|"
_BLANKS = "\u00a0\u3000\n\t"


class _Cells(NamedTuple):
    """How many cells have one style, or none, and one set of separators. With the first of them."""

    style: Style | None
    marks: str
    cells: int
    line: int
    example: str


def split_at(separator: str) -> Style:
    return Style(
        f"split at {separator!r}", f"contains(cell, {literal(separator)})", f"string_split(cell, {literal(separator)})"
    )


def items_by(styles: list[Style], otherwise: str = "[cell]") -> str:
    cases = " ".join(f"when {style.test} then {style.items}" for style in styles)
    return f"case when cell is null then null {cases} else {otherwise} end"


def list_styles(table: RawTable, cells: str) -> list[Style]:
    """Give the styles of a query's `cell`, in the order in which to try them."""
    groups = _count(table, cells)
    found = _tally(groups)
    uncertain = sum(count for style, count in found.items() if style not in _CERTAIN)
    # One tag needs no quotes or separator, so only lists are counted against quoted ones.
    singles = sum(group.cells for group in groups if group.style is None and not group.marks.strip())
    styles = [style for style in _CERTAIN if found[style]] + [
        style for style in _USUAL if found[style] > (uncertain - singles * (style is _USUAL[-1])) / 2
    ]
    rest = [group for group in groups if group.style not in styles]
    counts = {mark: sum(group.cells for group in rest if mark in group.marks) for mark in _MARKS + _BLANKS}
    if groups and groups[0].example.startswith("\x1f"):
        inner = "".join(mark for mark in _MARKS if counts[mark] > uncertain / 2)[-1:]
        return [Style("in repeated columns", "true", rf"regexp_split_to_array(cell, '[\x1f{inner}]')")]

    main = None
    if sum(found[style] for style in styles if style != _EMPTY) < sum(group.cells for group in rest):
        main = _main_separator(table, rest, counts)
        styles += [split_at(main)] if main else []
    for mark in reversed(_MARKS):
        alone = [group for group in rest if mark in group.marks and (main or mark) not in group.marks.replace(mark, "")]
        if mark == main or not counts[mark]:
            continue
        if alone and _also_separates(table, cells, styles, mark):
            styles.append(split_at(mark))
        elif main and counts[mark] > counts[main] / 2:
            stronger = max(main, mark, key=_MARKS.find)
            is_inside = sum(group.cells for group in rest if {main, mark} <= set(group.marks)) > counts[mark] / 2
            raise _doubt(table, f"{main!r} or {mark!r} separates the tags", rest, mark, stronger if is_inside else None)
    return styles


def _count(table: RawTable, cells: str) -> list[_Cells]:
    style = " ".join(f"when {style.test} then {index}" for index, style in enumerate(_STYLES))
    marks = ", ".join(
        f"case when contains(cell, {literal(mark)}) then {literal(mark)} end" for mark in f"{_MARKS}{_BLANKS} "
    )
    query = f"""
        select
            case when {_MAY_HAVE_A_STYLE} then case {style} end end,
            concat({marks}), count(*), min(line), left(min_by(cell, line), 80)
        from ({cells}) where cell is not null group by all order by min(line)
    """
    rows = table.source.connection.execute(query).fetchall()
    return [_Cells(None if index is None else _STYLES[index], *rest) for index, *rest in rows]


def _tally(groups: list[_Cells]) -> Counter[Style | None]:
    return sum((Counter({group.style: group.cells}) for group in groups), Counter())


def _main_separator(table: RawTable, groups: list[_Cells], counts: dict[str, int]) -> str | None:
    """Take the separator that most cells hold, unless the space is a serious rival."""
    best, blank = max(_MARKS, key=counts.__getitem__), max(_BLANKS, key=counts.__getitem__)
    best = blank if counts[blank] > counts[best] * 4 else best
    spaced = [group for group in groups if group.marks == " "]
    if sum(group.cells for group in spaced) > counts[best] * 4:
        # Lists that have the mark, and spaces too, are of tags with spaces in them.
        phrases = sum(group.cells for group in groups if {best, " "} <= set(group.marks))
        likely = best if phrases > sum(group.cells for group in spaced) / 20 else " "
        raise _doubt(table, "a space separates tags or is part of one", spaced, " ", likely)
    return best if counts[best] else None


def _also_separates(table: RawTable, cells: str, styles: list[Style], mark: str) -> bool:
    """Tell `bread;oven` among commas from `Paris, Texas` among bars: its pieces are many, or are tags elsewhere."""
    query = f"""
        with lists as (select cell, {items_by(styles, "null")} as items from ({cells})),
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


def _doubt(table: RawTable, doubt: str, groups: list[_Cells], mark: str, separator: str | None) -> Doubt:
    first = next(group for group in groups if mark in group.marks)
    return Doubt(
        f"{table.source.label}: cannot tell whether {doubt}, as in {first.example!r} on line {first.line}.\n"
        "Set `tag_separator`, or name the column as `tag` in `columns` if each cell is one tag.",
        **({"tag_separator": separator} if separator else {}),
    )

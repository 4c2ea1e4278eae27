"""The ways to write a list of tags in one cell. Their SQL reads the column `cell`, which is trimmed text."""

from typing import NamedTuple

from tagtide.readers.names import EMPTY_LISTS, TAG_KEYS
from tagtide.readers.workbench import sql_list
from tagtide.sql import literal

# Stands before each cell of a list that was spread over columns.
BETWEEN_COLUMNS = "\x1f"
# Stands in a list for an object that has no name.
NAMELESS = "chr(30)"

_QUOTED = r"""('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_ITEM = rf"\s*(u?{_QUOTED}|None|nan|NA)\s*,?"
# Python's escapes as JSON's, in order.
_ESCAPES = {r"\\": r"\u005c", r"\x": r"\u00", r"\'": "'", r"\"": '"', '"': r"\""}


class Style(NamedTuple):
    """The words for a style, the SQL that tells a cell of it, and the SQL for that cell's items."""

    words: str
    test: str
    items: str


def items_by(styles: list[Style], otherwise: str = "[cell]") -> str:
    cases = " ".join(f"when {style.test} then {style.items}" for style in styles)
    return f"case when cell is null then null {cases} else {otherwise} end"


def split_at(separator: str) -> Style:
    mark = literal(separator)
    return Style(f"split at {separator!r}", f"contains(cell, {mark})", f"string_split(cell, {mark})")


def name_of(value: str, keys: str, otherwise: str = "null") -> str:
    """Give a JSON value as text, and an object as the first of `keys` that it fills."""
    names = ", ".join(f"{value} ->> {literal('/' + key)}" for key in keys.split())
    return f"if(left({value}, 1) in ('{{', '['), coalesce({names}, {otherwise}), {value} ->> '$')"


def _like(pattern: str) -> str:
    return f"regexp_full_match(cell, {literal('(?s)' + pattern)})"


def _python_strings(pattern: str) -> str:
    text = "item[2:-2]"
    for old, new in _ESCAPES.items():
        text = f"replace({text}, {literal(old)}, {literal(new)})"
    unescaped = f"""coalesce(try(('"' || {text} || '"') ->> '$'), item[2:-2])"""
    return f"list_transform(regexp_extract_all(cell, {literal(pattern)}, 1), lambda item: {unescaped})"


def _quoted_or(bare: str) -> str:
    return f"""list_transform(regexp_extract_all(cell, '"[^"]*"|{bare}'), lambda item: trim(item, '"'))"""


_NAMES_IN_PYTHON = _python_strings(r"\{(?:[^{}]*?, )??u?'(?:name|tag|text|term|display_name)': u?" + _QUOTED)
# An object is one tag, holds GraphQL's list of them, or has them as keys, as in {"rock": 12}.
_JSON_LIST = """case
    when starts_with(cell, '[') then cell
    when json_exists(cell, '/nodes') then (cell -> '/nodes')::varchar
    when list_has_any(json_type(cell, '$.*'), ['VARCHAR', 'ARRAY']) or json_exists(cell, '/id') then '[' || cell || ']'
    else to_json(json_keys(cell))::varchar
end"""

EMPTY = Style("", f"list_contains([{sql_list(EMPTY_LISTS)}], cell)", "[]::varchar[]")
JSON = Style(
    "as JSON",
    "case when cell[1] in ('[', '{') then json_valid(cell) end",
    f"""list_transform(from_json({_JSON_LIST}, '["json"]'), lambda item: {name_of("item", TAG_KEYS, NAMELESS)})""",
)
# Each item in quotes, or all but the first, which is what a lenient reader leaves of "a"|"b".
QUOTED_ITEMS = Style("as quoted items", _like(r'("[^"]*"|[^"]*)(\s*[,;|]\s*"[^"]*")+'), _quoted_or('^[^",;|]+'))
# As Flickr and Drupal write: rye "wood oven" steam.
QUOTED_PHRASES = Style("", _like(r'(.* )?"[^" ]+ [^"]+"( .*)?'), _quoted_or("[^ ]+"))

# No tag looks like these, so any cell may have them.
CERTAIN = [
    EMPTY,
    JSON,
    Style(
        "as Python objects", _like(r"\[?\{u?'\w+': .*\}\]?"), f"coalesce(nullif({_NAMES_IN_PYTHON}, []), [{NAMELESS}])"
    ),
    Style("as Python or R lists", _like(rf"(\[|(c|list)?\()({_ITEM})+[\])]|\{{'.*'\}}"), _python_strings(_QUOTED)),
]
# These count only if most cells have them.
USUAL = [
    Style("as <a><b>", _like("<.*>"), r"regexp_split_to_array(cell[2:-2], '>\s*<')"),
    Style("as |a|b|", _like(r"\|.*\|"), "string_split(cell, '|')"),
    Style("as [a, b]", _like(r'\[[^"]*\]'), "string_split(cell[2:-2], ',')"),
    Style(
        "as {a,b}",
        _like(r"\{.*\}"),
        r"""list_transform(
            regexp_extract_all(cell[2:-2], '"(?:[^"\\]|\\.)*"|[^,]+'),
            lambda item: regexp_replace(regexp_replace(nullif(item, 'NULL'), '^"(.*)"$', '\1'), '\\(.)', '\1', 'g'))""",
    ),
    Style("as hashtags", _like(r"([#＃][^#＃,;|]+[,;|]?\s*)+"), "regexp_extract_all(cell, '[#＃][^#＃,;|]+')"),
    QUOTED_ITEMS,
]
# Spares most cells all those tests.
MAY_HAVE_A_STYLE = """right(cell, 1) in (']', '}', ')', '>', '|', '"') or cell[1] in ('#', '＃')"""

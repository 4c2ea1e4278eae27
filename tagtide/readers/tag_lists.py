"""How a file writes its lists of tags: decided once for the file, never cell by cell."""

from tagtide.errors import TagtideError
from tagtide.readers.database import fetch_row
from tagtide.readers.table import RawTable, Source
from tagtide.sql import literal

# For lists with marks at both ends: the pattern of a whole cell, and the SQL that takes it apart.
_ENCLOSED = {
    r"<.*>": r"regexp_split_to_array({cell}[2:-2], '>\s*<')",
    r"\|.*\|": "string_split({cell}, '|')",
    r'\[\s*(".*")?\s*\]': """try(from_json({cell}, '["varchar"]'))""",
    r"""\[[^'"]*\]""": "string_split({cell}[2:-2], ',')",
    # As pandas saves a Python list, and PostgreSQL an array.
    r"""\[(['"].*['"])?\]""": r"""list_transform(
        regexp_extract_all({cell}, '''(?:[^''\\]|\\.)*''|"(?:[^"\\]|\\.)*"'),
        lambda item: regexp_replace(item[2:-2], '\\([''"\\])', '\1', 'g'))""",
    r"\{.*\}": r"""list_transform(
        regexp_extract_all({cell}[2:-2], '"(?:[^"\\]|\\.)*"|[^,]+'),
        lambda item: regexp_replace(regexp_replace(item, '^"(.*)"$', '\1'), '\\(.)', '\1', 'g'))""",
}
_SEPARATORS = ",|;"


def tag_list(source: Source, table: RawTable, column: str) -> str:
    """Give the SQL for the list of tags in a column of text."""
    cell = f"trimmed({column})"
    if separator := source.options.tag_separator or table.tag_separator:
        return _split(cell, separator)

    # Databases export a missing list as NULL or \N.
    cell = rf"nullif(nullif({cell}, 'NULL'), '\N')"
    if _share_matching(source, table, cell, ['"[^"]*"'])[0] > 1 / 2:  # Quoted twice on the way out.
        cell = rf"""trimmed(regexp_replace({cell}, '^"(.*)"$', '\1'))"""
    share, pattern = max(
        zip(_share_matching(source, table, cell, list(_ENCLOSED)), _ENCLOSED, strict=True), key=lambda pair: pair[0]
    )
    if share > 1 / 2:
        items = _ENCLOSED[pattern].replace("{cell}", cell)
        return f"coalesce(case when regexp_full_match({cell}, {literal('(?s)' + pattern)}) then {items} end, [{cell}])"
    separator = _likely_separator(source, table, cell)
    return _split(cell, separator) if separator else f"[{cell}]"


def _likely_separator(source: Source, table: RawTable, cell: str) -> str | None:
    """Take the separator that most cells hold, unless another, or the space, is a serious rival."""
    patterns = [f".*[{separator}].*" for separator in _SEPARATORS] + [f"[^{_SEPARATORS}]* [^{_SEPARATORS}]*"]
    *shares, spaced = _share_matching(source, table, cell, patterns)
    (best, separator), (second, rival), *_ = sorted(zip(shares, _SEPARATORS, strict=True), reverse=True)
    if second > best / 2:
        doubt, mark = f"{separator!r} or {rival!r} separates the tags", rival
    elif spaced > best * 4:
        doubt, mark = "a space separates tags or is part of one", " "
    else:
        return separator if best else None
    example = f"select line, {cell} from ({table.query}) where contains({cell}, '{mark}') order by line limit 1"
    line, text = fetch_row(source.connection, example)
    raise TagtideError(
        f"{source.path}: cannot tell whether {doubt}, as in {text[:80]!r} on line {line}.\n"
        "Set `tag_separator`, or name the column as `tag` in `columns` if each cell is one tag."
    )


def _share_matching(source: Source, table: RawTable, cell: str, patterns: list[str]) -> tuple[float, ...]:
    """Give, for each pattern, the share of filled cells that match it whole."""
    shares = (f"coalesce(avg(regexp_full_match(cell, {literal('(?s)' + pattern)})::int), 0)" for pattern in patterns)
    return fetch_row(source.connection, f"select {', '.join(shares)} from (select {cell} as cell from ({table.query}))")


def _split(cell: str, separator: str) -> str:
    return f"string_split({cell}, {literal(separator)})"

"""JSON arrays of objects, and JSON Lines."""

import shutil

import duckdb

from tagtide.errors import TagtideError
from tagtide.readers.columns import assign_roles
from tagtide.readers.database import fetch_row
from tagtide.readers.exports import recognise_export
from tagtide.readers.files import open_text
from tagtide.readers.table import RawTable, Source, spool, stage_lines
from tagtide.sql import file_literal, literal


def read_json(source: Source) -> RawTable:
    """Read an array, or objects laid out over several lines. `line` is an item's position."""
    utf8 = source.scratch_file()
    with open_text(source.path, source.options.encoding) as text, utf8.open("w", encoding="utf-8") as copy:
        shutil.copyfileobj(text, copy)
    items = f"read_json_objects({file_literal(utf8)}, format = 'auto', hive_partitioning = false)"
    try:
        lines = spool(source, f"select row_number() over () as line, json::varchar as raw from {items}")
    except duckdb.InvalidInputException as error:
        detail = str(error).rpartition(f'{utf8.name}"')[2].strip(",: ").splitlines()[0]
        raise TagtideError(f"{source.path} is damaged or cut short: it is not valid JSON ({detail.strip()})") from error
    return _read_records(source, "JSON", lines)


def read_json_lines(source: Source) -> RawTable:
    return _read_records(source, "JSON Lines", stage_lines(source, source.path, source.options.encoding))


def _read_records(source: Source, format_name: str, lines: str) -> RawTable:
    is_object = "regexp_matches(raw, '^[[:space:]]*[{]') and json_valid(raw)"
    records = f"select *, case when {is_object} then raw end as record from ({lines})"
    keys = f"select distinct unnest(json_keys(record)) as key from ({records}) order by key"
    header = [key for (key,) in source.connection.execute(keys).fetchall()]
    names = {role: header[index] for role, index in assign_roles(source, header).items()}
    if {"href", "description"}.issubset(header):  # Pinboard's name for the title.
        names.setdefault("title", "description")

    # Parsing is the cost, so every value is taken in one go.
    pointers = ", ".join(map(_pointer, names.values()))
    selected = ", ".join(f'cells[{number}] as "{role}"' for number, role in enumerate(names, 1))
    tags = "tags" if "tags" in names else "tag"
    tag_type = f"json_type(record, {_pointer(names[tags])})" if tags in names else "null::varchar"
    cells = spool(
        source,
        f"""
        select line, problem, case when problem is not null then raw end as raw, tag_type, {selected}
        from (
            select
                line, raw, case when record is null then 'not a JSON object' end as problem,
                json_extract_string(record, [{pointers}]) as cells, {tag_type} as tag_type
            from ({records})
        )
        """,
    )
    has_arrays = fetch_row(source.connection, f"select bool_or(tag_type in ('ARRAY', 'OBJECT')) from ({cells})")[0]
    return recognise_export(RawTable(format_name, _with_lists(cells, tags) if has_arrays else cells), header)


def _with_lists(cells: str, tags: str) -> str:
    """In a file that has arrays of tags, a lone string is a list of one."""
    array = f"case when tag_type = 'ARRAY' then {tags} end"
    is_nested = f"tag_type = 'OBJECT' or list_has_any(json_type({array}, '$[*]'), ['OBJECT', 'ARRAY'])"
    return f"""
        select * replace (
            case when {is_nested} then 'tags are not text' else problem end as problem,
            coalesce(raw, {tags}) as raw,
            coalesce(json_extract_string({array}, '$[*]'), [{tags}]) as {tags}
        )
        from ({cells})
    """


def _pointer(key: str) -> str:
    return literal("/" + key.replace("~", "~0").replace("/", "~1"))

"""JSON arrays of objects, and JSON Lines."""

import shutil

from tagtide.readers.columns import assign_roles
from tagtide.readers.database import fetch_row, file_literal, literal
from tagtide.readers.exports import recognise_export
from tagtide.readers.files import open_text
from tagtide.readers.table import RawTable, Source, stage_lines


def read_json(source: Source) -> RawTable:
    """Read an array, or objects laid out over several lines. `line` is an item's position."""
    utf8 = source.scratch_file()
    with open_text(source.path, source.options.encoding) as text, utf8.open("w", encoding="utf-8") as copy:
        shutil.copyfileobj(text, copy)
    items = f"read_json_objects({file_literal(utf8)}, format = 'auto', hive_partitioning = false)"
    return _read_records(source, "JSON", f"select row_number() over () as line, json::varchar as text from {items}")


def read_json_lines(source: Source) -> RawTable:
    return _read_records(source, "JSON Lines", stage_lines(source, source.path, source.options.encoding))


def _read_records(source: Source, format_name: str, lines: str) -> RawTable:
    records = f"""
        select line, text, case when try(json_type(text)) = 'OBJECT' then text end as record from ({lines})
    """
    keys = f"select distinct unnest(json_keys(record)) as key from ({records}) order by key"
    header = [key for (key,) in source.connection.execute(keys).fetchall()]
    names = {role: header[index] for role, index in assign_roles(source, header).items()}
    if {"href", "description"}.issubset(header):  # Pinboard's name for the title.
        names.setdefault("title", "description")

    pointers = {role: literal("/" + name.replace("~", "~0").replace("/", "~1")) for role, name in names.items()}
    cells = {role: f"json_extract_string(record, {pointer})" for role, pointer in pointers.items()}
    problem = "when record is null then 'not a JSON object'"
    for role in cells.keys() & {"tag", "tags"}:
        tags = f"json_extract(record, {pointers[role]})"
        items = f"json_extract_string({tags}, '$[*]')"
        problem += f"""
            when json_type({tags}) = 'OBJECT' or list_has_any(json_type({tags}, '$[*]'), ['OBJECT', 'ARRAY'])
                then 'tags are not text'
        """
        if fetch_row(source.connection, f"select bool_or(json_type({tags}) = 'ARRAY') from ({records})")[0]:
            cells[role] = f"case when json_type({tags}) = 'ARRAY' then {items} else [{cells[role]}] end"
    selected = ", ".join(f'{cell} as "{role}"' for role, cell in cells.items())
    query = f"select line, case {problem} end as problem, text, {selected} from ({records})"
    return recognise_export(RawTable(format_name, query), header)

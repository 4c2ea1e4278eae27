"""JSON arrays of objects, and JSON Lines."""

import re
import shutil

import duckdb

from tagtide.errors import TagtideError
from tagtide.readers.files import open_text
from tagtide.readers.sources import Source
from tagtide.readers.table import Picks, Table, spool, stage_lines
from tagtide.sql import file_literal, literal

# A whole export may be wrapped in one object.
MAX_OBJECT_BYTES = 64_000_000
# Twitter's archives are scripts that only name their JSON.
SCRIPT_START = r"^window\.[\w.]+ = "


def read_json(source: Source) -> list[Table]:
    """Read an array, or objects laid out in any way. `line` is an item's position."""
    utf8 = source.scratch_file()
    with open_text(source.path, source.options.encoding, b"}") as text, utf8.open("w", encoding="utf-8") as copy:
        copy.write(re.sub(SCRIPT_START, "", text.read(200)))
        shutil.copyfileobj(text, copy)
    size = min(MAX_OBJECT_BYTES, utf8.stat().st_size + 100)
    options = f"format = 'auto', hive_partitioning = false, maximum_object_size = {size}"
    items = f"read_json_objects({file_literal(utf8)}, {options})"
    try:
        lines = spool(source, f"select row_number() over () as line, json::varchar as raw from {items}")
    except duckdb.InvalidInputException as error:
        if "maximum_object_size" in str(error) and size == MAX_OBJECT_BYTES:
            raise OSError(f"an object is larger than the limit of {size // 10**6} MB. Save it as JSON Lines") from error
        detail = str(error).rpartition(f'{utf8.name}"')[2].strip(",: ").splitlines()[0]
        raise TagtideError(
            f"{source.label} is damaged or cut short: it is not valid JSON ({detail.strip()})"
        ) from error
    return [_table(source, "JSON", lines)]


def read_json_lines(source: Source) -> list[Table]:
    return [_table(source, "JSON Lines", stage_lines(source, source.path, source.options.encoding))]


def _table(source: Source, format_name: str, lines: str) -> Table:
    is_object = "regexp_matches(raw, '^[[:space:]]*[{]') and json_valid(raw)"
    records = f"select *, case when {is_object} then raw end as record from ({lines})"
    keys = f"select distinct unnest(json_keys(record)) as key from ({records}) order by key"
    header = [key for (key,) in source.connection.execute(keys).fetchall()]

    def pick(picks: Picks) -> str:
        # Parsing is the cost, so every value is taken in one go.
        pointers = ", ".join(_pointer(header[index]) for index in picks.values())
        selected = ", ".join(f'cells[{number}] as "{alias}"' for number, alias in enumerate(picks, 1))
        return spool(
            source,
            f"""
            select line, problem, case when problem is not null then raw end as raw, {selected}
            from (
                select
                    line, raw, case when record is null then 'not a JSON object' end as problem,
                    json_extract(record, [{pointers}]) as cells
                from ({records})
            )
            """,
        )

    return Table(source, format_name, header, pick)


def _pointer(key: str) -> str:
    return literal("/" + key.replace("~", "~0").replace("/", "~1"))

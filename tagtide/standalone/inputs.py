"""Turns the user's files into the Parquet behind the dbt source `log`."""

from dataclasses import dataclass, field
from glob import escape
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from python_udfs.cleaning import clean
from tagtide.command_to_try import build_command
from tagtide.errors import TagtideError
from tagtide.passwords import password_in
from tagtide.publish import check_output
from tagtide.readers import Advice, Log, parse_time, read_log, read_requests, read_small_table
from tagtide.settings import Settings

REQUESTS = pa.schema(
    {
        "user_id": "string",
        "resource_id": "string",
        "requested_at": "int64",
        "title": "string",
        "text": "string",
        "prefix": "string",
    }
)
LOG_COLUMNS = {
    "user": "user_id",
    "resource": "resource_id",
    "tag": "tag",
    "timestamp": "utc_time",
    "title": "title",
    "text": "text",
}
# Each is a setting that names a file, a seed to use without it, and a source.
TAG_LISTS = {"tag_aliases": ["alias", "tag"], "tags_kept_apart": ["tag"], "tags_ignored": ["tag"]}


@dataclass(frozen=True)
class Source:
    files: list[Path]
    # Each column of the source, and the column of the files that holds it, if any. Empty takes them all.
    columns: dict[str, str | None] = field(default_factory=dict)

    def select_list(self, quote: str) -> str:
        cells = {
            alias: quote + column.replace(quote, quote * 2) + quote if column else "cast(null as string)"
            for alias, column in self.columns.items()
        }
        return ", ".join(f"{cell} as {alias}" for alias, cell in cells.items()) or "*"


def read_inputs(settings: Settings, given: set[str], seeds: Path, folder: Path) -> dict[str, Source]:
    """The small inputs come first, so that a mistake in one costs no wait. `given` names the command's settings."""

    def store(name: str, table: pa.Table) -> Source:
        pq.write_table(table, folder / f"{name}.parquet")
        return Source([folder / f"{name}.parquet"])

    sources = {name: store(name, read_tag_list(name, settings, seeds)) for name in TAG_LISTS}
    as_of = pa.array([read_as_of(settings)], "int64")
    sources["requests"] = (
        Source([read_requests(settings.requests, settings, folder)])
        if settings.requests
        else store("requests", REQUESTS.empty_table())
    )
    log = read_or_advise(settings.input or escape(str(seeds / "demo_log.csv")), settings, given, folder)
    check_output(settings.output_path, log.sources, settings.is_demo)
    return sources | {
        "settings": store(
            "settings",
            pa.table({"is_demo": [settings.is_demo], "as_of": as_of, "settings": [settings.model_dump_json()]}),
        ),
        "taggings": Source(log.files, {name: log.columns.get(role) for role, name in LOG_COLUMNS.items()}),
        "unreadable_rows": Source([log.rejected]),
        "reading": store(
            "reading",
            pa.table({"input_format": [log.format], "how_read": [log.how_read], "rows_skipped": [log.rows_skipped]}),
        ),
    }


def read_or_advise(log: str, settings: Settings, given: set[str], folder: Path) -> Log:
    try:
        return read_log(log, settings, folder)
    except Advice as advice:
        command = build_command(settings.model_dump(include={"input", *given}, exclude_none=True) | advice.settings)
        note = "\nThe line below leaves out your password: put it in PGPASSWORD." if password_in(log) else ""
        raise TagtideError(f"{advice}{note}\nTry: {command}") from None


def read_as_of(settings: Settings) -> int | None:
    try:
        return parse_time(settings.as_of, settings.time_zone) if settings.as_of else None
    except TagtideError as error:
        raise TagtideError(f"The setting as_of: {error}") from None


def read_tag_list(name: str, settings: Settings, seeds: Path) -> pa.Table:
    path, columns = Path(getattr(settings, name) or seeds / f"{name}.csv"), TAG_LISTS[name]
    rows = read_small_table(path, columns)
    if name == "tag_aliases":
        for row in rows:
            if not all(clean(name, settings.cleaning).stem for name in row):
                raise TagtideError(f"{path}: cleaning leaves nothing of the alias {row[0]} or of its tag.")
    return pa.table({column: pa.array([row[place] for row in rows], "string") for place, column in enumerate(columns)})

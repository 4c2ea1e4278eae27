"""Turns the user's files into the Parquet behind the dbt source `log`."""

from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from python_udfs.cleaning import stem_tag
from tagtide.errors import TagtideError
from tagtide.readers import Log, parse_time, read_requests, read_small_table
from tagtide.settings import Settings

REQUESTS = pa.schema({"user_id": "string", "resource_id": "string", "requested_at": "int64", "title": "string"})
LOG_COLUMNS = {"user": "user_id", "resource": "resource_id", "tag": "tag", "timestamp": "tagged_at", "title": "title"}


@dataclass(frozen=True)
class Source:
    files: list[Path]
    # Each column of the source, and the column of the files that holds it, if any. Empty takes them all.
    columns: dict[str, str | None]


def side_sources(settings: Settings, seeds: Path, folder: Path) -> dict[str, Source]:
    """The small inputs, which are read first so that a mistake in one costs no wait."""
    aliases = read_aliases(Path(settings.tag_aliases or seeds / "tag_aliases.csv"), settings.cleaning)
    kept_apart = read_small_table(Path(settings.tags_kept_apart or seeds / "tags_kept_apart.csv"), ["tag"])
    return {
        "tag_aliases": store(
            folder / "tag_aliases.parquet",
            pa.table([list(aliases), list(aliases.values())], pa.schema({"alias_stem": "string", "stem": "string"})),
        ),
        "tags_kept_apart": store(
            folder / "tags_kept_apart.parquet", pa.table({"tag": pa.array([tag for (tag,) in kept_apart], "string")})
        ),
        "settings": store(
            folder / "settings.parquet",
            pa.table(
                {
                    "is_demo": [settings.is_demo],
                    "as_of": pa.array([read_as_of(settings)], "int64"),
                    "settings": [settings.model_dump_json()],
                }
            ),
        ),
        "requests": Source([read_requests(settings.requests, settings, folder)], {})
        if settings.requests
        else store(folder / "no_requests.parquet", REQUESTS.empty_table()),
    }


def log_sources(log: Log, folder: Path) -> dict[str, Source]:
    reading = pa.table({"input_format": [log.format], "rows_skipped": [log.rows_skipped]})
    return {
        "taggings": Source(log.files, {name: log.columns.get(role) for role, name in LOG_COLUMNS.items()}),
        "unreadable_rows": Source([log.rejected], {}),
        "reading": store(folder / "reading.parquet", reading),
    }


def read_as_of(settings: Settings) -> int | None:
    try:
        return parse_time(settings.as_of, settings.time_zone) if settings.as_of else None
    except TagtideError as error:
        raise TagtideError(f"The setting as_of: {error}") from None


def read_aliases(path: Path, cleaning: str) -> dict[str, str]:
    """Maps the stem of each alias to the stem at the end of its chain."""
    texts = pa.array([text for row in read_small_table(path, ["alias", "tag"]) for text in row], "string")
    if not len(texts):
        return {}
    stems = stem_tag(texts, pa.repeat(cleaning, len(texts))).to_pylist()
    targets: dict[str, str] = {}

    def final(stem: str) -> str:
        while stem in targets:
            stem = targets[stem]
        return stem

    for text, alias, tag in zip(texts[::2], stems[::2], stems[1::2], strict=True):
        if not (alias and tag):
            raise TagtideError(f"{path}: cleaning leaves nothing of the alias {text} or of its tag.")
        if final(alias) != final(tag):
            targets[final(alias)] = final(tag)
    return {alias: final(alias) for alias in targets}


def store(path: Path, table: pa.Table) -> Source:
    pq.write_table(table, path)
    return Source([path], {})

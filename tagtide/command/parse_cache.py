"""Keeps dbt's parse of the project from one build to the next. It holds nothing of a log, and dbt checks it."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tagtide.folders import short_hash
from tagtide.standalone.project import PROJECT


@contextmanager
def cached_parse(target_path: Path, slot: str) -> Iterator[None]:
    home = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser()
    cached = home / "tagtide" / short_hash(PROJECT) / f"{slot}.msgpack"
    parsed = target_path / "partial_parse.msgpack"
    with suppress(OSError):
        shutil.copyfile(cached, parsed)
    try:
        yield
    finally:
        with suppress(OSError):
            cached.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            shutil.copyfile(parsed, cached)

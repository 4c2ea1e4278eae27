"""Prepares the new warehouse beside the old one, and swaps them with one rename."""

import os
import shutil
from contextlib import ExitStack, suppress
from pathlib import Path

import duckdb

from tagtide.errors import TagtideError
from tagtide.folders import private_folder
from tagtide.publish.catalog import NEW, holds_data, read_warehouse
from tagtide.publish.comments import Published, add_comments
from tagtide.publish.guard import check_replaceable
from tagtide.publish.user_objects import keep_user_objects, record_own_objects
from tagtide.sql import connect, literal

# DuckDB's write-ahead log, and the two files that stand in for it during a checkpoint.
LOG_SUFFIXES = (".wal", ".wal.checkpoint", ".wal.recovery")


def publish(warehouse: Path, output: Path, objects: list[Published], is_demo: bool) -> None:
    """Replaces `output` with the checkpointed work file `warehouse`, plus the user's objects."""
    output = output.resolve()  # A link goes on pointing at the warehouse.
    try:
        with private_folder(output, "publish", wait=True) as folder, ExitStack() as held:
            staged = folder / "new.duckdb"
            shutil.copyfile(warehouse, staged)
            _settle_log(output, folder, is_demo)
            # Writers stay locked out until the swap, or their last changes would miss the copy.
            replacing = holds_data(output)
            connection = held.enter_context(read_warehouse(output) if replacing else connect())
            connection.execute(f"""
                set max_vacuum_tasks = 0;  -- Or the checkpoint writes the large tables again, all in memory.
                set temp_directory = {literal(folder / "spill")};
                attach {literal(staged)} as {NEW}; use {NEW}; begin
            """)
            add_comments(connection, objects)
            own = record_own_objects(connection)
            connection.execute("commit")
            if replacing:
                check_replaceable(connection, output, is_demo)
                keep_user_objects(connection, output, own)
            connection.execute(f"checkpoint {NEW}; use memory; detach {NEW}")
            if _logs_of(output):
                raise TagtideError(f"Another program wrote to {output} just now. Build again.")
            _move(staged, output)
    except (OSError, duckdb.Error) as error:
        raise TagtideError(f"Could not publish, so {output} is unchanged.\n{error}") from error


def _logs_of(output: Path) -> list[Path]:
    return [Path(log) for suffix in LOG_SUFFIXES if os.path.exists(log := f"{output}{suffix}")]


def _settle_log(output: Path, folder: Path, is_demo: bool) -> None:
    """Folds a crashed writer's log into the old file, so that it can never meet the new one."""
    if _logs_of(output) and holds_data(output):
        # Folding takes a writer's lock, which any reader would block. So first swap in an
        # identical copy, which nobody has open. The source stays open until then, because
        # closing it would release this process's lock on the file.
        twin = folder / "twin.duckdb"
        with read_warehouse(output) as connection, output.open("rb") as source:
            check_replaceable(connection, output, is_demo)
            with twin.open("wb") as target:
                shutil.copyfileobj(source, target)
            _move(twin, output)
        with connect() as connection:
            connection.execute(f"attach {literal(output)} as folded; checkpoint folded")
    elif not holds_data(output):
        for orphan in _logs_of(output):
            orphan.unlink()


def _move(staged: Path, output: Path) -> None:
    """Renames `staged` over `output` durably, keeping the old file's owner and permissions."""
    if output.exists():
        status = output.stat()
        for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(PermissionError):
                os.chown(staged, owner, group)
        shutil.copymode(output, staged)
    _sync(staged)
    os.replace(staged, output)
    with suppress(OSError):  # Some file systems cannot sync a folder, and the swap is done.
        _sync(output.parent)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)

"""What dbt was asked to do."""

import mmap
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dbt.flags import get_flags

from tagtide.errors import TagtideError
from tagtide.passwords import is_url, without_password

MODEL_COMMANDS = ("run", "build")
NARROWING_FLAGS = ("SELECT", "EXCLUDE", "SELECTOR", "EMPTY", "RESOURCE_TYPES")
# What `tagtide build` was given. It runs dbt in its own process, and keeps paths and URLs out of dbt's flags.
COMMAND_SETTINGS: dict[str, Any] = {}


@dataclass(frozen=True)
class Invocation:
    command: str
    project: Path
    target: Path
    variables: dict[str, Any]
    is_narrowed: bool

    @property
    def runs_models(self) -> bool:
        return self.command in MODEL_COMMANDS

    @property
    def is_whole(self) -> bool:
        return self.runs_models and not self.is_narrowed


def flag(name: str) -> Any:
    return getattr(get_flags(), name, None)


def refuse_password_in_vars() -> None:
    """dbt would copy it into run_results.json. It logs its arguments before this runs, so the log is mended."""
    url = str((flag("VARS") or {}).get("input"))
    if not is_url(url) or without_password(url) == url:
        return
    log_file = Path(flag("LOG_PATH") or "logs") / "dbt.log"
    # To the end of the line, since each line escapes the address in its own way.
    address = re.escape(url.partition("://")[0].encode()) + b"://.*"
    with suppress(OSError, ValueError), log_file.open("r+b") as file, mmap.mmap(file.fileno(), 0) as log:
        for start, end in [found.span() for found in re.finditer(address, log)]:
            log[start:end] = b"*" * (end - start)
    raise TagtideError(
        "The input's address has a password in it, and dbt records --vars in its logs and artifacts. "
        f"Put the password in PGPASSWORD or ~/.pgpass, and set input to {without_password(url)}"
    )


def current_invocation() -> Invocation:
    """From dbt's flags. A profile could only pass the vars on through var(), which runs a path as Jinja."""
    project = Path(flag("PROJECT_DIR") or ".").absolute()
    # A retry takes on the flags of the run that failed, but for the command as typed.
    typed = [word for word in (flag("INVOCATION_COMMAND") or "").split() if word in (*MODEL_COMMANDS, "retry")]
    return Invocation(
        command=flag("WHICH"),
        project=project,
        target=project / (flag("TARGET_PATH") or "target"),
        variables=(flag("VARS") or {}) | COMMAND_SETTINGS,
        is_narrowed=typed[:1] == ["retry"] or any(map(flag, NARROWING_FLAGS)),
    )

"""What dbt was asked to do."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dbt.flags import get_flags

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


def current_invocation() -> Invocation:
    """From dbt's flags. A profile could only pass the vars on through var(), which runs a path as Jinja."""

    def flag(name: str) -> Any:
        return getattr(get_flags(), name, None)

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

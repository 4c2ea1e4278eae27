"""The Python side of the on-run-start and on-run-end hooks, which macros reach as `modules.tagtide`.

It reads settings from dbt's flags, since var() would run a path such as `{{x}}.csv` as Jinja.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from glob import escape
from pathlib import Path
from typing import Any

from dbt.context import base
from dbt.flags import get_flags
from dbt_common.exceptions import DbtRuntimeError

from tagtide.ending import PUBLISHED_FOLDERS, Ending, publish_results, why_not_publish
from tagtide.errors import TagtideError
from tagtide.publish import check_output
from tagtide.readers import read_log
from tagtide.settings import Settings, check_files, load_settings
from tagtide.sources import Source, log_sources, side_sources
from tagtide.spark import check_requirements
from tagtide.workspace import Workspace

MODEL_COMMANDS = ("run", "build")
NARROWING_FLAGS = ("SELECT", "EXCLUDE", "SELECTOR", "EMPTY", "RESOURCE_TYPES")


@contextmanager
def plain_errors() -> Iterator[None]:
    """dbt prints a traceback for any exception but its own."""
    try:
        yield
    except (TagtideError, OSError) as error:
        raise DbtRuntimeError(str(error)) from None


@plain_errors()
def check_settings() -> tuple[Path, Settings]:
    """The project's folder and this command's settings, with the checks that cost no time."""
    flags: Any = get_flags()
    project = Path(getattr(flags, "PROJECT_DIR", None) or ".")
    settings = load_settings(project, getattr(flags, "VARS", None) or {})
    if getattr(flags, "WHICH", None) in MODEL_COMMANDS:
        check_files(settings)
    return project, settings


class Build:
    published_folders = PUBLISHED_FOLDERS

    def __init__(self) -> None:
        flags: Any = get_flags()
        self.project, self.settings = check_settings()
        self.runs_models = getattr(flags, "WHICH", None) in MODEL_COMMANDS
        # A retry takes on the flags of the run that failed, and only its import gives it away.
        is_partial = "dbt.task.retry" in sys.modules or any(getattr(flags, name, None) for name in NARROWING_FLAGS)
        self.is_whole = self.runs_models and not is_partial
        target = self.project / (getattr(flags, "TARGET_PATH", None) or "target")
        self.workspace = Workspace(target, self.settings, start_empty=self.is_whole)
        if getattr(flags, "WHICH", None) == "test" and not any(self.workspace.inputs.iterdir()):
            raise TagtideError("There is no build to test yet. Use `dbt build`, or first `dbt run` with the same vars.")

    @plain_errors()
    def start_spark(self) -> None:
        check_requirements()
        from tagtide.spark.engine import Engine

        self.spark = Engine(self.settings, self.workspace, start_empty=self.is_whole)

    @plain_errors()
    def read_sources(self) -> dict[str, Source]:
        settings, seeds, folder = self.settings, self.project / "seeds", self.workspace.inputs
        sources = side_sources(settings, seeds, folder)
        log = read_log(settings.input or escape(str(seeds / "demo_log.csv")), settings, folder)
        check_output(settings.output_path, log.sources, settings.is_demo)
        return sources | log_sources(log, folder)

    @plain_errors()
    def finish(self, results: list[Any], nodes: dict[str, Any], flush: Callable[[], str]) -> Ending:
        """Publishes after a whole, successful run. `flush` is the macro that completes the work file."""
        output = self.settings.output_path
        if reason := why_not_publish(results, nodes, is_whole=self.is_whole):
            return Ending(f"Nothing was published to {output}: {reason}")
        try:
            flush()
        except TagtideError as error:
            return Ending(str(error), is_error=True)
        return publish_results(results, self.workspace.warehouse, output, is_demo=self.settings.is_demo)


@cache
def open_build() -> Build:
    """Checks the settings, locks the work folder and hands the build to Jinja, once a process."""
    with plain_errors():
        build = Build()
    standard_modules = base.get_context_modules
    base.get_context_modules = lambda: {**standard_modules(), "tagtide": build}  # type: ignore[dict-item]
    return build

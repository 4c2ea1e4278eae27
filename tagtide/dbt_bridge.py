"""The Python side of the on-run-start and on-run-end hooks, which macros reach as `modules.tagtide`.

It reads settings from dbt's flags, since var() would run a path such as `{{x}}.csv` as Jinja.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from glob import escape
from pathlib import Path
from typing import Any

from dbt.context import base
from dbt.flags import get_flags
from dbt_common.exceptions import DbtRuntimeError

from tagtide.errors import TagtideError
from tagtide.publish import Published, check_output, publish
from tagtide.readers import read_log
from tagtide.settings import load_settings
from tagtide.sources import Source, log_sources, side_sources
from tagtide.workspace import Workspace

KINDS = {"table": "table", "view": "view", "stored_macro": "macro"}


@contextmanager
def plain_errors() -> Iterator[None]:
    """dbt prints a traceback for any exception but its own."""
    try:
        yield
    except (TagtideError, OSError) as error:
        raise DbtRuntimeError(str(error)) from None


class Build:
    def __init__(self) -> None:
        flags: Any = get_flags()
        self.project = Path(getattr(flags, "PROJECT_DIR", None) or ".")
        self.settings = load_settings(self.project, getattr(flags, "VARS", None) or {})
        self.runs_models = getattr(flags, "WHICH", None) in ("run", "build")
        self.is_whole = self.runs_models and not (flags.SELECT or flags.EXCLUDE or flags.SELECTOR or flags.EMPTY)
        target = self.project / (getattr(flags, "TARGET_PATH", None) or "target")
        self.workspace = Workspace(target, self.settings, start_empty=self.is_whole)

    @plain_errors()
    def read_sources(self) -> dict[str, Source]:
        settings, seeds, folder = self.settings, self.project / "seeds", self.workspace.inputs
        check_output(settings.output_path, [Path(settings.input)] if settings.input else [], settings.is_demo)
        sources = side_sources(settings, seeds, folder)
        log = read_log(settings.input or escape(str(seeds / "demo_log.csv")), settings, folder)
        check_output(settings.output_path, log.sources, settings.is_demo)
        return sources | log_sources(log, folder)

    @plain_errors()
    def finish(self, results: list[Any]) -> str:
        """Publishes after a whole, successful run, and returns what to tell the user."""
        if not self.is_whole or any(result.status in ("error", "fail", "skipped") for result in results):
            return "Nothing was published. A whole, successful `dbt run` publishes."
        models = [result.node for result in results if result.node.resource_type == "model"]
        objects = [
            Published(
                schema=model.schema,
                name=model.alias,
                kind=KINDS[model.config.materialized],
                description=model.description,
                columns={name: column.description for name, column in model.columns.items()},
            )
            for model in models
            if model.fqn[1] in ("marts", "serving")
        ]
        publish(self.workspace.warehouse, self.settings.output_path, objects, self.settings.is_demo)
        return f"Published {self.settings.output_path}"


@cache
def open_build() -> Build:
    """Checks the settings, locks the work folder and hands the build to Jinja, once a process."""
    with plain_errors():
        build = Build()
    standard_modules = base.get_context_modules
    base.get_context_modules = lambda: {**standard_modules(), "tagtide": build}  # type: ignore[dict-item]
    return build

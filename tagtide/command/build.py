"""`tagtide build`: one `dbt run` in this process, with its work files in a temporary folder."""

import re
from contextlib import suppress
from textwrap import dedent
from typing import Any

import yaml
from pydantic import TypeAdapter, ValidationError

from tagtide.command.parse_cache import cached_parse
from tagtide.command.progress import Progress
from tagtide.errors import TagtideError
from tagtide.folders import let_others_pass, private_folder
from tagtide.settings import ModelSettings, Settings
from tagtide.spark import check_requirements
from tagtide.standalone.invocation import COMMAND_SETTINGS
from tagtide.standalone.project import PROJECT, check_files, load_settings

SELECT_OPTIONS = ("--select", "-s", "--models", "--model", "-m")


def build(texts: dict[str, str], engine: str, dbt_arguments: list[str]) -> str:
    """Builds with the settings in `texts`, and returns the summary."""
    if any(argument.partition("=")[0] == "--vars" for argument in dbt_arguments):
        raise TagtideError("Give settings as --set NAME=VALUE, since --vars would replace LOG and --output too.")
    overrides = {name: parse_setting(name, text) for name, text in texts.items()}
    settings = load_settings(PROJECT, overrides, allow_own_vars=False)
    if engine == "spark":
        check_requirements()
    check_files(settings)
    COMMAND_SETTINGS.update(overrides)
    # dbt parses the project again whenever --vars differ, so it gets only those that the models read.
    model_vars = {name: value for name, value in overrides.items() if name in ModelSettings.model_fields}

    # Beside the output rather than in the system's temporary folder, which is often small or in memory.
    with private_folder(settings.output_path.resolve(), "build", wait=False) as folder:
        if engine == "spark" and settings.is_on_cluster and not settings.spark_storage:
            let_others_pass(folder.parent, folder)
        options = {
            "--project-dir": PROJECT,
            "--profiles-dir": PROJECT,
            "--target": engine,
            "--target-path": folder,
            "--log-path": folder,
            "--log-level": "none",
            "--log-level-file": "none",
            "--vars": yaml.safe_dump(model_vars),
        }
        arguments = [f"{option}={value}" for option, value in options.items()]
        with cached_parse(folder, f"{engine}-{'custom' if model_vars else 'default'}"):
            return run_dbt(["run", *arguments, "--no-write-json", "--fail-fast", *with_ancestors(dbt_arguments)])


def parse_setting(name: str, text: str) -> Any:
    """Free text stays as typed. Any other setting is parsed, and `null` unsets it."""
    schema = Settings.model_json_schema()["properties"].get(name, {})
    kinds = {option.get("type") for option in schema.get("anyOf", [schema])}
    if text == "null" and ("string" not in kinds or name in ("first_month", "last_month")):
        return None
    with suppress(ValidationError, yaml.YAMLError):  # The settings' own check explains what is wrong.
        for kind, python_type in (("integer", int), ("number", float), ("boolean", bool)):
            if kind in kinds:
                return TypeAdapter(python_type).validate_python(text)
        if kinds & {"object", "array"}:
            return yaml.safe_load(text)
    return text


def with_ancestors(dbt_arguments: list[str]) -> list[str]:
    """Widens `--select x` to `--select +x`, because each build starts from an empty folder."""
    widened, selecting = [], False
    for argument in (part for whole in dbt_arguments for part in re.split(r"(?<=^--select)=", whole)):
        if argument.startswith("-"):
            selecting = argument in SELECT_OPTIONS
        elif selecting:
            argument = re.sub(r"(^|[ ,])(?:\d*\+)?(?=[^ ,@])", r"\1+", argument)
        widened.append(argument)
    return widened


def run_dbt(arguments: list[str]) -> str:
    with Progress() as progress:
        from dbt.cli.main import dbtRunner  # Slow, so it comes after the quick checks.

        outcome = dbtRunner(callbacks=[progress.follow]).invoke(arguments)
    if isinstance(outcome.exception, KeyboardInterrupt):
        raise outcome.exception
    if not outcome.success:
        raise TagtideError(explain_failure(outcome))
    return progress.summary or "Nothing was published: no model was selected."


def explain_failure(outcome: Any) -> str:
    """The first cause, without dbt's headings such as "Runtime Error"."""
    if outcome.exception:
        return dedent(
            re.sub(r"^( *(Runtime|Database) Error( in operation .*)?\n)+", "", str(outcome.exception))
        ).strip()
    failure = next(result for result in outcome.result if result.status == "error")
    if failure.node.resource_type == "operation":
        return re.sub(r"(?s)^.*?Invalid Input Error: ", "", failure.message)
    # DuckDB's advice names settings of its own.
    message = re.sub(r"(?s)\s*Possible solutions:.*", "\nRaise the memory_limit setting.", failure.message)
    return f"{message}\nNothing was published."

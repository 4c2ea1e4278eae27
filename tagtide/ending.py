"""The end of a dbt run: whether it may publish, and what the user is told."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from tagtide.errors import TagtideError
from tagtide.publish import Published, publish
from tagtide.summary import summarise

KINDS: dict[str, Literal["table", "view", "macro"]] = {"table": "table", "sliced": "table", "view": "view", "stored_macro": "macro"}
PUBLISHED_FOLDERS = ("marts", "serving")


@dataclass(frozen=True)
class Ending:
    message: str
    is_error: bool = False


def why_not_publish(results: list[Any], nodes: dict[str, Any], *, is_whole: bool) -> str | None:
    """`nodes` is the whole project, so a run that left out a model by any means counts as partial."""
    if any(result.status in ("error", "fail", "skipped") for result in results):
        return "a model or test failed. Fix the error and run again."
    models = {
        name
        for name, node in nodes.items()
        if node["resource_type"] == "model" and node["config"]["materialized"] != "ephemeral"
    }
    if not is_whole or models - {result.node.unique_id for result in results}:
        return "this was a partial run. To publish, run it all, without --select, --exclude, --empty or retry."
    return None


def publish_results(results: list[Any], warehouse: Path, output: Path, *, is_demo: bool) -> Ending:
    objects = [
        Published(
            schema=node.schema,
            name=node.alias,
            kind=KINDS[node.config.materialized],
            description=node.description,
            columns={name: column.description for name, column in node.columns.items()},
        )
        for node in (result.node for result in results)
        if node.resource_type == "model" and node.fqn[1] in PUBLISHED_FOLDERS and not node.is_ephemeral
    ]
    try:
        publish(warehouse, output, objects, is_demo)
    except TagtideError as error:
        return Ending(str(error), is_error=True)
    return Ending(summarise(output))

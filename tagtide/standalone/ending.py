"""The end of a dbt run: whether it may publish, and what."""

from typing import Any

from tagtide.publish import Published

UNPUBLISHED_FOLDERS = ("staging", "intermediate")

# As the on-run-end hook describes each model and test of the project. Its status is None if it did not run.
Node = dict[str, Any]


def why_not_publish(nodes: list[Node], *, is_whole: bool) -> str | None:
    if any(node["status"] in ("error", "fail", "skipped") for node in nodes):
        return "a model or test failed. Fix the error and run again."
    if not is_whole or any(node["is_model"] and not node["status"] for node in nodes):
        return "this was a partial run. To publish, run it all, without --select, --exclude, --empty or retry."
    return None


def published_models(nodes: list[Node]) -> list[Node]:
    """In the order in which they were built, so each comes after those that it reads."""
    return [node for node in nodes if node["is_model"] and node["folder"] not in UNPUBLISHED_FOLDERS]


def documented(node: Node) -> Published:
    return Published(node["schema"], node["alias"], node["description"], node["columns"])

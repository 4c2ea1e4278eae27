"""The command that ends a message, after "Try:"."""

import json
import shlex
from typing import Any


def build_command(settings: dict[str, Any]) -> str:
    """From settings as they are stored, and so with no password."""
    log = settings.get("input")
    arguments = [f"./{log}" if log.startswith("-") else log] if log else []
    for name, value in settings.items():
        if name != "input":
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            arguments += ["--set", f"{name}={text}"]
    return shlex.join(["tagtide", "build", *arguments])

import json
import os
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

PROJECT = Path(__file__).parents[2]


def dbt_in(project, *arguments):
    """Runs dbt in a subprocess, which frees its file locks."""
    command = [sys.executable, "-c", "from dbt.cli.main import cli; cli()", *arguments]
    environment = os.environ | {"PYTHONPATH": str(PROJECT), "DBT_SEND_ANONYMOUS_USAGE_STATS": "false"}
    return subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True, check=False)


def run_dbt(folder, *arguments, **settings):
    """Runs this project, and keeps all that it writes in `folder`."""
    options = ["--target-path", folder / "target", "--log-path", folder / "logs"]
    return dbt_in(PROJECT, *arguments, *options, "--vars", json.dumps(settings, default=str))


@pytest.fixture(scope="session", autouse=True)
def own_parse_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """Builds a log (None is the demo) and opens the published file read-only."""

    def build_and_open(log, **settings):
        output = tmp_path_factory.mktemp("build") / "built.duckdb"
        command = [sys.executable, "-m", "tagtide", "build", *([log] if log else []), "--output", output]
        for name, value in settings.items():
            command += ["--set", f"{name}={value if isinstance(value, str | Path) else json.dumps(value)}"]
        result = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, check=False)
        assert result.returncode == 0, result.stdout + result.stderr
        return duckdb.connect(output, read_only=True)

    return build_and_open


@pytest.fixture(scope="session")
def demo(build):
    return build(None, evaluate=True)

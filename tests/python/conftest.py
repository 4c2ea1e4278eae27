import fcntl
import json
import os
from pathlib import Path

import duckdb
import pytest
from warm_start import PROJECT, run


def dbt_in(project, *arguments):
    """Runs dbt in another process, which frees its file locks."""
    return run(["dbt", *arguments], project)


def run_dbt(folder, *arguments, **settings):
    """Runs this project, and keeps all that it writes in `folder`."""
    options = ["--target-path", folder / "target", "--log-path", folder / "logs"]
    return dbt_in(PROJECT, *arguments, *options, "--vars", json.dumps(settings, default=str))


@pytest.fixture(scope="session", autouse=True)
def own_parse_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


def build_into(output, log, **settings):
    command = ["tagtide", "build", *([log] if log else []), "--output", output]
    for name, value in settings.items():
        command += ["--set", f"{name}={value if isinstance(value, str | Path) else json.dumps(value)}"]
    result = run(command, PROJECT)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """Builds a log and opens the published file read-only."""

    def build_and_open(log, **settings):
        build_into(output := tmp_path_factory.mktemp("build") / "built.duckdb", log, **settings)
        return duckdb.connect(output, read_only=True)

    return build_and_open


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """Built once, by whichever of pytest's workers asks first."""
    own = tmp_path_factory.getbasetemp()
    output = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "demo.duckdb"
    with output.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not output.exists():
            build_into(output, None, evaluate=True)
    return duckdb.connect(output, read_only=True)

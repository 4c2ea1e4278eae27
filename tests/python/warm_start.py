"""Runs a command in a process of its own, forked from one that has already imported dbt and parsed the project.

That spares each build five seconds. publishing/test_real_builds.py starts its processes cold, as users do.
"""

import gc
import multiprocessing
import os
import sys
from importlib import import_module
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory

import pytest

PROJECT = Path(__file__).parents[2]
COMMANDS = {"dbt": ("dbt.cli.main", "cli"), "tagtide": ("tagtide.command.cli", "main")}
IS_SERVER = "TAGTIDE_TEST_SERVER"


def run(command, folder):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    environment = os.environ | {"PYTHONPATH": str(PROJECT), "DBT_SEND_ANONYMOUS_USAGE_STATS": "false"}
    with TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
        patch.setenv(IS_SERVER, "yes")
        patch.setenv("PYTHONPATH", os.pathsep.join(map(str, [PROJECT, Path(__file__).parent])))
        outputs = [Path(scratch) / name for name in ("stdout", "stderr")]
        process = context.Process(target=_become, args=(list(map(str, command)), folder, environment, outputs))
        process.start()
        process.join()
        return CompletedProcess(command, process.exitcode, *(output.read_text() for output in outputs))


def _become(command, folder, environment, outputs):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for descriptor, output in enumerate(outputs, 1):
        os.dup2(os.open(output, os.O_WRONLY | os.O_CREAT), descriptor)
    sys.argv = command
    module, function = COMMANDS[command[0]]
    sys.exit(getattr(import_module(module), function)())


def _warm_up():
    gc.set_threshold(1_000_000)
    for module in ("tagtide.command.build", "tagtide.standalone.plugin", "scipy.special", "scipy.sparse", "agate"):
        import_module(module)
    with TemporaryDirectory() as scratch:
        folders = {"project-dir": PROJECT, "profiles-dir": PROJECT, "target-path": scratch, "log-path": scratch}
        options = [f"--{name}={folder}" for name, folder in folders.items()]
        import_module("dbt.cli.main").dbtRunner().invoke(["parse", "--log-level=none", "--no-write-json", *options])
    gc.freeze()


if os.environ.pop(IS_SERVER, None):
    _warm_up()

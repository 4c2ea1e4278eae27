"""Gathers Spark's Parquet into the work file that a DuckDB build would have left for publishing."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import duckdb
import yaml

from tagtide.errors import TagtideError
from tagtide.passwords import without_password
from tagtide.spark.storage import Storage
from tagtide.sql import connect, identifier, literal, parquet_scan
from tagtide.standalone.ending import Node
from tagtide.standalone.invocation import Invocation
from tagtide.standalone.workspace import Workspace

# How DuckDB defines each kind of model that holds no rows.
DEFINITIONS = {
    "view": "create view {name} as ({sql}\n)",
    "stored_macro": "create macro {name}({parameters}) as table ({sql}\n)",
}
FAILURE = "Could not gather Spark's tables, so nothing was published."


def assemble(models: list[Node], invocation: Invocation, workspace: Workspace, storage: Storage) -> None:
    defined = [model["name"] for model in models if model["materialized"] in DEFINITIONS]
    compiled = compile_for_duckdb(defined, invocation, workspace.folder / "compiled")
    fetched = workspace.folder / "fetched"
    try:
        with connect(temp_directory=str(workspace.folder / "spill")) as connection:
            connection.execute(f"attach {literal(workspace.warehouse)} as warehouse (storage_version 'v1.4.0')")
            connection.execute("use warehouse")
            for model in models:
                name = identifier(model["schema"], model["alias"])
                connection.execute(f"create schema if not exists {identifier(model['schema'])}")
                if definition := DEFINITIONS.get(model["materialized"]):
                    node = compiled[model["name"]]
                    parameters = node["config"]["meta"].get("parameters")
                    connection.execute(definition.format(name=name, parameters=parameters, sql=node["compiled_code"]))
                else:
                    # Spark numbers its files in the order of the model's rows, which lookups rely on.
                    files = sorted(
                        storage.fetch(f"{model['schema']}.db/{model['alias']}", fetched).glob("part-*.parquet")
                    )
                    connection.execute(f"create table {name} as from {parquet_scan(*files)}")
                    shutil.rmtree(fetched, ignore_errors=True)
    except duckdb.Error as error:
        raise TagtideError(f"{FAILURE}\n{error}") from error


def compile_for_duckdb(names: list[str], invocation: Invocation, folder: Path) -> dict[str, Any]:
    """The models' nodes by name, from a `dbt compile` of their own, as a process has one target."""
    # Spark's settings and the input's address may hold credentials, and any user can see a command line.
    variables = {name: value for name, value in invocation.variables.items() if not name.startswith("spark_")}
    if variables.get("input"):
        variables["input"] = without_password(str(variables["input"]))
    options = {
        "--project-dir": invocation.project,
        "--profiles-dir": invocation.project,
        "--target": "duckdb",
        "--target-path": folder,
        "--log-path": folder,
        "--vars": yaml.safe_dump(variables),
        "--select": " ".join(names),
        "--indirect-selection": "empty",
    }
    command = [sys.executable, "-c", "from dbt.cli.main import cli; cli()", "compile", "--write-json"]
    arguments = [f"{option}={value}" for option, value in options.items()]
    result = subprocess.run([*command, *arguments], capture_output=True, text=True, check=False)
    if result.returncode:
        raise TagtideError(f"{FAILURE}\n{result.stdout}{result.stderr}")
    nodes = json.loads((folder / "manifest.json").read_bytes())["nodes"].values()
    return {node["name"]: node for node in nodes if node["resource_type"] == "model"}

"""A standalone Spark master and its workers, all on 127.0.0.1."""

import os
import socket
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

LOOPBACK = "127.0.0.1"


@contextmanager
def standalone_cluster(workers: int, folder: Path) -> Iterator[str]:
    """Yields the master's URL. Workers and drivers keep trying it until it is up."""
    import pyspark

    home = Path(pyspark.__file__).parent
    environment = os.environ | {
        "SPARK_HOME": str(home),
        "SPARK_LOCAL_IP": LOOPBACK,
        "SPARK_MASTER_OPTS": "-Dspark.master.rest.enabled=false",
    }
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    url = f"spark://{LOOPBACK}:{port}"
    commands = [["master.Master", "--port", port]] + [
        ["worker.Worker", "--cores", 1, "--memory", "4g", "--work-dir", folder / f"worker-{number}", url]
        for number in range(workers)
    ]
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as running, (folder / "cluster.log").open("w") as log:
        for role, *options in commands:
            command = [home / "bin/spark-class", f"org.apache.spark.deploy.{role}", "--host", LOOPBACK]
            arguments = map(str, [*command, "--webui-port", 0, *options])
            process = subprocess.Popen(list(arguments), env=environment, stdout=log, stderr=log)
            running.enter_context(process)
            running.callback(process.terminate)
        yield url

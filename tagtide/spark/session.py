"""Starts the Spark session that dbt-spark then finds running."""

import os
import re
import sys
from pathlib import Path

from py4j.protocol import Py4JJavaError
from pyspark.errors import PySparkException, PySparkRuntimeError
from pyspark.logger import PySparkLogger
from pyspark.sql import SparkSession

from tagtide.errors import TagtideError
from tagtide.settings import Settings

LOOPBACK = "127.0.0.1"
LOG_SETTINGS = Path(__file__).with_name("log4j2.properties")

# `spark_conf` may change these.
DEFAULTS = {
    "spark.app.name": "Tagtide",
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.driver.defaultJavaOptions": f"-Dlog4j2.configurationFile={LOG_SETTINGS.as_uri()}",
    "spark.pyspark.python": os.environ.get("PYSPARK_PYTHON", sys.executable),
    # The kernels size their arrays for DuckDB's batches.
    "spark.sql.execution.arrow.maxRecordsPerBatch": "2048",
    # Joins on a popular key are split among tasks, even where that costs another shuffle.
    "spark.sql.adaptive.forceOptimizeSkewedJoin": "true",
    "spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes": "16m",
    "spark.sql.adaptive.advisoryPartitionSizeInBytes": "16m",
    # Parquet packs keys so tightly that a file's size says little about the work in it.
    "spark.sql.files.maxPartitionBytes": "16m",
    "spark.hadoop.parquet.block.size": str(16 * 2**20),
    "spark.sql.parquet.compression.codec": "zstd",
}

# Results depend on these, whatever the cluster's own defaults are.
FIXED = {
    "spark.sql.catalogImplementation": "in-memory",
    "spark.sql.session.timeZone": "UTC",
    "spark.sql.ansi.enabled": "false",
    "spark.sql.variable.substitute": "false",
    # DuckDB reads this one as a timestamp without a zone.
    "spark.sql.parquet.outputTimestampType": "INT96",
}


def start_session(settings: Settings, folder: Path, tables: str) -> SparkSession:
    master = settings.spark_master or "local[*]"
    memory = java_size(settings.memory_limit or "4GB")
    conf = DEFAULTS | {
        "spark.master": master,
        "spark.driver.memory": memory,
        # Spark's own 1 GB cannot hold the sample that the suggestions are fitted to.
        "spark.executor.memory": memory,
    }
    spill_folder = str(Path(settings.spill_folder or folder).expanduser().absolute())
    if "," not in spill_folder:  # Spark would take it for a list, and make each part.
        conf["spark.local.dir"] = spill_folder
    if re.match(rf"local|spark://(localhost|{re.escape(LOOPBACK)}):", master):
        os.environ["SPARK_LOCAL_IP"] = LOOPBACK
        conf |= {"spark.driver.bindAddress": LOOPBACK, "spark.driver.host": LOOPBACK}
    if settings.is_on_cluster and not settings.spark_storage:
        # The driver and the executors write into each other's folders, perhaps as different users.
        conf["spark.hadoop.fs.permissions.umask-mode"] = "000"
    conf |= (settings.spark_conf or {}) | FIXED | {"spark.sql.warehouse.dir": tables}
    os.environ["PYSPARK_PYTHON"] = conf.pop("spark.pyspark.python")
    PySparkLogger.getLogger("SQLQueryContextLogger").disabled = True  # It repeats each error as JSON.
    try:
        return SparkSession.builder.config(map=conf).getOrCreate()
    except PySparkRuntimeError:
        raise TagtideError("Java did not start Spark, which needs Java 17 or later. See `java -version`.") from None
    except (PySparkException, Py4JJavaError) as error:
        cause = str(getattr(error, "java_exception", error)).partition("\n")[0]
        raise TagtideError(f"Spark did not start. See spark_master and spark_conf. {cause}") from None


def java_size(size: str) -> str:
    number, unit = re.findall(r"([\d.]+) ?(.)", size.upper())[0]
    return f"{int(float(number) * 1024 ** 'MGT'.index(unit))}m"

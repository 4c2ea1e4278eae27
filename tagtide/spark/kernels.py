"""Ships the kernels to Spark's executors and registers them."""

from collections.abc import Callable
from pathlib import Path
from zipfile import ZipFile

import pyarrow as pa
from pyspark.sql import SparkSession
from pyspark.sql.functions import arrow_udf
from pyspark.sql.pandas.types import from_arrow_type

import python_udfs
from python_udfs.kernel import Kernel

PACKAGE = Path(python_udfs.__file__).parent


def register_kernels(session: SparkSession, folder: Path) -> None:
    archive = folder / "python_udfs.zip"
    with ZipFile(archive, "w") as files:
        for module in PACKAGE.rglob("*.py"):
            files.write(module, module.relative_to(PACKAGE.parent))
    session.sparkContext.addPyFile(str(archive))
    for kernel in python_udfs.all_kernels():
        function = arrow_udf(typed(kernel), from_arrow_type(kernel.returns))
        session.udf.register(kernel.name, function)


def typed(kernel: Kernel) -> Callable[..., pa.Array]:
    """Spark, unlike DuckDB, does not cast a function's arguments to the types that it declares."""

    def call(*columns: pa.Array) -> pa.Array:
        return kernel.function(*(column.cast(type_) for column, type_ in zip(columns, kernel.arguments, strict=True)))

    return call

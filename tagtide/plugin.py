"""The dbt-duckdb plugin that the package needs. It adds functions, and changes no setting."""

from collections.abc import Callable
from functools import wraps

import pyarrow as pa
import yaml
from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb.func import FunctionNullHandling, PythonUDFType

from python_udfs import all_kernels
from python_udfs.kernel import Kernel
from tagtide.errors import TagtideError
from tagtide.settings import ModelSettings
from tagtide.sql import Connection, literal


class Plugin(BasePlugin):
    def configure_connection(self, conn: Connection) -> None:
        for kernel in all_kernels():
            register(conn, kernel)
        conn.create_function("tagtide_setting_names", setting_names)
        conn.create_function("tagtide_settings_query", settings_query)


def setting_names() -> str:
    return " ".join(ModelSettings.model_fields)


def settings_query(values: str) -> str:
    """SQL for the settings as JSON, or SQL that fails and says why. An exception would show its traceback."""
    try:
        return literal(ModelSettings.checked(yaml.safe_load(values)).model_dump_json())
    except TagtideError as error:
        return f"error({literal(error)})"


def register(conn: Connection, kernel: Kernel) -> None:
    fields = [(str(place), type_) for place, type_ in enumerate([*kernel.arguments, kernel.returns])]
    *arguments, returns = conn.from_arrow(pa.schema(fields).empty_table()).types
    conn.create_function(
        kernel.name,
        unchunked(kernel.function),
        list(arguments),
        returns,
        type=PythonUDFType.ARROW,
        null_handling=FunctionNullHandling.SPECIAL,
    )


def unchunked(function: Callable[..., pa.Array]) -> Callable[..., pa.Array]:
    @wraps(function)
    def call(*columns: pa.ChunkedArray) -> pa.Array:
        return function(*(column.chunk(0) if column.num_chunks == 1 else column.combine_chunks() for column in columns))

    return call

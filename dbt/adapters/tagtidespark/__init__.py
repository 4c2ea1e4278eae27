"""Where dbt looks for the adapter of `type: tagtidespark`."""

from tagtide.spark import check_requirements
from tagtide.standalone.run import plain_errors

with plain_errors():
    check_requirements()

from tagtide.spark.adapter import Plugin

__all__ = ["Plugin"]

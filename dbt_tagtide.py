"""dbt imports every top-level module named dbt_*. dbt-spark has no plugins of its own, so this one starts Spark."""

from dbt.adapters.factory import FACTORY
from dbt.flags import get_flags
from dbt.plugins import dbtPlugin

OFFLINE_COMMANDS = ("clean", "deps", "list", "parse")


class StartSpark(dbtPlugin):
    def initialize(self) -> None:
        # By now dbt has loaded the adapter of the chosen target, and no other.
        if self.project_name == "tagtide" and "spark" in FACTORY.plugins and get_flags().WHICH not in OFFLINE_COMMANDS:
            from tagtide.dbt_bridge import open_build

            open_build().start_spark()


plugins = [StartSpark]

"""dbt imports every top-level module named dbt_*, and starts its plugins before it parses the project."""

from dbt.adapters.factory import FACTORY
from dbt.flags import get_flags
from dbt.plugins import dbtPlugin

OFFLINE_COMMANDS = ("clean", "deps", "list", "parse")


class Tagtide(dbtPlugin):
    def initialize(self) -> None:
        if self.project_name != "tagtide" or get_flags().WHICH in OFFLINE_COMMANDS:
            return
        from tagtide.dbt_bridge import check_settings, open_build

        check_settings()
        # dbt-spark has no plugins of its own. By now dbt has loaded the adapter of the chosen target, and no other.
        if "spark" in FACTORY.plugins:
            open_build().start_spark()


plugins = [Tagtide]

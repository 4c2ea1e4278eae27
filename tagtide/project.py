"""Where the dbt project is: inside the package once installed, and around it in a checkout."""

from pathlib import Path
from textwrap import dedent

PACKAGE = Path(__file__).resolve().parent
PROJECT = PACKAGE / "dbt" if (PACKAGE / "dbt").is_dir() else PACKAGE.parent


def describe_settings() -> str:
    """The `vars:` block as written, since its comments explain the settings."""
    block = (PROJECT / "dbt_project.yml").read_text("utf-8").partition("\nvars:\n")[2].partition("\nmodels:")[0]
    return dedent(block).strip()

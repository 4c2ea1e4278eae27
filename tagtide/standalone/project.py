"""The dbt project's folder, and the settings that it and a command give."""

from difflib import get_close_matches
from pathlib import Path
from textwrap import dedent
from typing import Any

import yaml

from tagtide.errors import TagtideError
from tagtide.publish import check_output
from tagtide.readers.parts import input_files
from tagtide.settings import Settings

PACKAGE = Path(__file__).resolve().parents[1]
# Inside the package once installed, and around it in a checkout.
PROJECT = PACKAGE / "dbt" if (PACKAGE / "dbt").is_dir() else PACKAGE.parent
# How like a setting's name a var must be to count as a slip of the finger.
SLIP = 0.85


def describe_settings() -> str:
    """The `vars:` block as written, since its comments explain the settings."""
    block = (PROJECT / "dbt_project.yml").read_text("utf-8").partition("\nvars:\n")[2].partition("\nmodels:")[0]
    return dedent(block).strip()


def load_settings(project: Path, overrides: dict[str, Any], *, allow_own_vars: bool = True) -> Settings:
    declared = yaml.safe_load((project / "dbt_project.yml").read_bytes())["vars"]
    declared |= declared.pop("tagtide", {})
    for name in sorted(overrides.keys() - declared.keys()):
        guesses = get_close_matches(name, Settings.model_fields, n=1, cutoff=SLIP if allow_own_vars else 0.6)
        if guesses or not allow_own_vars:
            raise TagtideError(
                f"There is no setting {name}.{''.join(f' Did you mean {guess}?' for guess in guesses)}"
                + " If it is a var of your own, declare it in dbt_project.yml." * allow_own_vars
            )
    return Settings.checked(
        {name: value for name, value in (declared | overrides).items() if name in Settings.model_fields}
    )


def check_files(settings: Settings) -> None:
    inputs = input_files(settings.input) if settings.input else []
    check_output(settings.output_path, inputs, settings.is_demo)

"""The rules for each setting. Defaults live in dbt_project.yml."""

from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import BeforeValidator, Field, StrictBool, ValidationError, model_validator
from pydantic_core import ErrorDetails

from tagtide.errors import TagtideError
from tagtide.publish import check_output
from tagtide.readers import ReadOptions
from tagtide.readers.files import find_files

# YAML reads `2020` and `2020-01-01` as a number and a date, though they may be a file name or a time.
Text = Annotated[str, BeforeValidator(str), Field(min_length=1)]
Month = Annotated[Text, Field(pattern=r"^\d{4}-(0[1-9]|1[0-2])$")]
Size = Annotated[Text, Field(pattern=r"(?i)^\d+(\.\d+)? ?[MGT]i?B$")]
# Strict, because models read the same values through var(), unconverted.
Count = Annotated[int, Field(strict=True, ge=1, le=1_000_000)]
Amount = Annotated[float, Field(strict=True, ge=0, allow_inf_nan=False)]
Fraction = Annotated[Amount, Field(le=1)]


class Settings(ReadOptions):
    input: Text | None
    output: Text | None
    requests: Text | None
    tag_aliases: Text | None
    tags_kept_apart: Text | None
    cleaning: Literal["careful", "paper", "none"]
    period: Literal["auto", "day", "week", "month", "quarter", "year"]
    min_resources: Count | None
    min_months: Count | None
    first_month: Month | None
    last_month: Month | None
    frame_months: Annotated[Count, Field(le=12)] | None
    min_pair_support: Amount | None
    method: Literal["ovl", "cf", "ncf", "rncf"]
    fitness_threshold: Fraction
    false_discovery_rate: Annotated[Fraction, Field(gt=0)]
    recommender: Literal["recent", "cosine", "pmi"]
    alpha: Amount
    top_k: Annotated[Count, Field(le=1000)]
    test_months: Count | None
    min_test_posts: Count
    kappa: Fraction
    neighbours: Count
    as_of: Text | None
    suggestion_model: Literal["blend", "long_term", "session", "combination", "lhkm"]
    max_tags_per_post: Count
    max_concepts_per_resource: Count
    memory_limit: Size | None
    spill_folder: Text | None
    spark_master: Text | None
    # These may hold credentials, so they stay out of build_info.
    spark_storage: Text | None = Field(exclude=True)
    spark_conf: dict[str, Text] | None = Field(exclude=True)
    evaluate: StrictBool

    @model_validator(mode="after")
    def window_runs_forward(self) -> Self:
        if self.first_month and self.last_month and self.first_month > self.last_month:
            raise ValueError(f"first_month ({self.first_month}) is after last_month ({self.last_month})")
        return self

    @property
    def is_demo(self) -> bool:
        return self.input is None

    @property
    def output_path(self) -> Path:
        return Path(self.output or ("demo.duckdb" if self.is_demo else "tagtide.duckdb")).expanduser().absolute()


def load_settings(project: Path, overrides: dict[str, Any]) -> Settings:
    defaults = yaml.safe_load((project / "dbt_project.yml").read_bytes())["vars"]
    if defaults["evaluate"] and "evaluate" not in overrides:
        raise TagtideError(
            "dbt ignores evaluate in dbt_project.yml. Leave it false, and use --vars '{evaluate: true}'."
        )
    try:
        return Settings.model_validate(defaults | overrides)
    except ValidationError as error:
        raise TagtideError("\n".join(map(explain, error.errors()))) from None


def check_files(settings: Settings) -> None:
    inputs = find_files(settings.input, "input") if settings.input else []
    check_output(settings.output_path, inputs, settings.is_demo)


def explain(error: ErrorDetails) -> str:
    problem = error["msg"].removeprefix("Value error, ").removeprefix("Input ")
    if not error["loc"]:
        return problem
    name = str(error["loc"][0])
    if error["type"] == "extra_forbidden":
        guesses = get_close_matches(name, Settings.model_fields, n=1)
        return f"There is no setting {name}." + "".join(f" Did you mean {guess}?" for guess in guesses)
    if error["type"] == "string_pattern_mismatch":
        problem = "should be a month as YYYY-MM" if name.endswith("month") else "should be a size such as 4GB"
    return f"The setting {name} is {error['input']!r}: {problem}."

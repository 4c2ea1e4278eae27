"""The rules for each setting. Defaults live in dbt_project.yml."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, StrictBool, ValidationError, field_serializer, model_validator
from pydantic_core import ErrorDetails

from tagtide.errors import TagtideError
from tagtide.passwords import without_password
from tagtide.readers.options import ReadOptions, TimeZone

# YAML reads `2020` and `2020-01-01` as a number and a date, though they may be a file name or a time.
Text = Annotated[str, BeforeValidator(str), Field(min_length=1)]
Month = Annotated[Text, Field(pattern=r"^\d{4}-(0[1-9]|1[0-2])$")]
Size = Annotated[Text, Field(pattern=r"(?i)^\d+(\.\d+)? ?[MGT]i?B$")]
# Strict, because models read the same values through var(), unconverted.
Count = Annotated[int, Field(strict=True, ge=1, le=1_000_000)]
Amount = Annotated[float, Field(strict=True, ge=0, allow_inf_nan=False)]
Fraction = Annotated[Amount, Field(le=1)]


class ModelSettings(BaseModel):
    """What the models read, in any project."""

    time_zone: TimeZone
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
    evaluate: StrictBool

    @model_validator(mode="after")
    def window_runs_forward(self) -> Self:
        if self.first_month and self.last_month and self.first_month > self.last_month:
            raise ValueError(f"first_month ({self.first_month}) is after last_month ({self.last_month})")
        return self

    @model_validator(mode="after")
    def months_are_counted_in_months(self) -> Self:
        if (self.min_months or self.frame_months) and self.period not in ("auto", "month"):
            raise ValueError(f"min_months and frame_months count months, so they cannot go with period {self.period}")
        return self

    @classmethod
    def checked(cls, values: dict[str, Any]) -> Self:
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise TagtideError("\n".join(map(explain, error.errors()))) from None


class Settings(ReadOptions, ModelSettings):
    """With the files and the engine, for the project on its own."""

    input: Text | None
    output: Text | None
    requests: Text | None
    tag_aliases: Text | None
    tags_kept_apart: Text | None
    tags_ignored: Text | None
    memory_limit: Size | None
    spill_folder: Text | None
    spark_master: Text | None
    # These may hold credentials, so they stay out of build_info.
    spark_storage: Text | None = Field(exclude=True)
    spark_conf: dict[str, Text] | None = Field(exclude=True)

    @field_serializer("input")
    def stored_without_password(self, address: str | None) -> str | None:
        return address and without_password(address)

    @model_validator(mode="after")
    def query_has_an_input(self) -> Self:
        if self.query and not self.input:
            raise ValueError("query needs an input: a file, or a database to run in")
        return self

    @property
    def is_demo(self) -> bool:
        return self.input is None

    @property
    def is_on_cluster(self) -> bool:
        return not (self.spark_master or "local").startswith("local")

    @property
    def output_path(self) -> Path:
        return Path(self.output or ("demo.duckdb" if self.is_demo else "tagtide.duckdb")).expanduser().absolute()


def explain(error: ErrorDetails) -> str:
    problem = error["msg"].removeprefix("Value error, ").removeprefix("Input ")
    if not error["loc"]:
        return problem
    name = str(error["loc"][0])
    if error["type"] == "string_pattern_mismatch":
        problem = "should be a month as YYYY-MM" if name.endswith("month") else "should be a size such as 4GB"
    return f"The setting {name} is {without_password(repr(error['input']))}: {problem}."

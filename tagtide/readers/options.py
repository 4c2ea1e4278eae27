"""The settings that say how to read a file."""

import codecs
from typing import Annotated, Literal

import duckdb
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator

from tagtide.sql import connect

Role = Literal["user", "resource", "tag", "tags", "timestamp", "title", "text"]
Position = Annotated[int, Field(strict=True, ge=1)]
Text = Annotated[str, Field(min_length=1)]


def _known_time_zone(time_zone: str) -> str:
    if time_zone != "UTC" and not _evaluates("1 from pg_timezone_names() where name = $1", time_zone):
        raise ValueError("not a time zone name, such as Europe/Madrid or America/New_York")
    return time_zone


TimeZone = Annotated[Text, AfterValidator(_known_time_zone)]


class ReadOptions(BaseModel):
    """What a file cannot say about itself. None leaves the choice to the reader."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    query: Text | None = None
    columns: dict[Role, Position | Text] | None = None
    tag_separator: Text | None = None
    encoding: Text | None = None
    date_format: Text | None = None
    time_zone: TimeZone = "UTC"

    @field_validator("columns")
    @classmethod
    def _one_tag_column(cls, columns: dict[Role, int | str] | None) -> dict[Role, int | str] | None:
        if columns and "tag" in columns and "tags" in columns:
            raise ValueError("name either tag (one a row) or tags (a list), not both")
        return columns

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, encoding: str | None) -> str | None:
        if encoding is None:
            return None
        try:
            "a".encode(encoding)
        except LookupError:
            raise ValueError("not a known encoding; try latin-1, cp1252 or utf-16") from None
        return "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding

    @field_validator("date_format")
    @classmethod
    def _full_date_format(cls, date_format: str | None) -> str | None:
        if date_format is None:
            return None
        # Without a year, strptime would put every row in 1900.
        has_year = "%y" in date_format.lower()
        if not (has_year and _evaluates("try_strptime('', $1)", date_format)):
            raise ValueError("not a strptime format with a year, such as '%d/%m/%Y %H:%M'")
        return date_format


def _evaluates(expression: str, value: str) -> bool:
    with connect() as connection:
        try:
            return bool(connection.execute(f"select {expression}", [value]).fetchall())
        except duckdb.InvalidInputException:
            return False

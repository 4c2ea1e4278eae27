"""The verdict on each row of a raw table: good, skipped or rejected."""

from tagtide.readers.database import column_types
from tagtide.readers.dates import implausibility, utc_timestamp
from tagtide.readers.table import RawTable, Source
from tagtide.readers.tag_lists import tag_list
from tagtide.sql import literal

MAX_TAG_LENGTH = 1000
MAX_ID_LENGTH = 10_000
MAX_TITLE_LENGTH = 1000
MAX_TEXT_LENGTH = 30_000
MAX_REJECTED_TEXT = 2000

# How databases, R and forums write a user who is gone, as an SQL list.
MISSING_USERS = r"('NULL', '\N', 'NA', 'NaN', '[deleted]')"


def typed_items(source: Source, table: RawTable, person: str | None = None) -> str:
    """Give a query of the table's items, trimmed and dated, leaving out blank rows.

    `timestamp` stays as the file has it, `moment` is its UTC time, and `tags` is always a list.
    """
    types = column_types(source.connection, table.query)

    def text(role: str) -> str:
        if role not in types:
            return "null::varchar"
        if types[role].startswith(("DOUBLE", "FLOAT", "DECIMAL")):
            # A missing value turns a data frame's whole numbers into floats.
            return f"""case when isfinite("{role}") then regexp_replace("{role}"::varchar, '[.]0+$', '') end"""
        return f'trimmed("{role}"::varchar)' if not types[role].endswith("INT") else f'"{role}"::varchar'

    column = "tags" if "tags" in types else "tag"
    if column not in types:
        tags = "[]::varchar[]"
    elif types[column].endswith("]"):
        tags = f"{column}::varchar[]"
    elif column == "tags" or source.options.tag_separator:
        tags = tag_list(source, table, f"{column}::varchar")
    else:
        tags = "[tag::varchar]"

    # Rejected rows are published, and a post's text never is.
    body, raw = (
        ("text::varchar", "'(not shown: it may hold the text of a post)'")
        if "text" in types
        else ("null::varchar", "raw")
    )
    user = literal(person) if person and "user" not in types else text("user")
    timestamp = {"VARCHAR": text("timestamp"), "DOUBLE": 'try_cast(floor("timestamp") as bigint)'}.get(
        types["timestamp"], '"timestamp"'
    )
    return f"""
        select
            * replace (case when "user" not in {MISSING_USERS} then "user" end as "user"),
            {utc_timestamp(source, table, types["timestamp"])} as moment
        from (
            select
                line, problem, {raw} as raw,
                {user} as "user",
                {text("resource")} as resource,
                list_filter(list_transform({tags}, lambda tag: trimmed(tag)), lambda tag: tag is not null) as tags,
                {timestamp} as "timestamp",
                left({text("title")}, {MAX_TITLE_LENGTH}) as title,
                nullif(left({body}, {MAX_TEXT_LENGTH}), '') as text,
                {text("prefix")} as prefix
            from ({table.query})
        )
        where problem is not null or resource is not null or "timestamp" is not null or len(tags) > 0
    """


def judged_rows(items: str) -> str:
    """Give a query with a row for each tag of each item. A rejected row has a `reason`; a skipped one has no tag."""
    tests = implausibility("moment", '"timestamp"::varchar')
    implausible = " ".join(f"when {test} then {literal(reason)}" for reason, test in tests.items())
    return f"""
        with items as (
            -- Checked before the list is split, which would copy a huge id once for each tag.
            select * replace (coalesce(problem, case
                when len(tags) > 0 and greatest(length(resource), length("user")) > {MAX_ID_LENGTH}
                    then 'id is longer than {MAX_ID_LENGTH} characters'
            end) as problem)
            from ({items})
        ),
        one_tag_a_row as (
            select
                * exclude (text),
                unnest(case when len(tags) > 0 and problem is null then tags else [null] end) as tag,
                -- Beside the first tag only.
                unnest([text]) as text
            from items
        ),
        judged as (
            select *, case
                when problem is not null then problem
                when tag is null then null
                when resource is null then 'no resource'
                when "timestamp" is null then 'no date'
                when moment is null then 'unreadable date'
                {implausible}
                when length(tag) > {MAX_TAG_LENGTH} then 'tag is longer than {MAX_TAG_LENGTH} characters'
            end as reason
            from one_tag_a_row
        )
        select
            "user", resource, tag, moment as "timestamp", title, text, line, reason,
            case when reason is not null then left(coalesce(
                case when problem is not null then raw end,
                to_json(struct_pack("user", resource, "timestamp" := judged."timestamp"::varchar, tag))::varchar
            ), {MAX_REJECTED_TEXT}) end as raw
        from judged
    """

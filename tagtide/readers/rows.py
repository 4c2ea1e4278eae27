"""The verdict on each row of a raw table: good, skipped or rejected."""

from tagtide.readers.dates import implausibility, utc_timestamp
from tagtide.readers.list_styles import NAMELESS
from tagtide.readers.names import MARKERS
from tagtide.readers.table import RawTable
from tagtide.readers.tag_lists import tag_column
from tagtide.readers.workbench import column_types, sql_list, unless_missing
from tagtide.sql import identifier, literal

MAX_TAG_LENGTH = 1000
MAX_ID_LENGTH = 10_000
MAX_TITLE_LENGTH = 1000
MAX_TEXT_LENGTH = 30_000
MAX_REJECTED_TEXT = 2000

ROUNDED = "id was rounded by a spreadsheet"
# Rejected rows are published, and a post's text never is.
WITHHELD = "'(not shown: it may hold the text of a post)'"


def is_rounded(cell: str) -> str:
    """Many ids become one 1.37E+18."""
    return rf"case when contains({cell}, '+') then regexp_full_match({cell}, '\d([.,]\d{{1,5}})?[eE]\+\d\d') end"


def typed_items(table: RawTable) -> tuple[str, str]:
    """Give a query of the table's items, trimmed and dated, leaving out blank rows, and words for how tags are split.

    `timestamp` stays as the file has it, `moment` is its UTC time, and `tags` is always a list.
    """
    types = column_types(table.source.connection, table.query)

    def trimmed(role: str) -> str:
        if role not in types:
            return "null::varchar"
        if types[role].startswith(("DOUBLE", "FLOAT", "DECIMAL")):
            # A missing value turns a data frame's whole numbers into floats.
            return f"""case when isfinite("{role}") then regexp_replace("{role}"::varchar, '[.]0+$', '') end"""
        return f'trimmed("{role}"::varchar)' if not types[role].endswith("INT") else f'"{role}"::varchar'

    def filled(role: str) -> str:
        return identifier(role) if types.get(role, "INT").endswith("INT") else unless_missing(identifier(role))

    cells, tags, words = tag_column(table, types)
    is_kept = f"not in ({sql_list(MARKERS)})" if "tags" in types else r"<> '\N'"
    if "is_skipped" in types:
        tags = f"case when is_skipped then [] else {tags} end"
    timestamp = {"VARCHAR": trimmed("timestamp"), "DOUBLE": 'try_cast(floor("timestamp") as bigint)'}.get(
        types["timestamp"], '"timestamp"'
    )
    query = f"""
        with trimmed_cells as (
            select
                file, line, problem, {WITHHELD if "text" in types else "raw"} as raw,
                {trimmed("user")} as "user", {trimmed("resource")} as resource, {trimmed("spare_id")} as spare_id,
                list_filter(list_transform({tags}, lambda tag: trimmed(tag)), lambda tag: tag {is_kept}) as tags,
                {timestamp} as "timestamp", {trimmed("title")} as title, {trimmed("prefix")} as prefix,
                {f"nullif(left(text::varchar, {MAX_TEXT_LENGTH}), '')" if "text" in types else "null::varchar"} as text
            from ({cells})
        )
        select
            * replace (
                {filled("user")} as "user",
                coalesce({filled("resource")}, {filled("spare_id")}) as resource,
                left({filled("title")}, {MAX_TITLE_LENGTH}) as title,
                {filled("text")} as text
            ),
            {utc_timestamp(table, types["timestamp"])} as moment
        from trimmed_cells
        where problem is not null or resource is not null or "timestamp" is not null or len(tags) > 0
    """
    return query, words


def judged_rows(items: str) -> str:
    """Give a query with a row for each tag of each item. A rejected row has a `reason`; a skipped one has no tag."""
    tests = implausibility("moment", '"timestamp"::varchar')
    implausible = " ".join(f"when {test} then {literal(reason)}" for reason, test in tests.items())
    return f"""
        with items as (
            -- Checked before the list is split, which would copy a huge id once for each tag.
            select *, coalesce(problem, case
                when coalesce(len(tags), 0) = 0 then null
                when greatest(length(resource), length("user")) > {MAX_ID_LENGTH}
                    then 'id is longer than {MAX_ID_LENGTH} characters'
                when {is_rounded("resource")} or {is_rounded('"user"')} then '{ROUNDED}'
                when list_contains(tags, {NAMELESS}) then 'tags are not text'
            end) as fault
            from ({items})
        ),
        one_tag_a_row as (
            select
                * exclude (text),
                unnest(case when len(tags) > 0 and fault is null then tags else [null] end) as tag,
                -- Beside the first tag only.
                unnest([text]) as text
            from items
        ),
        judged as (
            select *, case
                when fault is not null then fault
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
            case when reason is not null then file end as file,
            case when reason is not null then left(case
                when problem is not null then raw
                -- A line of prose that a broken quote let out may have as many commas as a row.
                when raw = {WITHHELD} and not regexp_matches(coalesce(judged."timestamp"::varchar, '0'), '\\d') then raw
                else to_json(struct_pack("user", resource, "timestamp" := judged."timestamp"::varchar, tag))::varchar
            end, {MAX_REJECTED_TEXT}) end as raw
        from judged
    """

"""Dates as people write them, into UTC. A date that names no zone is read in the connection's."""

import re
from datetime import UTC, datetime, timedelta
from itertools import product

from tagtide.errors import TagtideError
from tagtide.readers.database import fetch_row, reader_connection
from tagtide.readers.table import RawTable, Source
from tagtide.sql import Connection, literal

_ISO = r"\d{4}[-/]\d\d?[-/]\d\d?([T ]\d\d?:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d(:?\d\d)?)?)?"
_NUMBER = r"[+-]?\d+([.,]\d*)?"
_COMPACT = r"(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d(\d{4}|\d{6})?"
_YEAR_LAST = r"^(\d\d?)[-/.] ?(\d\d?)[-/.] ?\d{4}"

_DAYS = ["%Y-%m-%d", "%d-%b-%Y", "%d-%B-%Y", "%b-%d-%Y", "%B-%d-%Y"]
_ORDERS = {"dmY": "%d-%m-%Y", "mdY": "%m-%d-%Y"}
_CLOCKS = ["%H:%M:%S", "%H:%M", "%I:%M:%S %p", "%I:%M %p"]
# Rewrites of upper-case text, which leave few enough spellings to list.
_TIDYING = {
    r"^(MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*| AT |[\s\pZ]": " ",
    r"^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)": r"\1-\2-\3 \4:\5:",
    r"(\d)T(\d)": r"\1 \2",
    r"(:\d\d:\d\d)[.,]\d+": r"\1",
    r"^[ ,]*(\w+)[-/. ]+(\w+)[-/., ]+(\d+)[., ]*": r"\1-\2-\3 ",
    r"(:\d\d|M) *(UTC|GMT)? *([+-]\d\d:?(\d\d)?)$": r"\1 \3",
    r" *(Z|UTC|GMT)$": " +00",
    r" *([AP]M)\b": r" \1",
}

_EARLIEST = "timestamp '1000-01-01'"
_SECONDS_IN_A_YEAR = 365 * 86400


def use_time_zone(connection: Connection, time_zone: str) -> None:
    connection.execute(f"set TimeZone = {literal(time_zone)}")


def parse_time(text: str, time_zone: str) -> int:
    """Read one date, such as a setting's, as epoch seconds."""
    with reader_connection() as connection:
        use_time_zone(connection, time_zone)
        moment = _from_text("cell", None)
        (seconds,) = fetch_row(connection, f"select floor(epoch({moment})) from (select trimmed({literal(text)}) cell)")
    if seconds is None:
        raise TagtideError(f"{text!r} is not a date. Write it as 2024-03-31, or as 2024-03-31 18:30:00.")
    return int(seconds)


def utc_timestamp(source: Source, table: RawTable, type_name: str) -> str:
    """Give the SQL that turns the column `timestamp` into a UTC timestamp, or null if it is no date."""
    use_time_zone(source.connection, table.time_zone or source.options.time_zone)
    date_format = source.options.date_format
    if type_name.startswith(("TIMESTAMP", "DATE")):
        return _in_utc('try_cast("timestamp" as timestamptz)')
    if date_format:
        given = _in_utc(f'try_strptime("timestamp"::varchar, {literal(date_format)})::timestamptz')
        # The setting also settles the order for dates that differ from it in some detail, such as a time of day.
        order = _ORDERS.get("".join(re.findall("%-?([dmY])", date_format)))
        return f"""coalesce({given}, {_from_text('"timestamp"::varchar', order)})"""
    if type_name == "VARCHAR":
        return _from_text('"timestamp"', _day_order(source, table))
    # Plain epoch seconds are spared the trip through text.
    seconds = 'try_cast(trunc("timestamp") as bigint)'
    return f"""case
        when {seconds} between 100000000 and 9999999999 then make_timestamp({seconds} * 1000000)
        else {_from_text('"timestamp"::varchar', None)}
    end"""


def implausibility(moment: str) -> dict[str, str]:
    """Give, by reason, the SQL conditions under which a UTC timestamp cannot be when something was tagged."""
    # A day's slack covers any time zone.
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    return {
        "date is a placeholder (epoch zero)": f"{moment} between timestamp '1969-12-31' and timestamp '1970-01-02'",
        "date is before the year 1000": f"{moment} < {_EARLIEST}",
        "date is in the future": f"{moment} > timestamp '{tomorrow:%Y-%m-%d %H:%M}'",
    }


def _from_text(text: str, day_order: str | None) -> str:
    tidied = f"upper({text})"
    for pattern, replacement in _TIDYING.items():
        tidied = f"regexp_replace({tidied}, {literal(pattern)}, {literal(replacement)}, 'g')"
    days = [*_DAYS, day_order] if day_order else _DAYS
    formats = days + [f"{day} {clock}{zone}" for day, clock, zone in product(days, _CLOCKS, ["", " %z"])]
    parsed = f"try_strptime(trim({tidied}), [{', '.join(map(literal, formats))}])"
    # strptime takes 03/04/20 for a date in the year 3 or 20, which is no reading of it.
    moment = f"""case
        when regexp_full_match({text}, '{_ISO}') then try_cast({text} as timestamptz)
        when regexp_full_match({text}, '{_COMPACT}')
            then try_strptime(rpad({text}, 14, '0'), '%Y%m%d%H%M%S')::timestamptz
        when regexp_full_match({text}, '{_NUMBER}') then {from_epoch(text)}
        when {parsed} >= {_EARLIEST} then {parsed}
    end"""
    return _in_utc(moment)


def from_epoch(text: str) -> str:
    """Tell the unit by the size. Small numbers (a year, a spreadsheet's day count) are no epoch times."""
    number = f"try_cast(split_part(replace({text}, ',', '.'), '.', 1) as bigint)"
    return f"""try(make_timestamptz(case
        when {number} = 0 then 0
        when abs({number}) < {_SECONDS_IN_A_YEAR} then null
        when abs({number}) < 1e11 then {number} * 1000000
        when abs({number}) < 1e14 then {number} * 1000
        when abs({number}) < 1e17 then {number}
        else {number} // 1000
    end))"""


def _in_utc(moment: str) -> str:
    return f"make_timestamp(epoch_us({moment}))"


def _day_order(source: Source, table: RawTable) -> str | None:
    """Settle whether 03/04/2020 starts with the day or the month, by the file's other dates."""
    dates = f"""
        select line, cell, parts.first::int as first, parts.second::int as second
        from (
            select line, cell, regexp_extract(cell, '{_YEAR_LAST}', ['first', 'second']) as parts
            from (select line, trimmed("timestamp") as cell from ({table.query}))
            where regexp_matches(cell, '{_YEAR_LAST}')
        )
    """
    day_first, month_first, line, example = fetch_row(
        source.connection,
        f"""
        select
            bool_or(first between 13 and 31 and second <= 12),
            bool_or(second between 13 and 31 and first <= 12),
            min(line) filter (where first != second),
            min_by(cell, line) filter (where first != second)
        from ({dates})
        where first > 0 and second > 0 and least(first, second) <= 12 and greatest(first, second) <= 31
        """,
    )
    if example is not None and day_first == month_first:
        raise TagtideError(
            f"{source.path}: cannot tell whether {example!r} on line {line} starts with the day or the month.\n"
            "Set `date_format`, such as '%d/%m/%Y' or '%m/%d/%Y %H:%M'."
        )
    return _ORDERS["mdY" if month_first else "dmY"]

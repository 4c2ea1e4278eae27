"""Dates as people write them, into UTC. A date that names no zone is read in the connection's."""

import re
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from itertools import product
from typing import NamedTuple

from tagtide.errors import TagtideError
from tagtide.readers.advice import Doubt
from tagtide.readers.epochs import LEAST_SHARE, column_unit, from_epoch, recent_moment
from tagtide.readers.names import ZONES
from tagtide.readers.table import RawTable
from tagtide.readers.workbench import fetch_row, reader_connection, sql_list
from tagtide.sql import Connection, literal

_ISO = r"\d{4}[-/]\d\d?[-/]\d\d?([T ]\d\d?:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d(:?\d\d)?)?)?"
_NUMBER = r"[+-]?\d+([.,]\d*)?"
_COMPACT = r"(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d(\d{4}|\d{6})?"
_YEAR_LAST = r"^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d\b)"
_SLASHED = r"\d\d?/\d\d?/[12]\d{3}( \d\d?:\d\d(:\d\d)?)?"
_PLAIN = f"{_ISO}|{_COMPACT}|0"
_SECONDS = "recent seconds"
_OTHER = "(?s).*"

# %Y would also take two digits, so Jira's and Excel's 14-Mar-21 comes first.
_DAYS = ["%d-%b-%y", "%Y-%m-%d", "%Y-%b-%d", "%d-%b-%Y", "%d-%B-%Y", "%b-%d-%Y", "%B-%d-%Y"]
_ORDERS = {"dmY": "%d-%m-%Y", "mdY": "%m-%d-%Y", "dmy": "%d-%m-%y", "mdy": "%m-%d-%y", "ymd": "%y-%m-%d"}
_CLOCKS = ["%H:%M:%S", "%H:%M", "%I:%M:%S %p", "%I:%M %p"]
# Rewrites of upper-case text, which leave few enough spellings to list.
_TIDYING = {
    r"^(MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*| AT |[\s\pZ]": " ",
    r" +\(.*\)$": "",
    # Twitter and C put the year after the time.
    r"^ *(\w+ +\d+) (\d+:[\d:]+)( \S+)? (\d{4})$": r"\1 \4 \2\3",
    r"^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)": r"\1-\2-\3 \4:\5:",
    r"(\d)T(\d)": r"\1 \2",
    r"(:\d\d:\d\d)[.,]\d+": r"\1",
    r"^[ ,]*(\w+)[-/. ]+(\w+)[-/., ]+(\d+)[., ]*": r"\1-\2-\3 ",
    r"(:\d\d|M) *(UTC|GMT)? *([+-]\d\d:?(\d\d)?)$": r"\1 \3",
    r" *(Z|UTC|GMT)$": " +00",
    r" *([AP]M)\b": r" \1",
}

# A data frame with a missing value writes 2020 as 2020.0, and MySQL writes it as 2020-00-00.
_YEAR_OR_MONTH_NUMBER = r"(1\d{3}|20\d\d|(19|20)\d\d(0[1-9]|1[0-2]))([.,]0+)?"
_MONTHS = ["%Y-%m", "%m-%Y", "%b-%Y", "%B-%Y", "%Y-%b", "%Y-%B"]
_MONTH_TIDYING = {
    r"(-00)+$|[.,]0+$": "",
    r"^(\d{4})$": r"\1-01",
    r"^(\d{4})M?(\d\d)$": r"\1-\2",
    r"SEPT\b": "SEP",
    r"[-/.,\s\pZ]+": "-",
}
# Forms with two readings: the doubt, and a `date_format` that settles it.
_AMBIGUOUS = {
    r"(1\d|20)\d\d[.,]\d*[1-9]\d*": ("ends in a month or in a fraction of the year", "%Y.%m"),
    r"\pL{3,9}[-/. ']+\d\d": ("ends in a year or in a day", "%b-%y"),
    r"\d\d?[-/]\d\d": ("starts or ends with its year", "%m/%y"),
    "|".join(rf"\d\d{year:02}[-/]{(year + 1) % 100:02}" for year in range(100)): ("is a month or two years", "%Y-%m"),
}

_EARLIEST = "timestamp '1000-01-01'"


class _Form(NamedTuple):
    """How many cells are written in one way, and the first of them."""

    cells: int = 0
    line: int = 0
    example: str = ""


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


def utc_timestamp(table: RawTable, type_name: str) -> str:
    """Give the SQL that turns the column `timestamp` into a UTC timestamp, or null if it is no date."""
    source = table.source
    use_time_zone(source.connection, table.service.time_zone or source.options.time_zone)
    date_format = source.options.date_format
    if type_name.startswith(("TIMESTAMP", "DATE")):
        return _in_utc('try_cast("timestamp" as timestamptz)')
    text = '"timestamp"::varchar'
    forms = _count_forms(table, type_name)
    numbers = forms[_NUMBER].cells + forms[_SECONDS].cells
    has_epochs = numbers > forms[_PLAIN].cells
    has_other_units = has_epochs and forms[_NUMBER].cells >= LEAST_SHARE * numbers
    unit, is_mixed = column_unit(source.connection, _cells(table)) if has_other_units else (1, True)
    if date_format:
        given = _in_utc(f"try_strptime({text}, {literal(date_format)})::timestamptz")
        # The setting also settles the order for dates that differ from it in some detail, such as a time of day.
        order = _ORDERS.get("".join(re.findall("%-?([dmYy])", date_format)))
        moment = f"coalesce({given}, {_from_text(text, order, unit, is_mixed)})"
    else:
        _check_one_reading(table, forms, is_text=type_name == "VARCHAR")
        moment = _from_text(text, _day_order(table, forms) if forms[_OTHER].cells else None, unit, is_mixed)
    if has_epochs and not date_format:
        moment = f"coalesce({recent_moment(type_name, unit)}, {moment})"
    # Among epoch times or day counts, 1349 is no year.
    has_years = forms[_YEAR_OR_MONTH_NUMBER].cells > 2 * numbers
    start = _in_utc(f"{_month_start(text, has_years)}::timestamptz")
    return f"coalesce({moment}, {start})"


def implausibility(moment: str, text: str | None = None) -> dict[str, str]:
    """Give, by reason, the SQL conditions under which a UTC timestamp cannot be when something was tagged.

    `text` is the date as written: the year 1970 is no placeholder.
    """
    is_placeholder = f"{moment} between timestamp '1969-12-31' and timestamp '1970-01-02'"
    if text:
        is_placeholder = f"case when {is_placeholder} then {_month_start(text, has_years=True)} is null end"
    # A day's slack covers any time zone.
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    return {
        "date is a placeholder (epoch zero)": is_placeholder,
        "date is before the year 1000": f"{moment} < {_EARLIEST}",
        "date is in the future": f"{moment} > timestamp '{tomorrow:%Y-%m-%d %H:%M}'",
    }


def _rewritten(text: str, rewrites: dict[str, str]) -> str:
    text = f"upper({text})"
    for pattern, replacement in rewrites.items():
        text = f"regexp_replace({text}, {literal(pattern)}, {literal(replacement)}, 'g')"
    return text


def _month_start(text: str, has_years: bool) -> str:
    """Give the first midnight of a year or a month. Bare numbers are read only if `has_years`."""
    parsed = f"try_strptime({_rewritten(text, _MONTH_TIDYING)}, [{sql_list(_MONTHS)}])"
    return rf"""case
        when {has_years} and regexp_full_match({text}, '{_YEAR_OR_MONTH_NUMBER}') then {parsed}
        when regexp_full_match({text}, '\d{{4,}}([.,]\d*)?') then null
        when {parsed} >= {_EARLIEST} then {parsed}
    end"""


def _from_text(text: str, day_order: str | None, unit: int = 1, is_mixed: bool = True) -> str:
    zoned = f"upper({text})"
    for zone, hours in ZONES.items():
        zoned = f"replace({zoned}, ' {zone}', ' {hours:+03}')"
    days = [day_order, *_DAYS] if day_order else _DAYS
    times = [f"{day} {clock}" for day, clock in product(days, _CLOCKS)]
    # In one call, a date with no zone would get the offset of the row before it.
    parsed = f"""coalesce(
        try_strptime(tidy, [{sql_list(days + times)}])::timestamptz,
        try_strptime(tidy, [{sql_list([f"{time} %z" for time in times])}]))"""
    # Lambdas name a value, so that it is computed once.
    parsed = f"list_transform([trim({_rewritten(zoned, _TIDYING)})], lambda tidy: {parsed})"
    # What spreadsheets write is spared the tidying.
    slashed = [f"{(day_order or '%d').replace('-', '/')}{clock}" for clock in ("", " %H:%M", " %H:%M:%S")]
    # strptime takes 03/04/20 for a date in the year 3 or 20, which is no reading of it.
    moment = f"""case
        when regexp_full_match({text}, '{_ISO}') then try_cast({text} as timestamptz)
        when {unit == 1} and regexp_full_match({text}, '{_COMPACT}')
            then try_strptime(rpad({text}, 14, '0'), '%Y%m%d%H%M%S')::timestamptz
        when regexp_full_match({text}, '{_NUMBER}') then {from_epoch(text, unit, is_mixed)}
        when {"%Y" in slashed[0]} and regexp_full_match({text}, '{_SLASHED}')
            then try_strptime({text}, [{sql_list(slashed)}])::timestamptz
        else list_filter({parsed}, lambda moment: moment >= {_EARLIEST})[1]
    end"""
    return _in_utc(moment)


def _in_utc(moment: str) -> str:
    return f"make_timestamp(epoch_us({moment}))"


def _cells(table: RawTable) -> str:
    return f'select line, trimmed("timestamp"::varchar) as cell from ({table.query})'


def _count_forms(table: RawTable, type_name: str) -> defaultdict[str, _Form]:
    """Count the filled cells by the first pattern that they match. Most dates match the first, or are seconds."""
    patterns = [_PLAIN, _YEAR_OR_MONTH_NUMBER, *_AMBIGUOUS, _NUMBER, _OTHER]
    cases = (f"when regexp_full_match(cell, {literal(form)}) then {index}" for index, form in enumerate(patterns))
    query = f"""
        select case when cell = '' then -1 {" ".join(cases)} end as form, count(*), min(line), min_by(cell, line)
        from (
            select line, if({recent_moment(type_name, unit=1)} is null, trimmed("timestamp"::varchar), '') as cell
            from ({table.query})
        )
        where cell is not null
        group by form
    """
    counts = table.source.connection.execute(query).fetchall()
    return defaultdict(_Form, {[*patterns, _SECONDS][index]: _Form(*count) for index, *count in counts})


def _check_one_reading(table: RawTable, forms: defaultdict[str, _Form], is_text: bool) -> None:
    """Stop if most dates have two readings. A few among clear ones are only rejected rows."""
    cells = sum(form.cells for form in forms.values())
    for pattern, (doubt, date_format) in _AMBIGUOUS.items():
        if (form := forms[pattern]).cells > cells / 2:
            setting = f", or set `date_format`, such as '{date_format}'" if is_text else ""
            raise Doubt(
                f"{table.source.label}: cannot tell whether {form.example!r} on line {form.line} {doubt}.\n"
                f"Write years as 2020 and months as 2020-03{setting}.",
                **({"date_format": date_format} if is_text else {}),
            )


def _day_order(table: RawTable, forms: defaultdict[str, _Form]) -> str:
    """Settle whether 03/04/2020 starts with the day or the month, by the file's other dates."""
    query = f"""
        select
            bool_or(first between 13 and 31), bool_or(second between 13 and 31), count_if(length(year) = 2),
            min(line) filter (where first != second or length(year) = 2),
            min_by(cell, line) filter (where first != second or length(year) = 2)
        from (
            select line, cell, parts.first::int as first, parts.second::int as second, parts.year
            from (
                select line, cell, regexp_extract(cell, '{_YEAR_LAST}', ['first', 'second', 'year']) as parts
                from ({_cells(table)}) where regexp_matches(cell, '{_YEAR_LAST}')
            )
        )
        where first > 0 and second > 0 and least(first, second) <= 12 and greatest(first, second) <= 31
    """
    connection = table.source.connection
    day_first, month_first, short_years, line, example = fetch_row(connection, query)
    is_short = (short_years or 0) > sum(form.cells for form in forms.values()) / 2
    if short_years and not is_short:  # A few are only rejected rows, and settle nothing.
        day_first, month_first, _, line, example = fetch_row(connection, query + " and length(year) = 4")
    if example is None or (day_first != month_first and not is_short):
        return _ORDERS["mdY" if month_first else "dmY"]

    doubt = "starts with the day, the month or the year" if is_short else "starts with the day or the month"
    # Slashes are mostly American.
    order = "%m/%d/" if month_first or (not day_first and "/" in example) else "%d/%m/"
    raise Doubt(
        f"{table.source.label}: cannot tell whether {example!r} on line {line} {doubt}.\n"
        "Set `date_format`, such as '%d/%m/%Y' (day first) or '%m/%d/%Y' (month first). Two-digit years are %y.",
        **({} if day_first and month_first else {"date_format": order + ("%y" if is_short else "%Y")}),
    )

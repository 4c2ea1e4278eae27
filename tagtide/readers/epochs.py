"""Numbers of seconds, milliseconds, microseconds or nanoseconds since 1970."""

from tagtide.sql import Connection

_SECONDS_IN_A_YEAR = 365 * 86400
_MILLISECONDS_IN_A_DAY = 86_400_000
# A unit counts as the column's from this share of its numbers.
LEAST_SHARE = 0.1


def from_epoch(text: str, unit: int = 1, is_mixed: bool = True) -> str:
    """Give the SQL for a number's moment. `unit` is the column's, in ticks a second.

    A number too large for it has its own unit. So does one that is a recent date in a coarser unit, if `is_mixed`.
    Small numbers (a year, a spreadsheet's day count) are no epoch times.
    """
    number = _whole(text)
    own = _own_unit(number)
    ticks = (
        own
        if unit == 1
        else f"greatest({own}, case when {is_mixed} and {_is_recent(number, own)} then 1 else {unit} end)"
    )
    return f"""try(make_timestamptz(case
        when {number} = 0 then 0
        when abs({number}) < {_SECONDS_IN_A_YEAR} then null
        when {ticks} <= 1000000 then {number} * (1000000 // {ticks})
        else {number} // 1000
    end))"""


def column_unit(connection: Connection, cells: str) -> tuple[int, bool]:
    """Give the unit of a query's `cell`, and whether it mixes in coarser ones, as bookmark files do.

    Near 1970 a number's size says nothing of its unit, so the column's other numbers decide.
    """
    own = _own_unit("number")
    is_midnight = f"abs(number) > 1e10 and number % {_MILLISECONDS_IN_A_DAY} = 0"
    query = f"""
        select
            greatest({own}, case when {is_midnight} then 1000 end) as unit,
            count(*), count_if({_is_recent("number", "unit")}), count_if(number / unit < 20 * {_SECONDS_IN_A_YEAR})
        from (select {_whole("cell")} as number from ({cells}))
        where number not between -{_SECONDS_IN_A_YEAR} and {_SECONDS_IN_A_YEAR} and number > -9e18
        group by unit order by unit
    """
    units = connection.execute(query).fetchall()
    total = sum(count for _, count, _, _ in units)
    unit, _, _, old = max((row for row in units if row[1] >= LEAST_SHARE * total), default=(1, 0, 0, 0))
    return unit, sum(recent for coarser, _, recent, _ in units if coarser < unit) > old


def recent_moment(type_name: str, unit: int) -> str:
    """Give quick SQL for `timestamp` in UTC if it is a plain number of `unit` since 1973, and else for null."""
    number = 'try_cast(trunc("timestamp") as bigint)'
    if type_name == "VARCHAR":
        number = r"""case when regexp_full_match("timestamp", '\d{9,18}') then "timestamp"::bigint end"""
    micros = f"{number} * {10**6 // unit}" if unit <= 10**6 else f"{number} // 1000"
    return f"case when {number} between {10**8 * unit} and {4 * 10**9 * unit} then make_timestamp({micros}) end"


def _whole(text: str) -> str:
    """Most numbers are spared the search for a fraction."""
    return f"""coalesce(
        try_cast(case when not contains({text}, '.') then {text} end as bigint),
        try_cast(split_part(replace({text}, ',', '.'), '.', 1) as bigint))"""


def _own_unit(number: str) -> str:
    limits = " ".join(f"when abs({number}) < {10 ** (11 + power)} then {10**power}" for power in (0, 3, 6))
    return f"(case {limits} else {10**9} end)"


def _is_recent(number: str, unit: str) -> str:
    return f"{number} / {unit} between 1e8 and epoch(now()) + 86400"

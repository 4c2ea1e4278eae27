"""When each column of a series was. A period with no data has no column."""

from typing import NamedTuple

import numpy as np

from python_udfs.regression import Integers

MONTHS_A_YEAR = 12
DAYS_A_YEAR = 365
DAYS_A_WEEK = 7


class Calendar(NamedTuple):
    # Each period's first day, counted from 1970.
    days: Integers
    periods_per_year: int
    # How many periods count as lately, and how many as only a moment.
    recent: int
    brief: int

    @property
    def months(self) -> Integers:
        return month_of(self.days)


def month_of(days: Integers) -> Integers:
    """Counted from January 1970."""
    return days.astype("datetime64[D]").astype("datetime64[M]").astype(np.int64)

"""Calendars, and the kernels' arguments for series in them."""

import numpy as np
import pyarrow as pa

from python_udfs.findings import SUBJECT, TIMELINE
from python_udfs.significance.calendar import Calendar

SITE_VOTES = 5000


def first_days(months):
    return (np.datetime64("2020-01") + months).astype("datetime64[D]").astype(int)


CALENDARS = {
    "day": Calendar(np.arange(18000, 18045), 365, 12, 3),
    "week": Calendar(18000 + 7 * np.arange(13), 52, 6, 3),
    "three years of weeks": Calendar(18000 + 7 * np.arange(160), 52, 12, 3),
    "month": Calendar(first_days(np.arange(48)), 12, 12, 3),
    "months with a pause": Calendar(first_days(np.r_[0:20, 37:65]), 12, 12, 3),
    "quarter": Calendar(first_days(3 * np.arange(20)), 4, 10, 3),
    "year": Calendar(first_days(12 * np.arange(6)), 1, 3, 1),
}


def kernel_arguments(period, votes, *tags):
    """Subjects and timelines. With the votes of two tags, the rows are pairs."""
    days, *spans = CALENDARS[period]
    baselines = tags or [np.full(votes.shape, SITE_VOTES)] * 2
    subjects = [
        (*([(number, count) for number, count in enumerate(row.tolist(), 1) if count] for row in rows), bool(tags), 1)
        for rows in zip(votes, *baselines, strict=True)
    ]
    timeline = ([(day, SITE_VOTES, 1) for day in days.tolist()], *spans)
    return pa.array(subjects, SUBJECT), pa.array([timeline] * len(votes), TIMELINE)

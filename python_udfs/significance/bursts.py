"""Did the rate surge for a while, once?"""

import numpy as np

from python_udfs.regression import YEAR, Floats, Integers
from python_udfs.significance.counts import (
    Evidence,
    Flags,
    Series,
    binomial_z,
    month_to_month_noise,
    rate,
    upper_tail,
)

BURST_RATIO = 2


def kleinberg_states(votes: Floats, baseline: Floats) -> Flags:
    """The months in the raised state of Kleinberg's two-state model, by the Viterbi algorithm.

    The raised state has twice the series' mean rate, and entering it costs ln(months).
    """
    months, entry = votes.shape[1], np.log(votes.shape[1])
    expected = baseline * rate(votes, baseline)[:, None]
    # lead[m] becomes how far the best path that is raised in month m beats the best that is not.
    lead = np.ascontiguousarray((votes * np.log(BURST_RATIO) - expected * (BURST_RATIO - 1)).T)
    lead[0] -= entry
    for month in range(1, months):
        lead[month] += np.clip(lead[month - 1], -entry, 0)
    raised = lead > 0
    for month in range(months - 2, -1, -1):
        raised[month] |= raised[month + 1] & (lead[month] > -entry)
    return raised.T


def runs(flags: Flags) -> tuple[Integers, Integers, Integers]:
    """The row, first column and last column of each run of true values."""
    rows, edges = np.nonzero(np.diff(flags, axis=1, prepend=False, append=False))
    return rows[::2], edges[::2], edges[1::2] - 1


def burst_evidence(series: Series, max_p: float) -> Evidence:
    """Each raised run against the calm months of the year before it and the year after."""
    calm = ~kleinberg_states(series.votes, series.site)
    lively = np.flatnonzero(~calm.all(1))
    votes, baseline, calm = series.votes[lively], series.site[lively], calm[lively]
    # The model assumes Poisson noise, so it takes the peaks of a noisier series for bursts until that is scaled down.
    noise = np.maximum(month_to_month_noise(votes * calm, baseline * calm)[0], 1)
    raised = kleinberg_states(votes / noise[:, None], baseline)
    rows, first, last = runs(raised)
    votes, baseline, calm = votes[rows], baseline[rows], ~raised[rows]
    months, length = np.arange(votes.shape[1]), last - first + 1

    def span(start: Integers, end: Integers) -> Flags:
        return (months >= start[:, None]) & (months <= end[:, None])

    def rate_in(chosen: Flags) -> Floats:
        return rate(votes * chosen, baseline * chosen)

    inside = span(first, last)
    earlier, later = span(first - YEAR, first - 1) & calm, span(last + 1, last + YEAR) & calm
    height, floor = rate_in(inside), rate_in(earlier | later)
    # A step or a slope is low on one side only, and a season is high again a year away.
    stands_out = height >= BURST_RATIO * np.maximum(rate_in(earlier), rate_in(later))
    echo = np.maximum(rate_in(span(first - YEAR, last - YEAR)), rate_in(span(first + YEAR, last + YEAR)))
    is_one_off = (echo < (height + floor) / 2) | (length > YEAR // 2)

    compared, weight = inside | earlier | later, (baseline * inside).sum(1)
    hits = (votes * inside).sum(1)
    z = binomial_z(hits, (votes * compared).sum(1), rate_in(compared) * weight) * (stands_out & is_one_off)
    p_value, z = upper_tail(z, np.ones_like(z), *month_to_month_noise(votes * calm, baseline * calm))
    # The run was picked from all spans. Those of length L share 1 / (L (L + 1)) of the error, which sums to 1.
    p_value *= len(months) * length * (length + 1)
    return Evidence(lively[rows], p_value, z, hits, floor * weight, first, last)

"""Did the rate surge for a while, once?"""

import numpy as np

from python_udfs.regression import Floats, Integers
from python_udfs.significance.calendar import DAYS_A_WEEK, DAYS_A_YEAR, Calendar
from python_udfs.significance.counts import Evidence, Flags, Series, rate, ratio, step_noise, two_rates_z, upper_tail

BURST_RATIO = 2
LEAP_RATIO = 4
# In multiples of the recent periods. What came before that, and stayed, is only a trend.
OLDEST_ARRIVAL = 3
# To have begun, or ended, a burst must be this many standard errors above more than a moment on that side.
CLEAR_EDGE = 2


def usual_rate(votes: Floats, baseline: Floats) -> Floats:
    """The mean rate. What came and stayed has lifted its own mean, and so gets half."""
    mean, edge = rate(votes, baseline), max(votes.shape[1] // 8, 1)
    at_first, at_last = (rate(votes[:, part], baseline[:, part]) for part in (slice(2 * edge), slice(-edge, None)))
    return np.where((at_first < mean / LEAP_RATIO) & (at_last > mean), mean / BURST_RATIO, mean)


def kleinberg_states(votes: Floats, baseline: Floats) -> Flags:
    """The periods in the raised state of Kleinberg's two-state model, by the Viterbi algorithm.

    The raised state has twice the usual rate, and entering it costs ln(periods).
    """
    periods, entry = votes.shape[1], np.log(votes.shape[1])
    expected = baseline * usual_rate(votes, baseline)[:, None]
    # lead[m] becomes how far the best path that is raised in period m beats the best that is not.
    lead = np.ascontiguousarray((votes * np.log(BURST_RATIO) - expected * (BURST_RATIO - 1)).T)
    lead[0] -= entry
    for period in range(1, periods):
        lead[period] += np.clip(lead[period - 1], -entry, 0)
    raised = lead > 0
    for period in range(periods - 2, -1, -1):
        raised[period] |= raised[period + 1] & (lead[period] > -entry)
    return raised.T


def runs(flags: Flags) -> tuple[Integers, Integers, Integers]:
    """The row, first column and last column of each run of true values."""
    rows, edges = np.nonzero(np.diff(flags, axis=1, prepend=False, append=False))
    return rows[::2], edges[::2], edges[1::2] - 1


def burst_evidence(series: Series, calendar: Calendar, max_p: float) -> Evidence:
    """Each raised run against the calm periods shortly before and after it."""
    calm = ~kleinberg_states(series.votes, series.site)
    lively = np.flatnonzero(~calm.all(1))
    votes, baseline, calm = series.votes[lively], series.site[lively], calm[lively]
    # The model assumes Poisson noise, so it takes the peaks of a noisier series for bursts until that is scaled down.
    noise = np.maximum(step_noise(votes * calm, baseline * calm)[0], 1)
    raised = kleinberg_states(votes / noise[:, None], baseline)
    rows, first, last = runs(raised)
    votes, baseline, calm = votes[rows], baseline[rows], ~raised[rows]
    periods, days = np.arange(votes.shape[1]), calendar.days

    def span(start: Integers, end: Integers, places: Integers = periods) -> Flags:
        return (places >= start[:, None]) & (places <= end[:, None])

    def rate_in(chosen: Flags) -> Floats:
        return rate(votes * chosen, baseline * chosen)

    # The model takes in any trickle above the usual rate, so trim the run to near the rate that its typical vote saw.
    run = span(first, last)
    rates = ratio(votes, baseline) * run
    is_high = rates >= rate(rates * votes, votes * run)[:, None] / LEAP_RATIO
    first, last = is_high.argmax(1), periods[-1] - is_high[:, ::-1].argmax(1)
    calm |= run & ~span(first, last)

    def is_clear_of(side: Flags) -> Flags:
        z = two_rates_z(votes, baseline, span(first, last), side) / np.sqrt(noise[rows])
        return (z >= CLEAR_EDGE) & (side.sum(1) >= np.minimum(last - first + 1, calendar.brief))

    earlier, later = span(first - calendar.recent, first - 1) & calm, span(last + 1, last + calendar.recent) & calm
    has_begun, has_ended = is_clear_of(earlier), is_clear_of(later)
    is_running = ~has_ended & (last + calendar.brief >= periods[-1])
    last, later = np.where(is_running, periods[-1], last), later & ~is_running[:, None]

    inside, length = span(first, last), last - first + 1
    height, floor = rate_in(inside), rate_in(earlier | later)
    # A step or a slope is low on one side only, and a season is high again a year away.
    stands_out = height >= BURST_RATIO * np.maximum(rate_in(earlier), rate_in(later))
    # Any slope doubles in time, so a long run must have begun with a leap.
    opening = rate_in(span(first, first + calendar.recent - 1))
    stands_out &= (length <= calendar.recent) | (opening >= LEAP_RATIO * rate_in(earlier))
    slack = DAYS_A_WEEK // 2
    echoes = (span(days[first] + away - slack, days[last] + away + slack, days) for away in (-DAYS_A_YEAR, DAYS_A_YEAR))
    is_one_off = (np.maximum(*map(rate_in, echoes)) < (height + floor) / 2) | (length > calendar.periods_per_year / 2)

    is_news = is_running & (length <= OLDEST_ARRIVAL * calendar.recent)
    is_burst = has_begun & (has_ended | is_news) & stands_out & is_one_off
    z = two_rates_z(votes, baseline, inside, earlier | later) * is_burst
    p_value, z = upper_tail(z, np.ones_like(z), *step_noise(votes * calm, baseline * calm))
    # The run was picked from all spans. Those of length L share 1 / (L (L + 1)) of the error, which sums to 1.
    p_value *= len(periods) * length * (length + 1)
    hits, expected = (votes * inside).sum(1), floor * (baseline * inside).sum(1)
    return Evidence(lively[rows], p_value, z, hits, expected, first, last, inside.astype(np.int8) - (earlier | later))

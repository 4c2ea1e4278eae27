"""Is a pair's finding only one of its tags rising or falling?"""

import numpy as np

from python_udfs.regression import Floats, Integers
from python_udfs.significance.counts import Evidence, Series, rate, ratio, two_rates_z

# A finding is explained if it keeps less than this part of its evidence once its tags' own moves are allowed for.
MIN_KEPT = 0.5
# In standard errors.
CLEAR_MOVE = 2
NEITHER, FIRST_TAG, SECOND_TAG = range(3)


def explain(found: Evidence, series: Series, baseline: Floats, a: Floats, b: Floats) -> tuple[Integers, Floats]:
    """Which tag accounts for each finding, and the p-value of those that neither does.

    A relationship has changed only if the pair's part of each tag's votes has, and so have the odds of the two
    meeting. The first two allow for one tag moving, and the third for both. Arrays have one row a finding.
    """
    from scipy.special import ndtr, ndtri

    votes, site = series.votes, series.site
    these, those = found.sides > 0, found.sides < 0

    def z_against(due: Floats, seen: Floats = votes) -> Floats:
        return two_rates_z(seen, due, these, those)

    def part_of(tag: Floats) -> Floats:
        """The root of the likelihood ratio of the two-by-two table."""
        z = z_against(tag)
        return np.sign(z) * np.hypot(z, z_against(tag, np.maximum(tag - votes, 0)))

    def gain(counts: Floats) -> Floats:
        return rate(counts * these, site * these) - rate(counts * those, site * those)

    def own_move(tag: Floats) -> Floats:
        """The tag's gain or loss, relative to its own size."""
        return ratio(np.abs(gain(tag)), sum(rate(tag * side, site * side) for side in (these, those))).round(6)

    # One vote more keeps the odds finite where a tag is never used without the other.
    alone_a, alone_b = (np.maximum(tag - votes, 0) + ratio(site, site.sum(1, keepdims=True)) for tag in (a, b))
    in_a, in_b, in_odds = np.sign(found.z) * [part_of(a), part_of(b), z_against(ratio(alone_a * alone_b, site))]
    remaining = np.minimum.reduce([in_a, in_b, in_odds])
    kept = np.minimum(ratio(remaining, np.abs(z_against(baseline)) / np.sqrt(series.chance)), 1)

    moved_a, moved_b = (np.abs(z_against(site, tag)) >= CLEAR_MOVE for tag in (a, b))
    # Two tags that both moved mostly in their posts together are the pair's effect, and not its cause.
    is_most_of_a, is_most_of_b = (ratio(gain(votes) * gain(tag), np.square(gain(tag))) > 1 / 2 for tag in (a, b))
    kept[moved_a & moved_b & is_most_of_a & is_most_of_b & (np.minimum(in_a, in_b) >= CLEAR_MOVE)] = 1
    mover = np.where(own_move(a) * moved_a >= own_move(b) * moved_b, FIRST_TAG, SECOND_TAG)
    tag = np.where((kept < MIN_KEPT) & (moved_a | moved_b), mover, NEITHER)
    discounted = ndtr(ndtri(found.p_value.clip(np.finfo(float).tiny, 0.5)) * kept)
    return tag, np.where(tag == NEITHER, discounted, found.p_value)

"""Is a pair's finding only one of its tags rising or falling?"""

import numpy as np

from python_udfs.regression import Floats, Integers
from python_udfs.significance.counts import Evidence, Series, binomial_z, ratio

# A finding is explained if it keeps less than this part of its evidence once its tags' own moves are allowed for.
MIN_KEPT = 1 / 2
# In standard errors.
CLEAR_MOVE, SURE_MOVE = 2, 3
# The difference of two rates over their sum.
DOUBLING = 1 / 3
NEITHER, FIRST_TAG, SECOND_TAG = range(3)


def explain(found: Evidence, series: Series, a: Floats, b: Floats) -> tuple[Integers, Floats]:
    """Which tag accounts for each finding, and the p-value of those that neither does.

    A relationship has changed only if the pair's part of each tag's votes has, and so have the odds of the two
    meeting. The first two allow for one tag moving, and the third for both. Arrays have one row a finding.
    """
    from scipy.special import ndtr, ndtri

    sides = np.stack([found.sides > 0, found.sides < 0], axis=1).astype(float)

    def by_side(values: Floats) -> Floats:
        """Two rows: the totals of the periods in question, and of those that they are compared with."""
        return np.einsum("isp,ip->si", sides, values)

    def z_against(due: Floats, seen: Floats) -> Floats:
        return binomial_z(seen[0], seen.sum(0), seen.sum(0) * ratio(due[0], due.sum(0)))

    def part_of(tag: Floats) -> Floats:
        """The root of the likelihood ratio of the two-by-two table."""
        z = z_against(tag, votes)
        return np.sign(z) * np.hypot(z, z_against(tag, np.maximum(tag - votes, 0)))

    def gain(counts: Floats) -> Floats:
        return ratio(counts[0], site[0]) - ratio(counts[1], site[1])

    def own_move(tag: Floats) -> Floats:
        """The tag's gain or loss, relative to its own size."""
        return ratio(np.abs(gain(tag)), ratio(tag, site).sum(0)).round(6)

    # One vote more keeps the odds finite where a tag is never used without the other.
    one_vote = ratio(series.site, series.site.sum(1, keepdims=True))
    alone_a, alone_b = (np.maximum(tag - series.votes, 0) + one_vote for tag in (a, b))
    at_even_odds = by_side(ratio(alone_a * alone_b, series.site))
    votes, baseline, site, a, b, alone_a, alone_b = map(by_side, (*series[:3], a, b, alone_a, alone_b))

    remaining = np.sign(found.z) * np.stack([part_of(a), part_of(b), z_against(at_even_odds, votes)])
    kept = np.minimum(ratio(remaining.min(0), np.abs(z_against(baseline, votes)) / np.sqrt(series.chance)), 1)

    moved_a, moved_b = (np.abs(z_against(site, tag)) >= CLEAR_MOVE for tag in (a, b))
    # Two tags that both doubled or halved, mostly in their posts together, are the pair's effect, and not its cause.
    carries_a, carries_b = (
        (own_move(tag) >= DOUBLING) & (np.abs(gain(tag) - gain(votes)) < np.abs(gain(tag)) / 2) for tag in (a, b)
    )
    kept[moved_a & moved_b & carries_a & carries_b] = 1

    # Nor is a tag the cause if its other posts stayed as they were, while the pair's part of it surely changed.
    is_first = own_move(a) * moved_a >= own_move(b) * moved_b
    moved_alone = np.abs(z_against(site, np.where(is_first, alone_a, alone_b))) >= SURE_MOVE
    is_explained = (kept < MIN_KEPT) & (moved_a | moved_b) & (moved_alone | (remaining.min(0) < SURE_MOVE))

    # Where it did move on its own, only the evidence that remains counts.
    discounted = ndtr(ndtri(found.p_value.clip(np.finfo(float).tiny, 0.5)) * kept)
    tag = np.where(is_explained, np.where(is_first, FIRST_TAG, SECOND_TAG), NEITHER)
    return tag, np.where(moved_alone & ~is_explained, discounted, found.p_value)

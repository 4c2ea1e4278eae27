"""Whether two tags are used alike: how near their contexts come to being draws from one distribution.

A context is something that a post has besides the tag, such as another tag. docs/vocabulary.md gives the formula.
"""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from python_udfs.kernel import kernel

Floats = NDArray[np.float64]

PARTNERS = pa.list_(pa.struct(dict.fromkeys(["with_rival", "with_main", "share"], pa.float64())))
LIKENESS = pa.struct(dict.fromkeys(["likeness", "evidence"], pa.float64()))


class Overlap(NamedTuple):
    """What two tags have in common, and how far that falls short of what two names for one tag would have."""

    common: Floats
    shortfall: Floats

    @property
    def evidence(self) -> Floats:
        return self.common + np.maximum(self.shortfall, 0)

    @property
    def likeness(self) -> Floats:
        return self.common / np.maximum(self.evidence, 1e-9)


def overlap(a: Floats, b: Floats, part_a: Floats, usual: Floats) -> Overlap:
    """The overlap in each context. For two halves of one tag the expected shortfall is 0, at any sample size.

    The tags have the context `a` and `b` times, the first has `part_a` of the pair's contexts, and any two tags
    would have it `usual` times. Sharing what is usual proves nothing, but differing in it does.
    """
    odds = part_a / (1 - part_a)
    common = 2 * a * b / (a + b)
    if_same = (a * (a - 1) / odds + b * (b - 1) * odds) / (a + b)
    return Overlap(common * np.maximum(1 - usual / (a + b), 0), if_same - common)


@kernel(arguments=[PARTNERS], returns=LIKENESS)
def likeness_in_use(partners: pa.ListArray) -> pa.Array:
    """For pairs of tags, from how often each has each partner, and that partner's share of the whole log."""
    pair = np.repeat(np.arange(len(partners)), partners.value_lengths().fill_null(0))
    a, b, share = (column.to_numpy() for column in partners.flatten().flatten())

    def total(values: Floats) -> Floats:
        return np.bincount(pair, values, len(partners)).astype(float)

    size_a, size = total(a)[pair], total(a + b)[pair]
    # A tag without partners cannot be compared.
    has_both = (size_a > 0) & (size_a < size)
    parts = overlap(a, b, np.where(has_both, size_a / size, 0.5), size * share)
    whole = Overlap(*(total(part * has_both) for part in parts))
    return pa.StructArray.from_arrays([whole.likeness, whole.evidence], fields=list(LIKENESS))

"""Whether two tags are used alike: a test that their contexts come from one distribution.

A context is something that a post has besides the tag: another tag, a title word or the resource.
docs/vocabulary.md gives the formula.
"""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from python_udfs.kernel import kernel
from python_udfs.tag_names import alike_names, name_match, parse_name

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Floats = NDArray[np.float64]
Places = NDArray[np.intp]

KINDS = ("partners", "title_words", "resources")
# The search meets a tag's most telling contexts with the tags that each of those tells most about.
CONTEXTS_PER_TAG, TAGS_PER_CONTEXT, NEIGHBOURS = 40, 100, 4
# Two tags live apart if their middles are this many standard deviations from each other.
LEAST_SEPARATION = 1
FEW_POSTS = 20
# Below this, the likeness in one kind of context is not worth showing.
LEAST_SHOWN_EVIDENCE = 3

# A tag's life is the mean and the variance of the periods of its uses.
TAGS = pa.list_(pa.struct({"tag_key": pa.int32(), "tag": pa.string(), "middle": pa.float64(), "spread": pa.float64()}))
CONTEXTS = pa.list_(
    pa.struct({"tag_key": pa.int32(), "kind": pa.int8(), "context_key": pa.int32(), "posts": pa.int32()})
)
PARTNERS = pa.list_(pa.struct(dict.fromkeys(["with_rival", "with_main", "share"], pa.float64())))
LIKENESS = pa.struct(dict.fromkeys(["likeness", "evidence"], pa.float64()))
KEY_PAIRS = pa.list_(pa.struct({"tag_a_key": pa.int32(), "tag_b_key": pa.int32()}))
PAIR = pa.struct(
    {
        "tag_a_key": pa.int32(),
        "tag_b_key": pa.int32(),
        "name_match": pa.string(),
        "live_apart": pa.bool_(),
        **dict.fromkeys(["shared_posts", "likeness", "evidence", *(f"same_{kind}" for kind in KINDS)], pa.float64()),
    }
)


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


def overlap(a: Floats, b: Floats, part_a: Floats, usual: Floats | float) -> Overlap:
    """Morisita's overlap in each context, which needs no correction for sample size.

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
    pair = partners.value_parent_indices().to_numpy()
    a, b, share = (column.to_numpy() for column in partners.flatten().flatten())

    def total(values: Floats) -> Floats:
        return np.bincount(pair, values, len(partners)).astype(float)

    size_a, size = total(a)[pair], total(a + b)[pair]
    # A tag without partners cannot be compared.
    has_both = (size_a > 0) & (size_a < size)
    parts = overlap(a, b, np.where(has_both, size_a / size, 0.5), size * share)
    whole = Overlap(*(total(part * has_both) for part in parts))
    return pa.StructArray.from_arrays([whole.likeness, whole.evidence], fields=list(LIKENESS))


@kernel(arguments=[TAGS, CONTEXTS, KEY_PAIRS], returns=pa.list_(PAIR))
def alike_tags(tags: pa.ListArray, contexts: pa.ListArray, wanted: pa.ListArray) -> pa.Array:
    """Compares each tag with its nearest in use and in name, and also the `wanted` pairs."""
    pairs = [
        _alike_pairs(some.values, theirs.values, asked.as_py() or []) if some.values else pa.array([], PAIR)
        for some, theirs, asked in zip(tags, contexts, wanted, strict=True)
    ]
    return pa.ListArray.from_arrays(np.cumsum([0, *map(len, pairs)]), pa.concat_arrays(pairs))


def _alike_pairs(tags: pa.StructArray, contexts: pa.StructArray, wanted: list[dict[str, int]]) -> pa.StructArray:
    from scipy.sparse import csr_array

    tags = tags.sort(by="tag_key")
    keys = tags.field("tag_key").to_numpy()
    tag_keys, kinds, context_keys, posts = (column.to_numpy() for column in contexts.flatten())
    ids, columns = np.unique((kinds.astype(np.int64) << 32) + context_keys + 2**31, return_inverse=True)
    counts = csr_array((posts.astype(float), (np.searchsorted(keys, tag_keys), columns)), (len(keys), len(ids)))
    own_columns = np.searchsorted(ids, keys.astype(np.int64) + 2**31)
    sampled = counts[np.arange(len(keys)), own_columns]
    rates = counts.sum(axis=0) / sampled.sum()

    middles, spreads = (tags.field(name).to_numpy(zero_copy_only=False) for name in ("middle", "spread"))

    def live_apart(a: Places, b: Places) -> NDArray[np.bool_]:
        return (middles[a] - middles[b]) ** 2 > LEAST_SEPARATION**2 * (spreads[a] + spreads[b]) / 2

    cosines = _cosines(counts, own_columns, sampled, rates)
    # Partners change with the times, so a successor may be far down among all tags.
    cosines_apart = cosines.copy()
    cosines_apart.data *= live_apart(_rows(cosines), cosines.indices)
    names = [parse_name(tag) for tag in tags.field("tag").to_pylist()]
    asked = {tuple(np.searchsorted(keys, sorted(pair.values())).tolist()) for pair in wanted}
    pairs = sorted(_nearest(cosines) | _nearest(cosines_apart) | alike_names(names) | asked)
    if not pairs:
        return pa.array([], PAIR)
    a, b = np.array(pairs).T
    by_kind = _compare(counts, a, b, own_columns, (sampled[a] + sampled[b]), rates, ids >> 32)
    whole = Overlap(*(part.sum(axis=1) for part in by_kind))
    shared = np.maximum(counts[a, own_columns[b]] / sampled[a], counts[b, own_columns[a]] / sampled[b])
    shown = np.where(by_kind.evidence >= LEAST_SHOWN_EVIDENCE, by_kind.likeness, np.nan)
    matches = [name_match(names[first], names[second]) for first, second in pairs]
    values = [keys[a], keys[b], matches, live_apart(a, b), shared, whole.likeness, whole.evidence, *shown.T]
    arrays = [pa.array(column, field.type, from_pandas=True) for column, field in zip(values, PAIR, strict=True)]
    return pa.StructArray.from_arrays(arrays, fields=list(PAIR))


def _compare(
    counts: "csr_array", a: Places, b: Places, own_columns: Places, posts: Floats, rates: Floats, kinds: Places
) -> Overlap:
    """The overlap of each pair of rows in each kind of context, leaving out the two tags themselves."""
    # As one complex number, both counts of a context come out of one sparse sum.
    both = (counts[a] + (1j * counts)[b]).tocoo()
    # A context that was seen once can be neither shared nor missed.
    is_telling = np.flatnonzero(both.data.real + both.data.imag > 1)
    pair, column, seen = both.row[is_telling], both.col[is_telling], both.data[is_telling]
    is_other = (column != own_columns[a][pair]) & (column != own_columns[b][pair])
    pair, column, seen = pair[is_other], column[is_other], seen[is_other]

    sizes = counts.sum(axis=1) - counts[np.arange(len(own_columns)), own_columns]
    parts = overlap(seen.real, seen.imag, (sizes[a] / (sizes[a] + sizes[b]))[pair], posts[pair] * rates[column])
    cell = pair * len(KINDS) + kinds[column]
    return Overlap(*(np.bincount(cell, part, len(a) * len(KINDS)).reshape(-1, len(KINDS)) for part in parts))


def _cosines(counts: "csr_array", own_columns: Places, posts: Floats, rates: Floats) -> "csr_array":
    """Roughly how close rows are, by how much more than usual they have each context."""
    rows, columns = _rows(counts), counts.indices
    # A context that only one tag has, or that is the tag itself, leads to no other.
    is_shared = (np.bincount(columns)[columns] > 1) & (columns != own_columns[rows])
    excess = counts.copy()
    excess.data = is_shared * np.maximum(np.sqrt(counts.data / posts[rows]) - np.sqrt(rates[columns]), 0)
    excess = _largest_in_each_row(excess, CONTEXTS_PER_TAG)
    # A tag of a few posts is close to many by chance.
    excess.data /= np.sqrt((excess * excess).sum(axis=1) * (1 + FEW_POSTS / posts))[_rows(excess)]
    cosines = excess @ _largest_in_each_row(excess.T.tocsr(), TAGS_PER_CONTEXT)
    cosines.data *= _rows(cosines) != cosines.indices
    return cosines


def _nearest(cosines: "csr_array") -> set[tuple[int, int]]:
    nearest = _largest_in_each_row(cosines, NEIGHBOURS)
    ends = np.sort([_rows(nearest), nearest.indices], axis=0)
    return set(zip(*ends.tolist(), strict=True))


def _rows(matrix: "csr_array") -> Places:
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))


def _largest_in_each_row(matrix: "csr_array", count: int) -> "csr_array":
    """Ties go to the first column."""
    matrix = matrix.sorted_indices()
    for row in np.flatnonzero(np.diff(matrix.indptr) > count):
        values = matrix.data[matrix.indptr[row] : matrix.indptr[row + 1]]
        values[np.argsort(-values, kind="stable")[count:]] = 0
    matrix.eliminate_zeros()
    return matrix

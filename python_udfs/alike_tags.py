"""Finds the few pairs of tags worth comparing, and compares them."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import ArrayLike, NDArray

from python_udfs.kernel import kernel
from python_udfs.likeness import Floats, Overlap, overlap
from python_udfs.tag_names import alike_names, name_match, parse_name

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Places = NDArray[np.intp]

# In the order of the macro context_kind.
KINDS = ("partners", "title_words", "resources")
RESOURCES = KINDS.index("resources")
# The search meets a tag's most telling contexts with the tags that each of those tells most about.
CONTEXTS_PER_TAG, TAGS_PER_CONTEXT, NEIGHBOURS = 20, 100, 8
# A tag with fewer posts is close to many by chance.
FEW_POSTS = 20
# Below this, the likeness in one kind of context is not worth showing.
LEAST_SHOWN_EVIDENCE = 3
# Bounds memory, and stays in the cache.
PAIRS_AT_ONCE = 256
HALF = 2**32

# `middle` and `spread` are the mean and the variance of the periods of a tag's uses.
TAGS = pa.list_(pa.struct({"tag_key": pa.int32(), "tag": pa.string(), "middle": pa.float64(), "spread": pa.float64()}))
CONTEXTS = pa.list_(
    pa.struct({"tag_key": pa.int32(), "kind": pa.int8(), "context_key": pa.int32(), "posts": pa.int32()})
)
KEYS = {"tag_a_key": pa.int32(), "tag_b_key": pa.int32()}
MEASURES = ["shared_posts", "likeness", "evidence", *(f"same_{kind}" for kind in KINDS)]
PAIR = pa.struct(KEYS | {"name_match": pa.string(), "live_apart": pa.bool_()} | dict.fromkeys(MEASURES, pa.float64()))


class Profiles(NamedTuple):
    """How many sampled posts of each tag (a row) have each context (a column)."""

    counts: "csr_array"
    kinds: Places
    own_columns: Places
    posts: Floats
    usual_rates: Floats


@kernel(arguments=[TAGS, CONTEXTS, pa.list_(pa.struct(KEYS))], returns=pa.list_(PAIR))
def alike_tags(tags: pa.ListArray, contexts: pa.ListArray, wanted: pa.ListArray) -> pa.Array:
    """Compares each tag with its nearest in use and in name, and also the `wanted` pairs."""
    pairs = [
        _alike_pairs(some.values, theirs.values, asked.as_py() or []) if some.values else pa.array([], PAIR)
        for some, theirs, asked in zip(tags, contexts, wanted, strict=True)
    ]
    return pa.ListArray.from_arrays(np.cumsum([0, *map(len, pairs)]), pa.concat_arrays(pairs))


def _alike_pairs(tags: pa.StructArray, contexts: pa.StructArray, wanted: list[dict[str, int]]) -> pa.StructArray:
    keys, labels, middles, spreads = (
        field.to_numpy(zero_copy_only=False) for field in tags.sort(by="tag_key").flatten()
    )
    profiles, names = _profiles(keys, contexts), list(map(parse_name, labels))

    def live_apart(a: Places, b: Places) -> NDArray[np.bool_]:
        """Their middles are over a standard deviation from each other."""
        return (middles[a] - middles[b]) ** 2 > (spreads[a] + spreads[b]) / 2

    cosines = _cosines(profiles)
    # Partners change with the times, so a successor may be far down among all tags.
    cosines_apart = cosines.copy()
    cosines_apart.data *= live_apart(_rows(cosines), cosines.indices)
    asked = np.searchsorted(keys, [list(pair.values()) for pair in wanted])
    found: list[ArrayLike] = [_nearest(cosines), _nearest(cosines_apart), list(alike_names(names)), asked]
    ends = np.sort(np.concatenate([np.reshape(pairs, (-1, 2)).astype(np.intp) for pairs in found]))
    a, b = np.divmod(np.unique(ends[:, 0] * len(keys) + ends[:, 1]), len(keys))
    if not len(a):
        return pa.array([], PAIR)

    shared, by_kind = _compare(profiles, a, b)
    whole = Overlap(*(part.sum(axis=1) for part in by_kind))
    shown = np.where(by_kind.evidence >= LEAST_SHOWN_EVIDENCE, by_kind.likeness, np.nan)
    matches = [name_match(names[first], names[second]) for first, second in zip(a.tolist(), b.tolist(), strict=True)]
    values = [keys[a], keys[b], matches, live_apart(a, b), shared, whole.likeness, whole.evidence, *shown.T]
    arrays = [pa.array(column, field.type, from_pandas=True) for column, field in zip(values, PAIR, strict=True)]
    return pa.StructArray.from_arrays(arrays, fields=list(PAIR))


def _profiles(keys: Places, contexts: pa.StructArray) -> Profiles:
    from scipy.sparse import csr_array

    tag_keys, kinds, context_keys, posts = (field.to_numpy().astype(np.int64) for field in contexts.flatten())
    ids, columns = np.unique(context_keys * len(KINDS) + kinds, return_inverse=True)
    counts = csr_array((posts, (np.searchsorted(keys, tag_keys), columns)), (len(keys), len(ids)))
    own_columns = np.searchsorted(ids, keys.astype(np.int64) * len(KINDS))
    sampled = counts[np.arange(len(keys)), own_columns]
    return Profiles(counts, ids % len(KINDS), own_columns, sampled, counts.sum(axis=0) / sampled.sum())


def _compare(profiles: Profiles, a: Places, b: Places) -> tuple[Floats, Overlap]:
    """The part of the rarer tag's posts that have both, and the overlap in each kind of context."""
    counts, kinds, own_columns, posts, usual_rates = profiles
    sizes = counts.sum(axis=1) - posts
    # In the two halves of one number, both counts of a context come out of one sparse sum.
    high = counts * HALF

    def overlaps(a: Places, b: Places) -> Floats:
        both = counts[a] + high[b]
        # A context that was seen once can be neither shared nor missed.
        repeated = np.flatnonzero((both.data != 1) & (both.data != HALF))
        pair, column = _rows(both)[repeated], both.indices[repeated]
        is_other = (column != own_columns[a][pair]) & (column != own_columns[b][pair])
        with_b, with_a = np.divmod(both.data[repeated], HALF)
        part_a, usual = (sizes[a] / (sizes[a] + sizes[b]))[pair], (posts[a] + posts[b])[pair] * usual_rates[column]
        cell, cells = pair * len(KINDS) + kinds[column], len(a) * len(KINDS)
        sums = [np.bincount(cell, part * is_other, cells) for part in overlap(with_a, with_b, part_a, usual)]
        return np.reshape(sums, (2, len(a), len(KINDS))).astype(float)

    steps = range(PAIRS_AT_ONCE, len(a), PAIRS_AT_ONCE)
    common, shortfall = np.concatenate(list(map(overlaps, np.split(a, steps), np.split(b, steps))), axis=1)
    # A post that has both tags gives them the same contexts, which proves nothing.
    shared = np.maximum(counts[a, own_columns[b]] / posts[a], counts[b, own_columns[a]] / posts[b])
    common[:, RESOURCES] = np.maximum(common[:, RESOURCES] - shared * np.minimum(posts[a], posts[b]), 0)
    return shared, Overlap(common * (1 - shared[:, None]), shortfall * (1 - shared[:, None]))


def _cosines(profiles: Profiles) -> "csr_array":
    """Roughly how close tags are, by how much more than usual they have each context."""
    counts, _, own_columns, posts, usual_rates = profiles
    rows, columns = _rows(counts), counts.indices
    # A context that only one tag has, or that is the tag itself, leads to no other.
    leads_on = (np.bincount(columns)[columns] > 1) & (columns != own_columns[rows])
    excess = counts.copy()
    excess.data = leads_on * np.maximum(np.sqrt(counts.data / posts[rows]) - np.sqrt(usual_rates[columns]), 0)
    excess = _largest_in_each_row(excess, CONTEXTS_PER_TAG)
    excess.data /= np.sqrt((excess * excess).sum(axis=1) * (1 + FEW_POSTS / posts))[_rows(excess)]
    cosines = excess @ _largest_in_each_row(excess.T.tocsr(), TAGS_PER_CONTEXT)
    cosines.data *= _rows(cosines) != cosines.indices
    cosines.sort_indices()
    return cosines


def _nearest(cosines: "csr_array") -> Places:
    nearest = _largest_in_each_row(cosines, NEIGHBOURS)
    return np.column_stack([_rows(nearest), nearest.indices])


def _rows(matrix: "csr_array") -> Places:
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))


def _largest_in_each_row(matrix: "csr_array", count: int) -> "csr_array":
    """Ties go to the first column."""
    matrix = matrix.sorted_indices()
    matrix.eliminate_zeros()
    for row in np.flatnonzero(np.diff(matrix.indptr) > count):
        values = matrix.data[matrix.indptr[row] : matrix.indptr[row + 1]]
        values[(-values).argsort(kind="stable")[count:]] = 0
    matrix.eliminate_zeros()
    return matrix

"""Finds the communities of a graph of tags."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from python_udfs.kernel import kernel

# Modularity's resolution grows with the square root of the number of tags, between these bounds.
LOWEST_RESOLUTION, HIGHEST_RESOLUTION = 1, 2.5
TAGS_AT_LOWEST_RESOLUTION = 50
LEIDEN_TRIALS = 4
LEIDEN_ITERATIONS = 2
# Leiden's choices hang on comparisons, which the last digits of a float must not decide.
DECIMALS = 9
TINY = 1e-9

LINKS = pa.list_(
    pa.struct(
        [
            *((name, pa.int32()) for name in ("tag_a_key", "tag_b_key")),
            *((name, pa.float64()) for name in ("people", "weight", "likeness")),
        ]
    )
)
USES = pa.list_(pa.struct([("tag_key", pa.int32()), ("period_index", pa.int32()), ("uses", pa.int64())]))
MEMBER = pa.struct(
    [("tag_key", pa.int32()), ("community", pa.int32()), ("degree", pa.float64()), ("information", pa.float64())]
)


class Graph(NamedTuple):
    """Each link stands twice, once from each end, in the order of `tag` and then `partner`. Tags count from 0."""

    tag: np.ndarray
    partner: np.ndarray
    people: np.ndarray
    weight: np.ndarray
    # Weight that the two tags' names are worth.
    likeness: np.ndarray
    # A row for each tag, and a column for each period: its links' weight, spread over time as its uses are.
    activity: np.ndarray

    @property
    def degree(self) -> np.ndarray:
        return self.activity.sum(1)

    def chance_weight(self, others: np.ndarray) -> np.ndarray:
        """Between each tag and each row of activity in `others`, if links were dealt at random within periods."""
        return (self.activity / self.activity.sum(0)) @ others.T


@kernel(arguments=[LINKS, USES], returns=pa.list_(MEMBER))
def tag_communities(links: pa.ListArray, uses: pa.ListArray) -> pa.ListArray:
    """For each row's graph, every linked tag with its community, its links' weight and its `information`."""
    return pa.array([members(*row) for row in zip(links, uses, strict=True)], pa.list_(MEMBER))


def members(links: pa.ListScalar, uses: pa.ListScalar) -> list[tuple[int, int, float, float]]:
    if not links.values:
        return []
    keys, graph = graph_of(links.values, uses.values)
    community = communities(graph)
    columns = (keys, community, graph.degree.round(DECIMALS), information(graph, community).round(DECIMALS))
    return list(zip(*(column.tolist() for column in columns), strict=True))


def graph_of(links: pa.StructArray, uses: pa.StructArray) -> tuple[np.ndarray, Graph]:
    """The keys of the linked tags in order, and their graph, which is the same for any order of the arguments."""
    a, b, *measures = (field.to_numpy() for field in links.flatten())
    keys, tag = np.unique(np.r_[a, b], return_inverse=True)
    partner = np.roll(tag, len(a))
    order = np.argsort(tag * len(keys) + partner)
    tag, partner = tag[order], partner[order]
    people, weight, likeness = np.tile(measures, 2)[:, order]

    used_keys, period_indexes, counts = (field.to_numpy() for field in uses.flatten())
    is_linked = np.isin(used_keys, keys)
    periods, period = np.unique(period_indexes[is_linked], return_inverse=True)
    activity = np.zeros((len(keys), len(periods)))
    activity[keys.searchsorted(used_keys[is_linked]), period] = counts[is_linked]
    activity *= (np.bincount(tag, weight) / activity.sum(1))[:, None]
    return keys, Graph(tag, partner, people, weight, likeness, activity)


def affinities(graph: Graph) -> np.ndarray:
    """Each link's cosine, from its likeness and from what weight it has beyond chance and one standard error."""
    sure_weight = graph.weight * (1 - 1 / np.sqrt(np.maximum(graph.people, 1)))
    surplus = np.maximum(sure_weight - graph.chance_weight(graph.activity)[graph.tag, graph.partner], 0)
    norm = np.sqrt(np.maximum(graph.degree, 1))
    return ((surplus + graph.likeness) / (norm[graph.tag] * norm[graph.partner])).round(DECIMALS)


def communities(graph: Graph) -> np.ndarray:
    """Leiden's partition. A tag with no affinity to any other is a community of its own."""
    from graspologic_native import leiden

    affinity = affinities(graph)
    kept = (affinity > 0) & (graph.tag < graph.partner)
    tags = len(graph.activity)
    community = tags + np.arange(tags)
    if kept.any():
        ends = (graph.tag[kept].astype(str).tolist(), graph.partner[kept].astype(str).tolist())
        _, found = leiden(
            list(zip(*ends, affinity[kept].tolist(), strict=True)),
            resolution=np.clip(np.sqrt(tags / TAGS_AT_LOWEST_RESOLUTION), LOWEST_RESOLUTION, HIGHEST_RESOLUTION),
            iterations=LEIDEN_ITERATIONS,
            trials=LEIDEN_TRIALS,
            seed=1,
        )
        community[list(map(int, found))] = list(found.values())
    return np.unique(community, return_inverse=True)[1]


def information(graph: Graph, community: np.ndarray) -> np.ndarray:
    """How far the part of a tag's weight that stays in its community exceeds chance, as a divergence in nats."""
    from scipy.special import rel_entr

    tags = np.arange(len(community))
    inside = np.bincount(graph.tag, graph.weight * (community[graph.tag] == community[graph.partner]))
    community_activity = np.zeros((community.max() + 1, graph.activity.shape[1]))
    np.add.at(community_activity, community, graph.activity)
    with_itself = (graph.activity**2 / graph.activity.sum(0)).sum(1)
    by_chance = graph.chance_weight(community_activity)[tags, community] - with_itself

    observed = np.minimum(inside / graph.degree, 1)
    expected = np.clip(by_chance / np.maximum(graph.degree - with_itself, TINY), TINY, 1 - TINY)
    return np.where(observed > expected, rel_entr(observed, expected) + rel_entr(1 - observed, 1 - expected), 0)

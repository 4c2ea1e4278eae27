from itertools import combinations

import numpy as np
import pyarrow as pa
import pytest
from scipy.stats import binom

from python_udfs.binomial import binomial_p_value
from python_udfs.topics import LINKS, USES, tag_communities


def link(a, b, people, likeness=0):
    return (a, b, people, people, likeness)


def clique(tags, people=20):
    return [link(a, b, people) for a, b in combinations(tags, 2)]


def always(tags):
    return [(tag, 0, 100) for tag in tags]


def cluster(links, uses):
    [members] = tag_communities(pa.array([links], LINKS), pa.array([uses], USES)).to_pylist()
    return {member["tag_key"]: member for member in members}


def groups(members):
    communities = {member["community"] for member in members.values()}
    return sorted([tag for tag in members if members[tag]["community"] == community] for community in communities)


def noisy_graph(seed):
    """Six planted groups of twenty tags, in which a link is ten times as busy as between them."""
    random = np.random.default_rng(seed)
    counts = {(a, b): random.poisson(5 if a // 20 == b // 20 else 0.5) for a, b in combinations(range(120), 2)}
    uses = [(tag, period, int(random.integers(1, 50))) for tag in range(120) for period in range(5)]
    return [link(a, b, int(people)) for (a, b), people in counts.items() if people], uses


@pytest.mark.parametrize("seed", range(5))
def test_planted_groups_are_found_in_any_order_of_rows(seed):
    links, uses = noisy_graph(seed)
    members = cluster(links, uses)
    assert groups(members) == [list(range(start, start + 20)) for start in range(0, 120, 20)]
    assert cluster(links[::-1], uses[::-1]) == members


def test_tags_that_only_share_their_time_are_not_linked():
    # Each era has two subjects. Within an era, even tags of different subjects often meet.
    subjects = [[1, 2, 3], [4, 5, 6], [7, 8, 9], [10, 11, 12]]
    eras = [subjects[0] + subjects[1], subjects[2] + subjects[3]]
    links = [link(a, b, 1000 if (a - 1) // 3 == (b - 1) // 3 else 600) for era in eras for a, b in combinations(era, 2)]
    assert groups(cluster(links, [(tag, period, 100) for period, era in enumerate(eras) for tag in era])) == subjects
    assert groups(cluster(links, always(range(1, 13)))) == eras


def test_information_is_high_for_a_member_and_nil_for_a_tag_that_goes_with_everything():
    links = [*clique([1, 2, 3]), *clique([4, 5, 6]), *(link(tag, 7, 4) for tag in range(1, 7))]
    members = cluster(links, always(range(1, 8)))
    # Tag 1 has 40 of its 44 in its community, which holds 88 of the others' 244.
    assert members[1]["degree"] == 44
    assert members[1]["information"] == pytest.approx(
        40 / 44 * np.log(40 / 44 / (88 / 244)) + 4 / 44 * np.log(4 / 44 / (156 / 244))
    )
    assert members[7]["information"] == 0


def test_one_persons_link_counts_for_nothing_but_a_shared_word_decides():
    links = [*clique([1, 2, 3]), *clique([4, 5, 6]), link(1, 7, 1)]
    assert groups(cluster([*links, link(4, 7, 1)], always(range(1, 8)))) == [[1, 2, 3], [4, 5, 6], [7]]
    assert groups(cluster([*links, link(4, 7, 1, likeness=0.25)], always(range(1, 8)))) == [[1, 2, 3], [4, 5, 6, 7]]


def test_each_row_is_its_own_graph_and_may_be_empty():
    links = pa.array([None, [], [link(1, 2, 1)], clique([3, 4, 5])], LINKS)
    uses = pa.array([None, [], always([1, 2]), always([3, 4, 5])], USES)
    rows = tag_communities(links, uses).to_pylist()
    assert [[member["tag_key"] for member in row] for row in rows] == [[], [], [1, 2], [3, 4, 5]]


@pytest.mark.parametrize(("wins", "losses", "chance"), [(0, 12, 0.3), (12, 0, 0.3), (3, 7, 0.3), (40, 25, 0.35)])
def test_the_binomial_test_matches_scipy(wins, losses, chance):
    tails = binom.cdf(wins, wins + losses, chance), binom.sf(wins - 1, wins + losses, chance)
    [p_value] = binomial_p_value(*(pa.array([float(value)]) for value in (wins, losses, chance))).to_pylist()
    assert p_value == pytest.approx(min(1, 2 * min(tails)))

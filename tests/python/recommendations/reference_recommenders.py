"""The recommenders of docs/recommendations.md, by brute force. A post is (month, resource, tags)."""

from collections import Counter, defaultdict
from itertools import permutations
from math import log, sqrt


def best(scores, without=()):
    return sorted(set(scores) - set(without), key=lambda tag: (-round(scores[tag], 6), tag))


class Recent:
    """For logs in which each post has a user of its own, so that every use is a vote."""

    def __init__(self, posts):
        uses = Counter(month for month, _, tags in posts for _ in tags)
        length = {month: min(count / 10_000, 1) for month, count in uses.items()}
        age = {month: sum(length[m] for m in uses if m > month) + length[month] / 2 for month in uses}
        slow, fast, last, lone = Counter(), Counter(), {}, defaultdict(dict)
        for month, resource, tags in sorted(posts):
            for tag in tags:
                slow[tag] += (1 + age[month]) ** -0.5
                fast[tag] += (1 + age[month]) ** -2.5
                last[tag] = month
            if len(tags) == 1:
                lone[resource][tags[0]] = month
        self.share = {tag: weight / slow.total() for tag, weight in slow.items()}
        self.prior = {}
        for tag, share in self.share.items():
            since = [count for month, count in uses.items() if month > last[tag]]
            missed = min(share * sum(since), 2 * len(since))
            lately = (fast[tag] + 300 * share) / (fast.total() + 300)
            self.prior[tag] = 0.3 * log(share) + 0.7 * log(lately) - log(1 + (missed / 8) ** 2)
        baskets = [(month, tags, 1) for month, _, tags in posts]
        baskets += [(max(months.values()), list(months), 0.1) for months in lone.values()]
        self.met = defaultdict(Counter)
        for month, tags, weight in baskets:
            for tag, partner in permutations(tags, 2):
                self.met[tag][partner] += weight / sqrt(1 + age[month]) / (len(tags) - 1) ** 0.8

    def partners(self, tag):
        """Each kept partner, with its evidence and its lift."""
        met, share = self.met[tag], self.share
        if not met:
            return
        smoothing = 0.07 + 5 / met.total()
        kept = best({other: met[other] / met.total() + (smoothing + 0.5) * share[other] for other in met})[:40]
        rest = (1 - sum(met[other] for other in kept) / met.total()) / (1 - sum(share[other] for other in kept))
        for other in kept:
            evidence = 0.5 * log((met[other] / met.total() / share[other] + smoothing) / (rest + smoothing))
            yield other, evidence, met[other] / (met.total() + 1) / share[other] / 0.2

    def scores(self, given):
        known = set(given) & set(self.prior)
        evidences, lifts = Counter(), Counter()
        for tag in known:
            for other, evidence, lift in self.partners(tag):
                evidences[other] += evidence
                lifts[other] += lift
        scores = {
            tag: self.prior[tag] + evidences[tag] / len(known) ** 0.2 + log(1 + lifts[tag] / len(known)) / 2
            for tag in set(evidences) - known
        }
        return scores or {tag: prior for tag, prior in self.prior.items() if tag not in known}


class Product:
    """`growth` maps a sorted pair to its forecast over its mean."""

    def __init__(self, posts, similarity, growth=(), alpha=0):
        self.resources = defaultdict(set)
        for _, resource, tags in posts:
            for tag in tags:
                self.resources[tag].add(resource)
        self.everything = len({resource for _, resource, _ in posts})
        self.similarity, self.growth, self.alpha = getattr(self, similarity), dict(growth), alpha

    def cosine(self, a, b):
        return len(a & b) / sqrt(len(a) * len(b))

    def pmi(self, a, b):
        return log(max(len(a & b) * self.everything / (len(a) * len(b)), 1))

    def log_factor(self, a, b):
        growth = max(self.growth.get((min(a, b), max(a, b)), 1), 1e-4)
        return log(self.similarity(self.resources[a], self.resources[b]) + 1e-4) + self.alpha * log(growth)

    def scores(self, given):
        reached = set().union(*(self.resources[tag] for tag in given))
        return {
            tag: sum(self.log_factor(tag, other) for other in given)
            for tag, resources in self.resources.items()
            if resources & reached
        }

"""Posts, sessions, the kNN and TagRec's baseline, by brute force and straight from their definitions."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise
from statistics import mean


@dataclass
class Post:
    user: str | None
    resource: str
    times: dict[str, int]
    start: int
    end: int

    @property
    def tags(self):
        return set(self.times)


def posts_of(rows):
    posts, latest = [], {}
    for user, resource, tag, time, _ in sorted(rows, key=lambda row: (row[3], row[1])):
        post = latest.get((user, resource))
        if post is None or time - post.end > (1800 if user else 0):
            post = latest[user, resource] = Post(user, resource, {}, time, time)
            posts.append(post)
        post.times.setdefault(tag, time)
        post.end = time
    return posts


def histories_of(rows):
    histories = defaultdict(list)
    for post in posts_of(rows):
        if post.user:
            histories[post.user].append(post)
    return histories


def jaccard(these, those):
    return len(these & those) / len(these | those)


def sessions_of(history, kappa=0.1):
    sessions = [[history[0]]]
    for previous, post in pairwise(history):
        if jaccard(previous.tags, post.tags) < kappa:
            sessions.append([])
        sessions[-1].append(post)
    return sessions


def user_similarity(history, minutes):
    means = []
    for post in history:
        near = [other for other in history if other is not post and abs(other.start - post.start) <= minutes * 30]
        if near:
            means.append(mean(jaccard(post.tags, other.tags) for other in near))
    return mean(means) if means else None


def knn(samples, gap, neighbours):
    """`samples` are (gap, Jaccard), oldest first."""
    latest_first = samples[::-1]
    nearest = sorted(latest_first, key=lambda sample: abs(sample[0] - gap))[:neighbours]
    if not nearest:
        return None
    furthest = abs(nearest[-1][0] - gap)
    weights = [(1 - (abs(near - gap) / furthest) ** 3) ** 3 if furthest else 0 for near, _ in nearest]
    if not any(weights):
        return mean(value for _, value in nearest)
    return sum(weight * value for weight, (_, value) in zip(weights, nearest, strict=True)) / sum(weights)


def session_goes_on(history, moment, kappa=0.1, neighbours=20):
    samples = [(post.start - last.start, jaccard(last.tags, post.tags)) for last, post in pairwise(history)]
    return bool(samples) and round(knn(samples, moment - history[-1].start, neighbours), 9) >= kappa


def normalised(scores):
    return {tag: score / sum(scores.values()) for tag, score in scores.items()}


def bll_ac_mp_r(posts, user, resource, moment):
    ended = [post for post in posts if post.end < moment]
    on_resource = normalised(Counter(tag for post in ended if post.resource == resource for tag in post.tags))
    carriers = defaultdict(set)
    for number, post in enumerate(ended):
        for tag in post.tags:
            carriers[tag].add(number)

    activation = Counter()
    for post in posts:
        if post.user == user and (post.end < moment or post.resource != resource):
            age = moment - (post.end if post.end < moment else post.start)
            activation.update({tag: (age + 1) ** -0.5 for tag, time in post.times.items() if time < moment})
    own = normalised(
        {
            tag: level + sum(share * jaccard(carriers[tag], carriers[other]) for other, share in on_resource.items())
            for tag, level in normalised(activation).items()
        }
    )
    return {tag: own.get(tag, 0) / 2 + on_resource.get(tag, 0) / 2 for tag in own | on_resource}

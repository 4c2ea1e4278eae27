"""The trend paper, written straight from its formulas with dictionaries and loops."""

import math
from collections import Counter, defaultdict
from itertools import combinations

import numpy as np


def correlations(rows, months, min_resources, min_months, min_support):
    """From distinct (user, resource, tag, month, time) rows: {(a, b): {frame: (shared, ovl, cf, ncf, rncf)}}."""
    taggers = defaultdict(set)
    for user, resource, tag, month, time in rows:
        taggers[tag, resource, month].add(user or time)
    popularity = Counter((tag, month) for tag, _, month in taggers)
    popular_months = Counter(tag for (tag, _), resources in popularity.items() if resources >= min_resources)
    concepts = sorted(tag for tag, count in popular_months.items() if count >= min_months)

    pairs = defaultdict(dict)
    for frame in range(1, months - 1):
        fr, total = defaultdict(Counter), Counter()
        for (tag, resource, month), users in taggers.items():
            if tag in concepts and frame - 1 <= month <= frame + 1:
                fr[tag][resource] += len(users)
                total[resource] += len(users)
        for a, b in combinations(concepts, 2):
            if shared := len(fr[a].keys() & fr[b].keys()):
                scales = (lambda _: 1, lambda t: 1 / t, lambda t: math.log(t) / t)
                cosines = [cosine(*([fr[tag][r] * s(t) for r, t in total.items()] for tag in (a, b))) for s in scales]
                pairs[a, b][frame] = (shared, shared / len(fr[a].keys() | fr[b].keys()), *cosines)
    return {pair: frames for pair, frames in pairs.items() if sum(f[0] for f in frames.values()) / 3 >= min_support}


def cosine(u, v):
    return np.dot(u, v) / math.hypot(*u) / math.hypot(*v)


def best_fit(series):
    """(R², shape, the line at the next frame) of the best shape."""
    x = np.arange(1, len(series) + 2)
    shapes = [("shifting", [x]), ("stabilizing", [np.log(x)])]
    for theta in range(12):
        peak = np.exp(4 * np.cos(2 * np.pi * (x - theta) / 12))
        shapes.append(("cyclic", [peak, x * peak]))
    fits = []
    for shape, predictors in shapes:
        design = np.column_stack([np.ones(len(x)), *predictors])
        line = design @ np.linalg.lstsq(design[:-1], series)[0]
        fits.append((1 - np.mean((series - line[:-1]) ** 2) / np.var(series), shape, line[-1]))
    return max(fits)

"""Writes a synthetic log with the shape of the trend paper's Delicious crawl, and no trend in it.

Scale 1 has about 90M rows in 48 months: 25.6M posts by 1.2M users on 337k resources.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

POSTS, USERS, RESOURCES, TAGS, TOPICS = 25_630_000, 1_197_440, 337_187, 60_000, 1_500
TAGS_PER_TOPIC, TAGS_PER_RESOURCE, MEAN_TAGS_PER_POST = 200, 24, 4.36
# A tag is one of its resource's own, one of its topic's, or any tag at all.
OWN_SHARE, TOPIC_SHARE = 0.85, 0.11
SCHEMA = pa.schema({"user": pa.int32(), "resource": pa.int32(), "tag": pa.string(), "timestamp": pa.timestamp("s")})


@dataclass
class PowerLaw:
    rng: np.random.Generator
    size: int
    exponent: float
    head: int = 1

    def __post_init__(self) -> None:
        self.cumulative = np.cumsum(np.arange(self.head, self.head + self.size) ** -self.exponent)

    def draw(self, *shape: int) -> NDArray[np.intp]:
        return self.cumulative.searchsorted(self.rng.random(shape) * self.cumulative[-1])


def write_log(path: Path, scale: float, months: int = 48, seed: int = 1) -> None:
    rng = np.random.default_rng(seed)
    users = PowerLaw(rng, int(USERS * scale), 0.8, head=100)
    resources = PowerLaw(rng, int(RESOURCES * scale), 0.85, head=60)
    # A vocabulary grows with about the square root of its text.
    tags = PowerLaw(rng, int(TAGS * scale**0.5), 1.0, head=8)
    topics = PowerLaw(rng, int(TOPICS * scale**0.5), 0.7, head=5)
    topic_places, own_places = PowerLaw(rng, TAGS_PER_TOPIC, 0.9), PowerLaw(rng, TAGS_PER_RESOURCE, 1.1)

    labels = pa.array([f"tag{number}" for number in rng.permutation(tags.size)])
    topic_tags = tags.draw(topics.size, TAGS_PER_TOPIC)
    resource_topics = topics.draw(resources.size)
    own_tags = topic_tags[resource_topics[:, None], topic_places.draw(resources.size, TAGS_PER_RESOURCE)]
    activity = np.arange(4, months + 4) ** 1.6
    edges = (np.datetime64("2024-01") + np.arange(-months, 1).astype("m8[M]")).astype("datetime64[s]").astype(np.int64)

    with pq.ParquetWriter(path, SCHEMA, compression="zstd") as writer:
        for start, end, share in zip(edges[:-1], edges[1:], activity / activity.sum(), strict=True):
            posts = int(POSTS * scale * share)
            post_resources, post_times = resources.draw(posts), np.sort(rng.integers(start, end, posts))
            post = np.repeat(np.arange(posts), 1 + rng.poisson(MEAN_TAGS_PER_POST - 1, posts))
            resource, origin = post_resources[post], rng.random(len(post))
            tag = np.select(
                [origin < OWN_SHARE, origin < OWN_SHARE + TOPIC_SHARE],
                [
                    own_tags[resource, own_places.draw(len(post))],
                    topic_tags[resource_topics[resource], topic_places.draw(len(post))],
                ],
                tags.draw(len(post)),
            )
            post, tag = np.divmod(np.unique(post * tags.size + tag), tags.size)
            times = post_times[post].astype("datetime64[s]")
            writer.write_table(
                pa.table([users.draw(posts)[post], post_resources[post], labels.take(tag), times], SCHEMA)
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scale", type=float)
    parser.add_argument("path", type=Path)
    arguments = parser.parse_args()
    write_log(arguments.path, arguments.scale)

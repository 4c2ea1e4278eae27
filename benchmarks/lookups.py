"""Times each stored macro and each lookup by key from a plain read-only client."""

import argparse
import time
from pathlib import Path

import duckdb
import numpy as np

SAMPLES = {
    "tag": "select tag from tags where is_concept",
    "pair": "select distinct tag_a, tag_b from pair_fits",
    "user": "select user_id from user_predictions where rank = 1",
    "resource": "select resource_id from resource_recommendations where rank = 1",
    # 2,000 characters in which every word names a tag, which is the most work that a text can make.
    "text": """
        select left(string_agg(tag, ' ' order by hash(tag, range)), 2000)
        from range(1000), (select tag from tags order by uses desc limit 1000) group by range
    """,
    "prefix": "select left(tag, 1 + (hash(tag) % 4)::integer) from tags",
}
# Each query, and the kinds of value that fill its parameters.
QUERIES = {
    "from trends_for(?)": ["tag"],
    "from pair_history(?, ?)": ["pair"],
    "from recommend_tags([?, ?])": ["pair"],
    "from suggest_tags(?, ?)": ["user", "resource"],
    "from suggest_tags(?, ?, text := ?)": ["user", "resource", "text"],
    "from suggest_tags(?, ?, prefix := ?)": ["user", "resource", "prefix"],
    "from tags where tag = ?": ["tag"],
    "from tag_popularity where tag = ?": ["tag"],
    "from related_tags where tag = ?": ["tag"],
    "from pair_correlations where tag_a = ? and tag_b = ?": ["pair"],
    "from pair_correlations where tag_a = ?": ["tag"],
    "from correlations_for(?)": ["tag"],
    "from pair_fits where tag_a = ? and tag_b = ?": ["pair"],
    "from sessions where user_id = ?": ["user"],
    "from user_predictions where user_id = ?": ["user"],
    "from resource_recommendations where resource_id = ?": ["resource"],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("warehouse", type=Path)
    parser.add_argument("--calls", type=int, default=100)
    arguments = parser.parse_args()
    with duckdb.connect(arguments.warehouse, read_only=True) as connection:
        samples = {
            kind: connection.execute(
                f"from ({query}) as sample order by hash(sample) limit ?", [arguments.calls]
            ).fetchall()
            for kind, query in SAMPLES.items()
        }
    for query, kinds in QUERIES.items():
        # A new connection, so that nothing is cached from the sampling or another query.
        with duckdb.connect(arguments.warehouse, read_only=True) as connection:
            milliseconds = []
            for values in zip(*(samples[kind] for kind in kinds), strict=False):
                start = time.perf_counter()
                connection.execute(query, sum(values, ())).fetchall()
                milliseconds.append(1000 * (time.perf_counter() - start))
        median, slow = np.percentile(milliseconds, [50, 95])
        print(f"{query:<56} median {median:6.1f} ms   95th percentile {slow:6.1f} ms", flush=True)


if __name__ == "__main__":
    main()

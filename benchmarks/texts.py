"""Learns from the first four fifths of a log's posts and asks for the rest by their words, beside a ridge peer."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from benchmarks import ridge_peer
from benchmarks.timing import measure_dbt
from tagtide.command.build import parse_setting

LISTED = 5
# The peer does best with the title counted this often before a text.
TITLE_REPEATS = 3
POSTS = """
    select
        user_id as user,
        resource_id as resource,
        make_timestamp(posted_at * 1000000) as timestamp,
        title,
        text,
        list(tag order by tag) as tags
    from (select *, unnest(tag_keys) as tag_key from scratch.intermediate.int_posts)
    join tagtide_internal.srv_tags using (tag_key)
    join tagtide_internal.srv_resources using (resource_key)
    left join tagtide_internal.srv_users using (user_key)
    left join tagtide_internal.srv_titles using (resource_key)
    left join (
        select resource_id, arg_min(text, written_at) as text from scratch.staging.stg_texts group by all
    ) using (resource_id)
    group by all
    order by timestamp, resource, user
"""


def query_build(folder: Path, models: str, query: str, **settings: object) -> pa.Table:
    measure_dbt(folder, "--select", models, **settings)
    [work] = folder.glob("work/*/warehouse.duckdb")
    with duckdb.connect(work, read_only=True) as connection:
        connection.execute(f"attach '{work.with_name('scratch.duckdb')}' (read_only)")
        return connection.sql(query).to_arrow_table()


def own_lists(folder: Path, earlier: pa.Table, later: pa.Table) -> list[list[str]]:
    """The tags are labels already, so they are not cleaned again."""
    pq.write_table(earlier, log := folder / "earlier.parquet")
    untimed = later.drop_columns(["tags", "timestamp"]).append_column("timestamp", pa.nulls(len(later), pa.string()))
    pq.write_table(untimed, requests := folder / "later.parquet")
    query = "select user_id, resource_id, list(tag order by rank) as tags from requested_suggestions group by all"
    settings = {"input": log, "requests": requests, "cleaning": "none", "top_k": LISTED}
    answers = query_build(folder / "earlier", "+requested_suggestions", query, **settings).to_pylist()
    lists = {(answer["user_id"], answer["resource_id"]): answer["tags"] for answer in answers}
    return [lists.get((post["user"], post["resource"]), []) for post in later.to_pylist()]


def passages(posts: pa.Table) -> list[str]:
    return [
        " ".join([post["title"] or ""] * TITLE_REPEATS + [post["text"]]) if post["text"] else post["title"] or ""
        for post in posts.to_pylist()
    ]


def f1(lists: list[list[str]], truths: list[list[str]]) -> float:
    hits = np.array([len(set(listed) & set(truth)) for listed, truth in zip(lists, truths, strict=True)])
    precision, recall = hits.mean() / LISTED, (hits / list(map(len, truths))).mean()
    return float(2 * precision * recall / (precision + recall))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path)
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    options = parser.parse_args()
    settings = {name: parse_setting(name, value) for name, _, value in (each.partition("=") for each in options.set)}
    with TemporaryDirectory() as name:
        models = "+int_posts +srv_tags +srv_resources +srv_users +srv_titles stg_texts"
        posts = query_build(Path(name, "whole"), models, POSTS, input=options.log.absolute(), **settings)
        earlier, later = posts[: len(posts) * 4 // 5], posts[len(posts) * 4 // 5 :]
        own = own_lists(Path(name), earlier, later)
    peer = ridge_peer.suggest(passages(earlier), earlier["tags"].to_pylist(), passages(later), LISTED)
    ours, theirs = (f1(lists, later["tags"].to_pylist()) for lists in (own, peer))
    print(f"{len(later):,} posts. F1@{LISTED} {ours:.3f}, the peer's {theirs:.3f}, ratio {ours / theirs:.3f}")


if __name__ == "__main__":
    main()

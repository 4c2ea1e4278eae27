"""Times whole builds of logs with awkward shapes, beside an ordinary log of about the same size."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from benchmarks.synthetic_log import write_log
from benchmarks.timing import measure_dbt, model_seconds

SCALE = 0.02
# 200,000 posts of three of the log's tags each, at times spread over its last year.
EXTRA = """
    with vocabulary as (select list(distinct tag order by tag) as tags from log)
    select
        post,
        tags[1 + cast(len(tags) * pow(hash(post, place) % 1000 / 1000, 3) as integer) % len(tags)] as tag,
        timestamp '2023-01-01' + to_seconds(post * 150) as timestamp
    from range(200000) as posts (post), range(3) as places (place), vocabulary
"""
SHAPES = {
    "ordinary": "from log",
    "one user with 200,000 posts": "from log union all select -1, post, tag, timestamp from extra",
    "200,000 posts in one second": "from log union all select -1, post, tag, timestamp '2023-06-01' from extra",
    "a resource with 100,000 taggers": "from log union all select post // 2, -1, tag, timestamp from extra",
    "a million one-off tags": """
        from log union all select user, resource, 'once' || row_number() over (), timestamp
        from (from log order by hash(user, resource, tag) limit 1000000)
    """,
    "URLs as ids": """
        select 'https://example.org/people/' || md5(user::text) as user,
            'https://example.org/articles/' || sha256(resource::text) || '?page=1' as resource, tag, timestamp
        from log
    """,
    "no users": "select resource, tag, timestamp from log",
    "tags given one at a time": "select * replace (timestamp + to_seconds(hash(tag) % 600) as timestamp) from log",
    "a new, titled resource for each post": """
        select user, concat(user, '-', epoch(timestamp)) as resource, tag, timestamp,
            concat_ws(' ', 'how to', 'w' || resource % 997, 'with', 'w' || user % 9973, 'in', 'v' || user % 89) as title
        from log
    """,
    "20 years of months": "from long_log",
    "three years by day": "select * replace (timestamp::date as timestamp) from log where timestamp >= '2021-01-01'",
    "40 years of papers": """
        select concat(user, '-', epoch(timestamp)) as resource, tag,
            1984 + date_diff('month', date '2004-01-01', timestamp) // 6 as year
        from long_log
    """,
    "posts of 250 tags, the limit": """
        select post as user, post as resource, 'tag' || (hash(post) % 5000 + 7 * place) % 5000 as tag,
            timestamp '2020-01-01' + to_hours(post * 4) as timestamp
        from range(8000) as posts (post), range(250) as places (place)
    """,
}


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with TemporaryDirectory() as name, duckdb.connect() as connection:
        folder = Path(name)
        for view, months in (("log", 48), ("long_log", 240)):
            write_log(folder / f"{view}.parquet", SCALE, months)
            connection.read_parquet(str(folder / f"{view}.parquet")).create_view(view)
        connection.execute(f"create view extra as {EXTRA}")
        for shape, query in SHAPES.items():
            connection.sql(query).write_parquet(str(folder / "shape.parquet"))
            cost = measure_dbt(folder, input=folder / "shape.parquet", period="day" if "by day" in shape else "auto")
            slowest = ", ".join(
                f"{model} {seconds:.1f} s" for model, seconds in list(model_seconds(folder).items())[:3]
            )
            print(f"{shape:<34}{cost}   {slowest}", flush=True)


if __name__ == "__main__":
    main()

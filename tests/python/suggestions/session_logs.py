"""A small synthetic log with sessions, and ways to build from it."""

import csv
import random
from datetime import UTC, datetime

import duckdb

START = 1_600_000_000
TOPICS = [
    ["python", "code", "testing", "machine-learning"],
    ["bread", "yeast", "oven", "recipe"],
    ["hiking", "map", "tent", "alps"],
    ["jazz", "piano", "vinyl", "live"],
]


def seeded_rows(seed=3, visits=260):
    """Rows of (user, resource, tag, time, title), with bulk imports, posts made by turns and deleted accounts."""
    rng, rows = random.Random(seed), {}
    for _ in range(visits):
        user, topic = rng.choice([None, *(f"u{number}" for number in range(9)), "u0", "u0"]), rng.randrange(len(TOPICS))
        time, habit = START + rng.randrange(60 * 86400), f"own{user}{rng.randrange(6)}"
        for page in rng.sample(range(8), rng.randint(1, 5)):
            time += rng.choice([0, 20, 300, 900, 5000])
            main_tag = TOPICS[topic][page % 4]
            resource, title = f"https://site{topic}.example/{page}", f"Notes on {main_tag.replace('-', ' ')}"
            for tag in sorted({main_tag, rng.choice(TOPICS[topic]), rng.choice([habit, habit, main_tag])}):
                rows[user, resource, tag, time + (rng.choice([0, 0, 0, 5, 400]) if user else 0)] = title
    return [(*row, title) for row, title in rows.items()]


def moment(seconds):
    return datetime.fromtimestamp(seconds, UTC).replace(tzinfo=None)


def write_csv(path, header, rows):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def text_of(resource, title):
    return f"<p>{title}, with <b>futures</b> and last pages.</p> Topic{resource[12:13]} part{resource[-1]}"


def write_log(folder, rows):
    return write_csv(folder / "log.csv", ["user", "resource", "tag", "timestamp", "title"], rows)


def write_log_with_texts(folder, rows):
    rows = [(*row, text_of(row[1], row[4])) for row in rows]
    return write_csv(folder / "log.csv", ["user", "resource", "tag", "timestamp", "title", "text"], rows)


def write_requests(folder, requests):
    return write_csv(folder / "requests.csv", ["user", "resource", "timestamp", "title", "text", "prefix"], requests)


def open_work_files(folder):
    """The unpublished side of a build, for its intermediate models."""
    [work] = folder.glob("target/work/*/warehouse.duckdb")
    connection = duckdb.connect(work, read_only=True)
    connection.execute(f"attach '{work.with_name('scratch.duckdb')}' as scratch (read_only)")
    return connection

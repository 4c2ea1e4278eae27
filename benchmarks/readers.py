"""Writes one synthetic list of papers in each format, and times reading it."""

import argparse
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import pyarrow.parquet as pq

from tagtide.readers import ReadOptions, read_log

PAPERS = """
    select
        '10.1000/' || paper as doi,
        'On the ' || md5(paper::text) as title,
        repeat('We study ' || md5(paper::text) || '. ', 20) || 'It is 5% better.' as abstract,
        1985 + paper % 40 as year,
        array_to_string([format('topic {}', hash(paper, place) % 5000) for place in range(4)], '; ') as keywords
    from range(?) as papers (paper)
"""
RECORDS = {
    "ris": "TY  - JOUR\nDO  - {}\nTI  - {}\nAB  - {}\nPY  - {}\nKW  - {}\nER  - \n\n",
    "txt": "PT J\nDI {}\nTI {}\nAB {}\nPY {}\nDE {}\nER\n\n",
    "bib": "@article{{key, doi={{{}}}, title={{{{{}}}}}, abstract={{{}}}, year={{{}}}, keywords={{{}}}}}\n",
}


def written(folder: Path, papers: int) -> Iterator[Path]:
    with duckdb.connect(folder / "log.duckdb") as connection:
        connection.execute(f"create table papers as {PAPERS}", [papers])
        rows = connection.table("papers").fetchall()
        for suffix in ("csv", "csv.gz", "jsonl", "parquet"):
            connection.execute("copy papers to ?", [str(folder / f"log.{suffix}")])
    with closing(sqlite3.connect(folder / "log.sqlite")) as database, database:
        database.execute("create table papers (doi, title, abstract, year, keywords)")
        database.executemany("insert into papers values (?, ?, ?, ?, ?)", rows)
    for suffix, record in RECORDS.items():
        start = "FN Clarivate Analytics Web of Science\nVR 1.0\n" if suffix == "txt" else ""
        (folder / f"log.{suffix}").write_text(start + "".join(record.format(*row) for row in rows))
    shutil.make_archive(str(folder / "log"), "zip", folder, "log.csv")
    yield from sorted(folder.glob("log.*"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--papers", type=int, default=50_000)
    with TemporaryDirectory() as folder:
        for path in written(Path(folder), parser.parse_args().papers):
            start = time.perf_counter()
            log = read_log(str(path), ReadOptions(), Path(folder, "read"))
            uses = pq.read_metadata(log.files[0]).num_rows
            print(f"{path.name:<14}{time.perf_counter() - start:6.1f} s   {uses:,} tag uses", flush=True)


if __name__ == "__main__":
    main()

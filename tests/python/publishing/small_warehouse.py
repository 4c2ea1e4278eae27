"""A stand-in for dbt's work file, so that publishing is tested without a build."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from tagtide.publish import Published, publish

OBJECTS = [
    Published("main", "build_info", "The build.", {"format_version": "The format."}),
    Published("tagtide_internal", "srv_tags", "Tags.", {"tag": "A tag."}),
    Published("main", "tags", "It's a view; --", {"tag": "The tag's label."}),
    Published("main", "find", "Finds a tag.", {"tag": "A tag."}),
]


def publish_tag(output, tag, is_demo=False, also="select 1"):
    """Publishes a warehouse that holds one tag, by which tests tell builds apart."""
    with TemporaryDirectory() as folder:
        work = Path(folder, "warehouse.duckdb")
        with duckdb.connect(work, config={"storage_compatibility_version": "v1.4.0"}) as connection:
            connection.execute(f"""
                create table build_info as select 1 as format_version, {is_demo} as is_demo;
                create schema tagtide_internal;
                create table tagtide_internal.srv_tags as select '{tag}' as tag;
                create view tags as select tag from tagtide_internal.srv_tags;
                create macro find(wanted, k := 3) as table from tags where tag = wanted limit k;
                {also};
                checkpoint
            """)
            publish(work, Path(output), OBJECTS, is_demo)


def query(path, sql):
    with duckdb.connect(path, read_only=True) as connection:
        return connection.execute(sql).fetchall()


def edit(path, sql):
    with duckdb.connect(path) as connection:
        connection.execute(sql)


def tag_in(path):
    [(tag,)] = query(path, "from tags")
    return tag


CLIENT = """
import duckdb, sys
connection = duckdb.connect(sys.argv[1], read_only=sys.argv[2] == "True")
for sql in sys.stdin:
    print(connection.execute(sql).fetchall(), flush=True)
"""


@contextmanager
def other_program(path, read_only):
    """Another process with the file open. It is killed at the end, so a writer leaves its log."""
    with subprocess.Popen(
        [sys.executable, "-c", CLIENT, path, str(read_only)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def run(sql):
            print(sql, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        try:
            assert run("select 1") == "[(1,)]"
            yield run
        finally:
            process.kill()

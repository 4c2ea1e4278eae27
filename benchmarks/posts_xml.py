"""Writes a synthetic Stack Exchange Posts.xml, and measures reading it.

Usage: python -m benchmarks.posts_xml [--megabytes 1000]
"""

import argparse
import random
import resource
import sys
import time
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pyarrow.parquet as pq

from tagtide.readers import ReadOptions, read_log

PARAGRAPH = "&lt;p&gt;Why does &lt;code&gt;f(x)&lt;/code&gt; return &quot;café&quot; on every call?&lt;/p&gt;&#xA;"


def write_posts(path: Path, size: int) -> int:
    """Writes posts of about 1 KB, two in five of them questions, and gives the number of tags on them."""
    rng = random.Random(0)
    post = uses = 0
    with path.open("wb") as file:
        file.write(b'<?xml version="1.0" encoding="utf-8"?>\n<posts>\n')
        while file.tell() < size:
            post += 1
            kind = 'PostTypeId="2"'
            if rng.random() < 0.4:
                tags = rng.sample(range(5000), rng.randint(1, 5))
                uses += len(tags)
                kind = f'PostTypeId="1" Title="Question {post}" Tags="|{"|".join(f"tag-{tag}" for tag in tags)}|"'
            created = (datetime(2010, 1, 1) + timedelta(seconds=10 * post)).isoformat(timespec="milliseconds")
            file.write(
                f'  <row Id="{post}" {kind} CreationDate="{created}" Score="1" OwnerUserId="{rng.randrange(100_000)}"'
                f' Body="{PARAGRAPH * rng.randint(1, 15)}" LastActivityDate="{created}" CommentCount="0" />\n'.encode()
            )
        file.write(b"</posts>\n")
    return uses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=1000)
    megabytes = parser.parse_args().megabytes
    with TemporaryDirectory() as folder:
        path = Path(folder, "Posts.xml")
        written = write_posts(path, megabytes * 10**6)
        start = time.process_time()
        log = read_log(str(path), ReadOptions(), Path(folder))
        seconds = time.process_time() - start
        read = pq.read_metadata(log.files[0]).num_rows
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"{read:,} of {written:,} tags read, {log.rows_skipped:,} answers skipped")
    print(f"{seconds:.1f} CPU seconds, {megabytes / seconds:.0f} MB a second, peak memory {peak / 1e6:.0f} MB")


if __name__ == "__main__":
    main()

"""Times Tagtide beside the scipy peer on one synthetic log, with peak memory and the slowest models."""

import argparse
import shutil
import sys
from pathlib import Path

import duckdb

from benchmarks.timing import PROJECT, measure, measure_dbt, model_seconds, synthetic_log


def print_models(folder: Path) -> None:
    for model, seconds in list(model_seconds(folder).items())[:20]:
        print(f"    {model:<32}{seconds:7.1f} s")


def print_agreement(peer_fits: Path, work_file: Path) -> None:
    with duckdb.connect(work_file, read_only=True) as connection:
        [(peers, ours, same)] = connection.execute(
            """
            with ours as (
                select least(a.stem, b.stem) as stem_a, greatest(a.stem, b.stem) as stem_b, method, trend_type
                from pair_fits
                inner join tagtide_internal.srv_tags as a on tag_a = a.tag
                inner join tagtide_internal.srv_tags as b on tag_b = b.tag
            )
            select count(peer.trend_type), count(ours.trend_type), count_if(peer.trend_type = ours.trend_type)
            from read_parquet(?) as peer full join ours using (stem_a, stem_b, method)
            """,
            [str(peer_fits)],
        ).fetchall()
    print(f"    fits: {peers:,} by the peer, {ours:,} by Tagtide, {same:,} alike")


def write_requests(log: Path, requests: Path) -> None:
    """Asks again for 100,000 of the log's own posts, so busy users and resources are asked for most."""
    duckdb.execute(
        """
        copy (
            select distinct user, resource, timestamp from read_parquet($log)
            where hash(user, timestamp) % 20 = 0
            order by hash(user, resource, timestamp) limit 100000
        ) to $requests
        """,
        {"log": str(log), "requests": str(requests)},
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scale", type=float, help="1 is the trend paper's 90M rows, for which the peer needs 14 GB")
    parser.add_argument("--folder", type=Path, default=PROJECT / "target/benchmark")
    arguments = parser.parse_args()
    log = synthetic_log(arguments.folder, arguments.scale)
    folder = log.parent
    peer_fits, trends_folder = folder / "peer.parquet", folder / "trends"

    peer = measure(sys.executable, "-m", "benchmarks.scipy_peer", log, peer_fits)
    print(f"scipy peer   {peer}", flush=True)

    shutil.rmtree(trends_folder, ignore_errors=True)
    trends = measure_dbt(trends_folder, "--select", "+pair_fits", input=log, cleaning="paper")
    print(f"+pair_fits   {trends}   {peer.seconds / trends.seconds:.2f} times the peer's speed")
    print_agreement(peer_fits, next(trends_folder.glob("work/*/warehouse.duckdb")))
    print_models(trends_folder)
    shutil.rmtree(trends_folder)

    whole = measure_dbt(folder, input=log)
    print(f"whole build  {whole}   {whole.seconds / peer.seconds:.2f} times the peer's time")
    print(f"    {folder / 'built.duckdb'} is {(folder / 'built.duckdb').stat().st_size / 1e9:.2f} GB")
    print_models(folder)

    write_requests(log, requests := folder / "requests.parquet")
    print(f"requests     {measure_dbt(folder, '--select', 'source:log.requests+', input=log, requests=requests)}")
    shutil.rmtree(folder / "work")


if __name__ == "__main__":
    main()

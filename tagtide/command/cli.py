"""The `tagtide` command. Each subcommand imports its own modules, so that --help is instant."""

import argparse
import atexit
import gc
import signal
import sys
from pathlib import Path
from typing import NoReturn

from tagtide.errors import TagtideError
from tagtide.passwords import without_password

BUILD_EPILOG = """\
examples:
  tagtide build                                  the synthetic demo, into demo.duckdb
  tagtide build tags.csv                         your log, into tagtide.duckdb
  tagtide build 'logs/*.parquet' -o site.duckdb  several files
  tagtide build tags.csv --set period=week --set time_zone=Europe/Madrid
  tagtide build tags.tsv --set 'columns={resource: url, timestamp: saved}'
  tagtide build postgresql://me@host/site --set 'query=select * from taggings'
  tagtide build tags.csv -- --log-level info     with dbt's own log

exit status: 0 done, 1 failed, 2 wrong usage, 130 interrupted.
The output is replaced only by a whole, successful build.
"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(without_password(message))


class Interruption:
    """Remembers Ctrl-C, which DuckDB and dbt turn into errors of their own. A polite kill counts as one."""

    def __init__(self) -> None:
        self.has_come = False
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self.interrupt)

    def interrupt(self, *_: object) -> None:
        self.has_come = True
        raise KeyboardInterrupt


class ListSettings(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        from tagtide.standalone.project import describe_settings

        print(describe_settings())
        parser.exit()


def setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name and equals):
        raise argparse.ArgumentTypeError(f"expected NAME=VALUE, not {text!r}")
    return name.strip(), value


def make_parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="tagtide",
        description="Trends, bursts and tag suggestions from a log of who tagged what and when, in one DuckDB file.",
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    build = commands.add_parser(
        "build",
        help="build a warehouse from a log",
        description="Build a DuckDB warehouse from a log, and print its top findings.",
        usage="tagtide build [LOG] [--output FILE] [--set NAME=VALUE]... [--engine ENGINE] [-- DBT_ARGS]",
        epilog=BUILD_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    build.add_argument(
        "log",
        nargs="?",
        metavar="LOG",
        help="a table of tags: a file, zip, folder or quoted glob, a DuckDB or SQLite file, or a postgresql:// address "
        "(default: the demo)",
    )
    build.add_argument("-o", "--output", metavar="FILE", help="the warehouse (default: tagtide.duckdb, or demo.duckdb)")
    build.add_argument(
        "--set", type=setting, action="append", default=[], metavar="NAME=VALUE", help="change a setting; repeatable"
    )
    build.add_argument("--list-settings", action=ListSettings, nargs=0, help="show each setting and its default")
    build.add_argument("--engine", choices=["duckdb", "spark"], default="duckdb", help="what runs the models")

    report = commands.add_parser(
        "report",
        help="chart a warehouse on one HTML page",
        description="Chart a warehouse on one HTML page, which works offline and holds no user ids.",
    )
    report.add_argument("warehouse", type=Path, metavar="FILE", help="a warehouse made by `tagtide build`")
    report.add_argument("-o", "--output", type=Path, metavar="PAGE", help="the page (default: FILE, ending in .html)")
    return parser


def run_build(options: argparse.Namespace, dbt_arguments: list[str]) -> None:
    # dbt makes a million lasting objects. Searching them for garbage, now and at exit, takes a second.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    from tagtide.command.build import build

    files = {"input": options.log, "output": options.output}
    settings = dict(options.set) | {name: path for name, path in files.items() if path is not None}
    print(build(settings, options.engine, dbt_arguments))


def run_report(options: argparse.Namespace) -> None:
    from tagtide.report import write_report

    warehouse = options.warehouse.expanduser()
    page = (options.output or warehouse.parent / f"{warehouse.stem}.html").expanduser()
    write_report(warehouse, page)
    print(f"Report: {page.absolute()}")


def main() -> int:
    arguments = sys.argv[1:]
    split = arguments.index("--") if "--" in arguments and arguments[0] == "build" else len(arguments)
    parser = make_parser()
    options, extra = parser.parse_known_args(arguments[:split])
    if extra:
        hint = " To build from several files, quote the glob. Options for dbt go after --."
        parser.error(f"unexpected: {' '.join(extra)}.{hint if options.command == 'build' else ''}")
    interruption = Interruption()
    try:
        if options.command == "build":
            run_build(options, arguments[split + 1 :])
        else:
            run_report(options)
    except (Exception, KeyboardInterrupt) as error:
        if interruption.has_come or isinstance(error, KeyboardInterrupt):
            print("Interrupted.", file=sys.stderr)
            return 130
        if not isinstance(error, TagtideError | OSError):
            raise
        print(f"Error: {error}", file=sys.stderr)
        return 1
    return 0

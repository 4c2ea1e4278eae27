"""`tagtide report`: a warehouse as one HTML page that works offline and names no user."""

import json
from importlib.resources import files
from pathlib import Path
from string import Template

import duckdb

from tagtide.errors import TagtideError
from tagtide.folders import private_folder
from tagtide.publish.catalog import read_warehouse
from tagtide.report.contents import Row, prepare, read_contents

MOST_BYTES = 14_000_000
MOST_TAGS = 12_000
SIGNATURE = b'<meta name="generator" content="Tagtide">'

PAGE = files(__name__) / "page"
# They share one scope, in this order: the parts, the home screen, the other screens.
SCRIPTS = (
    *("data", "elements", "words", "series", "claims", "figures", "charts", "history", "lists", "search"),
    *("story", "sections", "map", "duplicates", "evaluation", "home"),
    *("details", "topic", "tag", "pair", "compare", "main"),
)


def write_report(warehouse: Path, page: Path) -> None:
    if not warehouse.is_file():
        raise TagtideError(f"There is no warehouse at {warehouse}. Make one with `tagtide build`.")
    check_replaceable(page)
    with read_warehouse(warehouse) as connection:
        try:
            html = largest_page(connection)
        except (duckdb.CatalogException, duckdb.BinderException) as error:
            raise TagtideError(
                f"{warehouse} is not a warehouse of this version of Tagtide. Make one with `tagtide build`.\n"
                + str(error).splitlines()[0]
            ) from error
    page = page.resolve()
    with private_folder(page, "report", wait=True) as folder:
        (folder / page.name).write_bytes(html)
        (folder / page.name).replace(page)


def check_replaceable(page: Path) -> None:
    """Only an earlier report is replaced: other HTML may be the very bookmark export that the warehouse came from."""
    if page.is_file():
        with page.open("rb") as file:
            start = file.read(500)
        if not start or SIGNATURE in start:
            return
    if page.exists():
        raise TagtideError(f"{page} is not a Tagtide report, and is left as it is. Choose another --output.")


def largest_page(connection: duckdb.DuckDBPyConnection) -> bytes:
    release = {"is_earlier_release": prepare(connection)}
    most_tags = MOST_TAGS
    while len(html := render(read_contents(connection, most_tags) | release)) > MOST_BYTES and most_tags:
        most_tags = most_tags * 2 // 3
    return html


def render(contents: Row) -> bytes:
    data = json.dumps(contents, ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=str)
    html = Template((PAGE / "report.html").read_text("utf-8")).substitute(
        style=(PAGE / "report.css").read_text("utf-8"),
        # With no < in it, a tag cannot close the script element.
        data=data.replace("<", "\\u003c"),
        plotly=(files("plotly") / "package_data/plotly.min.js").read_text("utf-8"),
        script="\n".join((PAGE / f"{name}.js").read_text("utf-8") for name in SCRIPTS),
    )
    return html.encode()

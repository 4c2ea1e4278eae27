import csv
import itertools
import json
import re
import shutil
from pathlib import Path

import duckdb
import pytest
from playwright.sync_api import expect, sync_playwright

from tagtide import report
from tagtide.errors import TagtideError
from tagtide.report import write_report
from tagtide.report.tag_map import lay_out

AWKWARD_TAGS = ["</script><b>", "<!--<script>", "<img src=x onerror=alert(1)>", "a&tag=b#c%20", "$data", "constructor"]


def file_of(connection):
    [(path,)] = connection.sql(
        "select path from duckdb_databases() where database_name = current_database()"
    ).fetchall()
    return Path(path)


def contents_of(page):
    return json.loads(re.search(r'id="data">(.*?)</script>', page.read_text("utf-8"))[1])


@pytest.fixture(scope="module")
def demo_page(demo, tmp_path_factory):
    page = tmp_path_factory.mktemp("report") / "demo.html"
    write_report(file_of(demo), page)
    return page


@pytest.fixture(scope="module")
def awkward_page(build, tmp_path_factory):
    """One person gives the same awkward tags once a month. Everything else in the log is private."""
    log = tmp_path_factory.mktemp("confidential") / "confidential.csv"
    with log.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["user", "resource", "title", "tag", "timestamp"])
        for month, tag in itertools.product(range(1, 7), AWKWARD_TAGS):
            rows.writerow(["confidential-user", f"confidential-{month}", "Confidential", tag, f"2020-0{month}-15"])
        rows.writerow(["confidential-user", "confidential-7", "Confidential", "confidential-tag", "confidential-date"])
    page = log.with_suffix(".html")
    write_report(file_of(build(log, min_months=2, min_resources=1, min_pair_support=0)), page)
    return page


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("There is no chromium on PATH, so the report was not opened in a browser.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def tab(browser):
    """An offline tab, which fails the test on any error, dialog or request."""
    problems = []
    tab = browser.new_page(offline=True)
    tab.on("console", lambda message: message.type == "error" and problems.append(message.text))
    tab.on("pageerror", lambda error: problems.append(error.stack))
    tab.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
    tab.on("request", lambda request: request.url.startswith(("file:", "data:")) or problems.append(request.url))
    yield tab
    tab.close()
    assert problems == []


def search(tab, text):
    tab.get_by_role("searchbox").fill(text)
    tab.get_by_role("searchbox").press("Enter")


def drawn_series(tab, label):
    chart = tab.get_by_role("img", name=label)
    expect(chart.locator("path.js-line").first).to_have_attribute("d", re.compile(r"M.+L"))
    return chart.evaluate("chart => chart.data.map(trace => trace.y)")


def test_a_reader_finds_a_tag_by_any_spelling_and_opens_a_pair(tab, demo_page, demo):
    tab.goto(demo_page.as_uri())
    search(tab, "GIFTS")
    expect(tab.get_by_role("heading", level=1)).to_have_text("gift")
    shares = demo.sql("select share from tag_popularity where tag = 'gift' order by month").fetchnumpy()["share"]
    assert drawn_series(tab, "Share of all tag uses")[0] == pytest.approx(shares)

    tab.get_by_role("link", name="egg Peaks each April").click()
    expect(tab.get_by_role("heading", level=1)).to_have_text("egg with gift")
    history = demo.sql("from pair_history('egg', 'gift')").fetchnumpy()
    for method in ("ovl", "cf", "ncf", "rncf"):
        tab.get_by_role("button", name=method.upper(), exact=True).click()
        values, fitted = drawn_series(tab, f"Link ({method.upper()})")
        assert values == pytest.approx(history[method], abs=1e-3)
        assert max(fitted) == pytest.approx(max(values), rel=0.3)

    tab.go_back()
    expect(tab.get_by_role("heading", level=1)).to_have_text("gift")


def test_every_section_of_the_demo_is_drawn_and_fits_a_phone(tab, demo_page):
    tab.set_viewport_size({"width": 360, "height": 700})
    tab.goto(demo_page.as_uri())

    for section, tag in [("rising", "rust"), ("falling", "jquery"), ("seasonal", "pumpkin"), ("burst", "eclipse")]:
        expect(tab.locator(f"#{section} .finding b").get_by_text(tag, exact=True).first).to_be_visible()
    expect(tab.locator("#seasonal .chart image")).to_be_visible()
    expect(tab.locator("#map a.rising", has_text="rust")).to_be_visible()
    expect(tab.locator("#sessions .point")).to_have_count(12)
    expect(tab.locator("#evaluation .barlayer")).to_have_count(2)
    assert tab.evaluate("document.documentElement.scrollWidth") == 360


def test_tags_stay_text(tab, awkward_page):
    tab.goto(awkward_page.as_uri())
    for tag in AWKWARD_TAGS:
        search(tab, tag)
        expect(tab.get_by_role("heading", level=1)).to_have_text(tag)

    search(tab, "</script><b>")
    tab.locator(".finding", has_text="<img src=x").click()
    expect(tab.get_by_role("heading", level=1)).to_have_text("</script><b> with <img src=x onerror=alert(1)>")
    assert drawn_series(tab, "Link (RNCF)")[0] == [1, 1, 1, 1]


def test_empty_sections_and_rejected_rows_are_explained(tab, awkward_page):
    tab.goto(awkward_page.as_uri())

    expect(tab.locator("#trends")).to_contain_text("No tag or pair changed")
    expect(tab.locator("#sessions")).to_contain_text("Nobody made two posts")
    expect(tab.locator("#evaluation")).to_contain_text("evaluate=true")
    expect(tab.get_by_role("row", name="Rejected: unreadable date 1")).to_be_visible()


def test_the_page_holds_no_id_title_path_or_rejected_text(awkward_page):
    assert "confidential" not in awkward_page.read_text("utf-8").lower()


def test_fitted_lines_are_the_warehouses_own(demo_page, demo):
    contents = contents_of(demo_page)
    lines = {tuple(pair["tags"]): pair["fitted"]["rncf"] for pair in contents["pairs"] if "fitted" in pair}

    assert set(lines) == set(demo.sql("select tag_a, tag_b from pair_trends").fetchall())
    for tags, line in lines.items():
        assert line == pytest.approx(demo.sql("from pair_history(?, ?)", params=tags).fetchnumpy()["fitted"], abs=1e-3)


def test_a_page_over_the_size_limit_sheds_the_least_and_says_so(tab, demo_page, demo, tmp_path, monkeypatch):
    limit = demo_page.stat().st_size - 350_000
    monkeypatch.setattr(report, "MOST_BYTES", limit)
    monkeypatch.setattr(report, "MOST_TAGS", 600)
    write_report(file_of(demo), tmp_path / "small.html")
    tab.goto((tmp_path / "small.html").as_uri())

    assert (tmp_path / "small.html").stat().st_size <= limit
    [(tracked,)] = demo.sql("select tracked_pairs from build_info").fetchall()
    shown = len(contents_of(tmp_path / "small.html")["pairs"])
    expect(tab.locator("#about")).to_contain_text(f"{tracked - shown} other tracked pairs")
    expect(tab.locator("#seasonal")).to_contain_text("egg with gift")


def test_the_map_keeps_groups_together_in_cells_of_their_own():
    groups = [[f"{letter}{number}" for number in range(4)] for letter in "abcdef"]
    tags = [{"tag": tag, "related": [other for other in group if other != tag]} for group in groups for tag in group]
    places = {node["tag"]: complex(node["x"], node["y"]) for node in lay_out(tags)["nodes"]}

    assert len(set(places.values())) == 24
    for tag, place in places.items():
        distances = [sum(abs(place - places[other]) for other in group) for group in groups]
        assert tag in groups[distances.index(min(distances))]


def test_an_earlier_report_is_replaced_by_the_same_bytes(demo, demo_page, awkward_page, tmp_path):
    page = Path(shutil.copy(awkward_page, tmp_path))
    write_report(file_of(demo), page)

    assert page.read_bytes() == demo_page.read_bytes()
    assert list(tmp_path.iterdir()) == [page]


@pytest.mark.parametrize("name", ["warehouse.duckdb", "link.html", "log.csv", "bookmarks.html"])
def test_no_other_file_is_replaced(demo, tmp_path, name):
    warehouse = Path(shutil.copy(file_of(demo), tmp_path / "warehouse.duckdb"))
    (tmp_path / "link.html").symlink_to(warehouse)
    (tmp_path / "log.csv").write_text("resource,tag,timestamp")
    (tmp_path / "bookmarks.html").write_text("<!DOCTYPE NETSCAPE-Bookmark-file-1><html>")
    before = (tmp_path / name).read_bytes()

    with pytest.raises(TagtideError, match="not a Tagtide report"):
        write_report(warehouse, tmp_path / name)
    assert (tmp_path / name).read_bytes() == before


@pytest.mark.parametrize(
    ("name", "message"),
    [("missing.duckdb", "no warehouse at"), ("log.csv", "cannot be opened"), ("other.duckdb", "not a warehouse")],
)
def test_only_a_warehouse_is_charted(tmp_path, name, message):
    (tmp_path / "log.csv").write_text("resource,tag,timestamp")
    duckdb.connect(tmp_path / "other.duckdb").close()

    with pytest.raises(TagtideError, match=message):
        write_report(tmp_path / name, tmp_path / "page.html")
    assert not (tmp_path / "page.html").exists()

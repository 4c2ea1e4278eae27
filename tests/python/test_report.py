import csv
import gzip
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

RELEASED_WAREHOUSE = Path(__file__).parent / "publishing/format_1/warehouse.duckdb.gz"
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
def yearly_page(build, tmp_path_factory):
    """A hundred papers a year, and none in 2010. Each year, five more are about learning."""
    log = tmp_path_factory.mktemp("papers") / "papers.csv"
    with log.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["resource", "tag", "timestamp"])
        for year, paper in itertools.product([*range(2004, 2010), *range(2011, 2016)], range(100)):
            tags = ["learning", "models"] if paper < 5 * (year - 2004) else ["volumes", "rendering"]
            rows.writerows([f"{year}-{paper}", tag, year] for tag in tags)
    page = log.with_suffix(".html")
    write_report(file_of(build(log)), page)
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
        values, *fitted = drawn_series(tab, f"Link ({method.upper()})")
        # No frame is centred on the first month or the last.
        assert values == pytest.approx([None, *history[method], None], abs=1e-3)
        assert fitted == ([pytest.approx([None, *history["fitted"], None], abs=1e-3)] if method == "rncf" else [])

    tab.go_back()
    expect(tab.get_by_role("heading", level=1)).to_have_text("gift")


def test_every_section_of_the_demo_is_drawn_and_fits_a_phone(tab, demo_page):
    tab.set_viewport_size({"width": 360, "height": 700})
    tab.goto(demo_page.as_uri())

    for part, text in {
        "topics": "cycling",
        "new_tags": "heat pump New since Jul 2024",
        "fading_tags": "jquery",
        "rising_pairs": "battery with solar",
        "seasonal_tags": "pumpkin Peaks each October",
        "tag_bursts": "eclipse Burst, May 2023",
    }.items():
        expect(tab.locator(f"#{part}").get_by_role("link", name=text)).to_be_visible()
    for text in ("housing to real estate Renamed, Jul 2023", "stats for statistics"):
        expect(tab.locator("#names").get_by_role("link", name=text)).to_be_visible()
    expect(tab.locator("#seasons .chart image")).to_be_visible()
    expect(tab.locator("#backtest").get_by_role("row", name="Mean of the last 3 months")).to_be_visible()
    expect(tab.locator("#map a.rising", has_text="rust")).to_be_visible()
    expect(tab.locator("#sessions .point")).to_have_count(12)
    expect(tab.locator("#evaluation .barlayer")).to_have_count(2)
    assert tab.evaluate("document.documentElement.scrollWidth") == 360


def test_a_tag_shows_its_status_and_forecast_and_leads_to_its_topic(tab, demo_page, demo):
    tab.goto(demo_page.as_uri() + "#tag=heat+pump")
    [(forecast, low, high)] = demo.sql(
        "select forecast, forecast_low, forecast_high from tag_outlook where tag = 'heat pump'"
    ).fetchall()
    expect(tab.locator(".verdict").first).to_contain_text(re.compile("New since Jul.2024.*next 3 months.*80% range"))
    assert drawn_series(tab, "Share of all tag uses")[1] == [forecast]
    whiskers = tab.get_by_role("img", name="Share of all tag uses").evaluate("chart => chart.data[1].error_y")
    assert [forecast - whiskers["arrayminus"][0], forecast + whiskers["array"][0]] == pytest.approx([low, high])

    [(topic,)] = demo.sql("select topic from topic_tags where tag = 'heat pump'").fetchall()
    tab.get_by_role("link", name=topic).click()
    expect(tab.get_by_role("heading", level=1)).to_have_text(topic)
    history = demo.sql("from topic_history where topic = ? order by period_start", params=[topic]).fetchnumpy()
    assert drawn_series(tab, "Share of posts")[0] == pytest.approx(history["share"], rel=0.01)
    expect(tab.get_by_role("table").filter(has_text="Joining")).to_contain_text("gps")


def test_what_a_rename_explains_is_only_on_the_tags_own_page(tab, demo_page):
    listed = [finding for finding in contents_of(demo_page)["findings"] if finding["place"]]
    assert listed
    assert not [finding for finding in listed if finding["explained_by"] or finding["tags"] == ["housing"]]

    tab.goto(demo_page.as_uri() + "#tag=real+estate")
    expect(tab.get_by_text("explained by a change of name with housing").first).to_be_visible()


def test_a_yearly_log_names_no_month_and_has_a_gap_for_a_missing_year(tab, yearly_page):
    month = re.compile(r"\b(Jan|Jul|Dec|[Mm]onths?)\b")
    tab.goto(yearly_page.as_uri())
    expect(tab.get_by_role("heading", level=1)).to_have_text("Tags from 2004 to 2015")
    expect(tab.get_by_role("img", name="Tag uses by year")).to_contain_text("2013")
    expect(tab.locator("main")).not_to_contain_text(month)
    row = tab.locator("#rising_tags .finding", has_text="learning")
    expect(row.locator("polyline")).to_have_count(2)

    row.click()
    shares = [None if year == 6 else 5 * year / 200 for year in range(12)]
    assert drawn_series(tab, "Share of all tag uses")[0] == pytest.approx(shares)
    expect(tab.locator(".verdict").first).to_contain_text("Forecast for the next year")
    expect(tab.locator("main")).not_to_contain_text(month)


def test_a_released_warehouse_is_charted_and_its_values_are_called_fitted(tab, tmp_path):
    warehouse = tmp_path / "released.duckdb"
    warehouse.write_bytes(gzip.decompress(RELEASED_WAREHOUSE.read_bytes()))
    # Its log is too short to have findings of its own.
    with duckdb.connect(warehouse) as connection:
        connection.execute("""
            insert into tag_trends
            select min(tag), 'shifting', 'rising', null, 2, 0.01, 0, 0.05, 0.05, 0.06, 0.8 from tags;
            insert into tag_bursts select max(tag), '2021-01-01', '2021-01-01', false, 2, 0.01, 30, 10 from tags
        """)
        [(share,)] = connection.sql("select share from tag_popularity order by tag limit 1").fetchall()
    write_report(warehouse, tmp_path / "released.html")
    tab.goto((tmp_path / "released.html").as_uri())

    expect(tab.get_by_role("heading", level=1)).to_have_text("Tags from Jan 2021")
    expect(tab.locator("#tag_bursts")).to_contain_text("Burst, Jan 2021: 3 times the usual")
    tab.locator("#rising_tags").get_by_text("Share has a fitted line from 0% to 5%").click()
    chart = tab.get_by_role("img", name="Share of all tag uses")
    expect(chart.locator(".points .point").first).to_be_visible()
    assert chart.evaluate("chart => chart.data.map(trace => trace.y)") == [[pytest.approx(share)]]


def test_tags_stay_text(tab, awkward_page):
    tab.goto(awkward_page.as_uri())
    for tag in AWKWARD_TAGS:
        search(tab, tag)
        expect(tab.get_by_role("heading", level=1)).to_have_text(tag)

    search(tab, "</script><b>")
    tab.locator(".finding", has_text="<img src=x").click()
    expect(tab.get_by_role("heading", level=1)).to_have_text("</script><b> with <img src=x onerror=alert(1)>")
    assert drawn_series(tab, "Link (RNCF)")[0] == [None, 1, 1, 1, 1, None]


def test_a_topics_label_stays_text(tab, demo, tmp_path):
    warehouse, markup = Path(shutil.copy(file_of(demo), tmp_path)), " ".join(AWKWARD_TAGS)
    with duckdb.connect(warehouse) as connection:
        for table in ("topics", "topic_tags", "topic_history"):
            connection.execute(f"update {table} set topic = ? where topic like 'cycling%'", [markup])
    write_report(warehouse, tmp_path / "page.html")
    tab.goto((tmp_path / "page.html").as_uri())

    tab.locator("#topics").get_by_text(markup).click()
    expect(tab.get_by_role("heading", level=1)).to_have_text(markup)


def test_empty_sections_and_rejected_rows_are_explained(tab, awkward_page):
    tab.goto(awkward_page.as_uri())

    expect(tab.locator("#trends")).to_contain_text("no two tags are used together 10 times")
    expect(tab.locator("#sessions")).to_contain_text("Nobody made two posts")
    expect(tab.locator("#evaluation")).to_contain_text("evaluate=true")
    expect(tab.get_by_role("row", name="Rejected: unreadable date 1")).to_be_visible()


def test_the_page_holds_no_id_title_path_or_rejected_text(awkward_page):
    assert "confidential" not in awkward_page.read_text("utf-8").lower()


def test_fitted_lines_are_the_warehouses_own(demo_page, demo):
    contents = contents_of(demo_page)
    lines = {tuple(pair["tags"]): pair["fitted"] for pair in contents["pairs"] if "fitted" in pair}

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
    expect(tab.locator("#seasons")).to_contain_text("egg with gift")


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

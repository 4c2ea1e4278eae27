import csv
import gzip
import itertools
import json
import re
import shutil
import struct
from datetime import date, timedelta
from pathlib import Path

import duckdb
import pytest
from playwright.sync_api import expect, sync_playwright
from sentences import address, check_screens

from tagtide import report
from tagtide.errors import TagtideError
from tagtide.readers.small_tables import read_small_table
from tagtide.report import write_report

RELEASED_WAREHOUSE = Path(__file__).parents[1] / "publishing/format_1/warehouse.duckdb.gz"
AWKWARD_TAGS = ["</script><b>", "<!--<script>", "<img src=x onerror=alert(1)>", "a&tag=b#c%20", "$data", "constructor"]
FORMULAS = ["=1+2", "+plus", "-1", "@home", '=A("b",c)', "'=quoted", "é;=x"]
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


def file_of(connection):
    [(path,)] = connection.sql(
        "select path from duckdb_databases() where database_name = current_database()"
    ).fetchall()
    return Path(path)


def contents_of(page):
    return json.loads(re.search(r'id="data">(.*?)</script>', page.read_text("utf-8"))[1])


def write_log(tmp_path_factory, name, *rows):
    log = tmp_path_factory.mktemp(name) / f"{name}.csv"
    with log.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return log


def page_of(connection, tmp_path_factory):
    page = tmp_path_factory.mktemp("report") / "page.html"
    write_report(file_of(connection), page)
    return page


def edited_page(connection, folder, *statements):
    """The report of a copy of the warehouse, after some (sql, parameters)."""
    warehouse = Path(shutil.copy(file_of(connection), folder))
    with duckdb.connect(warehouse) as copy:
        for statement in statements:
            copy.execute(*statement)
    write_report(warehouse, folder / "page.html")
    return folder / "page.html"


@pytest.fixture(scope="module")
def demo_page(demo, tmp_path_factory):
    return page_of(demo, tmp_path_factory)


@pytest.fixture(scope="module")
def awkward(build, tmp_path_factory):
    """One person gives the same awkward tags once a week. Everything else in the log is private."""
    rows = [
        ["confidential-user", f"confidential-{week}", "Confidential", tag, date(2020, 1, 1) + timedelta(weeks=week)]
        for week, tag in itertools.product(range(6), AWKWARD_TAGS + FORMULAS)
    ]
    rejected = ["confidential-user", "confidential-7", "Confidential", "confidential-tag", "confidential-date"]
    log = write_log(
        tmp_path_factory, "confidential", ["user", "resource", "title", "tag", "timestamp"], *rows, rejected
    )
    return build(log, period="week", min_resources=1, min_pair_support=0)


@pytest.fixture(scope="module")
def awkward_page(awkward, tmp_path_factory):
    return page_of(awkward, tmp_path_factory)


@pytest.fixture(scope="module")
def yearly(build, tmp_path_factory):
    """A hundred papers a year, and none in 2010. Each year, five more are about learning."""
    rows = [
        [f"{year}-{paper}", tag, year]
        for year, paper in itertools.product([*range(2004, 2010), *range(2011, 2016)], range(100))
        for tag in (["learning", "models"] if paper < 5 * (year - 2004) else ["volumes", "rendering"])
    ]
    log = write_log(tmp_path_factory, "papers", ["resource", "tag", "timestamp"], *rows)
    return build(log)


@pytest.fixture(scope="module")
def yearly_page(yearly, tmp_path_factory):
    return page_of(yearly, tmp_path_factory)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("There is no chromium on PATH, so the report was not opened in a browser.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def tab(browser, request):
    """An offline tab, which fails the test on any error, dialog or request."""
    problems = []
    tab = browser.new_page(offline=True, **getattr(request, "param", {}))
    tab.on("console", lambda message: message.type == "error" and problems.append(message.text))
    tab.on("pageerror", lambda error: problems.append(error.stack))
    tab.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
    tab.on(
        "request", lambda request: request.url.startswith(("file:", "data:", "blob:")) or problems.append(request.url)
    )
    yield tab
    tab.close()
    assert problems == []


def search(tab, text):
    box = tab.get_by_role("searchbox", name="Search for a tag")
    box.fill(text)
    box.press("Enter")


def title_of(tab):
    return tab.get_by_role("heading", level=1)


def drawn(tab, label, part="data.map(trace => trace.y)"):
    chart = tab.get_by_role("img", name=label, exact=True)
    expect(chart.locator(".main-svg").first).to_be_visible()
    return chart.evaluate(f"chart => chart.{part}")


def downloaded(tab, control):
    with tab.expect_download() as download:
        control.click()
    return download.value.path()


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def every_screen(connection, page):
    """The home screen, each tag, topic and succession, and each pair with a finding under each measure."""
    contents = contents_of(page)
    pairs = sorted({tuple(finding["tags"]) for finding in contents["findings"] if len(finding["tags"]) == 2})
    return [
        "#",
        *(address(tag=tag) for (tag,) in connection.sql("select tag from tags").fetchall()),
        *(address(topic=topic["topic"]) for topic in contents["topics"]),
        *(address(compare=succession["tags"]) for succession in contents["successions"]),
        *(address(tag=pair, measure=measure) for pair in pairs for measure in ("ovl", "cf", "ncf", "rncf")),
    ]


@pytest.mark.parametrize(
    ("log", "kinds"),
    [
        ("demo", "level colour forecast new rising falling fading steady season burst"),
        ("yearly", "level colour forecast rising falling"),
        ("awkward", "level colour steady"),
    ],
)
def test_every_sentence_agrees_with_its_chart_and_every_colour_with_the_warehouse(tab, request, log, kinds):
    connection, page = request.getfixturevalue(log), request.getfixturevalue(f"{log}_page")
    tab.goto(page.as_uri())
    assert set(check_screens(tab, connection, every_screen(connection, page))) >= set(kinds.split())


def test_the_page_opens_with_a_story_whose_sentences_are_links(tab, demo_page):
    tab.goto(demo_page.as_uri())
    story = tab.locator("section").first
    for sentence in ("heat pump arrived in Jul 2024", "air fryer has been growing", "sourdough has been fading"):
        expect(story.get_by_role("link", name=sentence)).to_be_in_viewport()

    story.get_by_role("link", name="real estate replaced housing in Jul 2023").click()
    expect(title_of(tab)).to_have_text("housing and real estate")
    expect(tab.locator(".verdict.falling")).to_contain_text("housing fell from")


def test_a_reader_finds_a_tag_by_any_spelling_and_opens_a_pair(tab, demo_page, demo):
    tab.goto(demo_page.as_uri())
    search(tab, "GIFTS")
    expect(title_of(tab)).to_have_text("gift")
    shares = demo.sql("select share from tag_popularity where tag = 'gift' order by month").fetchnumpy()["share"]
    assert drawn(tab, "Share of all tag uses")[0] == pytest.approx(shares)

    tab.get_by_role("link", name="egg Peaks each April").click()
    expect(title_of(tab)).to_have_text("egg with gift")
    history = demo.sql("from pair_history('egg', 'gift')").fetchnumpy()
    for method in ("ovl", "cf", "ncf", "rncf"):
        tab.get_by_role("button", name=method.upper(), exact=True).click()
        values, *fitted = drawn(tab, f"Link ({method.upper()})")
        # No frame is centred on the first month or the last.
        assert values == pytest.approx([None, *history[method], None], abs=1e-3)
        assert fitted == ([pytest.approx([None, *history["fitted"], None], abs=1e-3)] if method == "rncf" else [])
        assert drawn(tab, f"Link ({method.upper()}), in each month of each year", "data[0].z.flat()") == values

    tab.go_back()
    expect(title_of(tab)).to_have_text("gift")


def test_near_spellings_open_the_tag_and_other_text_opens_none(tab, demo_page):
    tab.goto(demo_page.as_uri() + "#tag=Python")
    expect(title_of(tab)).to_have_text("python")
    for text, tag in {"#rust": "rust", "sourdugh": "sourdough", "pyhton": "python", "eclipses": "eclipse"}.items():
        search(tab, text)
        expect(title_of(tab)).to_have_text(tag)
    search(tab, "sourdugh")
    expect(tab.get_by_text("No tag is spelled “sourdugh”. The nearest is sourdough.")).to_be_visible()

    for text, offered in {"xyzzy": [], "ump": ["heat pump", "pumpkin"]}.items():
        search(tab, text)
        expect(tab.get_by_text(f"No tag is spelled “{text}”")).to_be_visible()
        expect(title_of(tab)).to_have_text("No such tag")
        assert sorted(tab.locator("main a").all_inner_texts()) == offered


def test_back_and_reload_keep_the_place_the_open_list_and_the_measure(tab, demo_page):
    tab.goto(demo_page.as_uri() + "#tag=gift")
    related = tab.locator("section", has_text="Goes with")
    related.get_by_role("button", name="more").click()
    partner = related.locator(".finding").last
    partner.focus()
    name, place = partner.inner_text(), tab.evaluate("scrollY")
    assert place > 500
    partner.press("Enter")

    tab.get_by_role("button", name="OVL").click()
    assert tab.url.endswith("&measure=ovl")
    tab.reload()
    expect(tab.get_by_role("button", name="OVL")).to_have_attribute("aria-pressed", "true")

    for step in (tab.go_back, tab.reload):
        step()
        expect(tab.locator(":focus")).to_have_text(name, use_inner_text=True)
        assert tab.evaluate("scrollY") == place


def test_a_keyboard_goes_from_a_section_link_to_its_first_row_and_reaches_any_value(tab, demo_page):
    tab.goto(demo_page.as_uri())
    tab.get_by_role("navigation").get_by_role("link", name="Pairs").press("Enter")
    expect(tab.locator("#pairs")).to_be_focused()
    place = tab.evaluate("scrollY")
    tab.keyboard.press("Tab")
    expect(tab.locator("#pairs .finding").first).to_be_focused()
    tab.get_by_role("searchbox").press_sequentially("eclipse")
    assert tab.evaluate("scrollY") == place > 0

    tab.get_by_role("navigation").get_by_role("link", name="Pairs").press("Enter")
    expect(tab.locator("#pairs")).to_be_focused()

    tab.get_by_role("searchbox").press("ArrowDown")
    tab.keyboard.press("Enter")
    expect(title_of(tab)).to_be_focused()
    tab.get_by_role("button", name="Table").first.press("Enter")
    expect(tab.locator(":focus").get_by_role("rowheader", name="May 2023")).to_be_attached()


@pytest.mark.parametrize("tab", [PHONE], indirect=True)
def test_on_a_phone_every_section_fits_and_is_in_a_menu_and_a_swipe_on_a_chart_scrolls(tab, demo_page):
    tab.goto(demo_page.as_uri())
    for part, text in {
        "topics": "cycling, helmet, bike repair Rising",
        "new_tags": "heat pump New since Jul 2024",
        "fading_tags": "jquery",
        "replaced": "housing to real estate Renamed, Jul 2023",
        "rising_pairs": "battery with solar",
        "seasonal_tags": "pumpkin Peaks each October",
        "tag_bursts": "eclipse Burst",
        "duplicates": "stats into statistics",
    }.items():
        expect(tab.locator(f"#{part}").get_by_role("link", name=text)).to_be_visible()
    expect(tab.locator("#seasons .chart image")).to_be_visible()
    expect(tab.locator("#backtest").get_by_role("row", name="Mean of the last 3 months")).to_be_visible()
    expect(tab.locator("#sessions .point")).to_have_count(12)
    expect(tab.locator("#evaluation .barlayer")).to_have_count(2)
    assert tab.evaluate("document.documentElement.scrollWidth") == 360

    tab.get_by_role("button", name="Menu").tap()
    tab.get_by_role("navigation").get_by_role("link", name="Topics").tap()
    expect(tab.get_by_role("navigation")).to_be_hidden()
    place, chart = tab.evaluate("scrollY"), tab.locator("#topics .chart").bounding_box()
    touch = tab.context.new_cdp_session(tab)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 6]):
        point = {"x": 200, "y": chart["y"] + 250 - 30 * step}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tab.wait_for_function(f"() => scrollY > {place + 100}")


@pytest.mark.parametrize("tab", [{}, PHONE], indirect=True)
def test_the_map_groups_whole_labels_by_topic_and_its_lines_touch_only_related_tags(tab, demo_page, demo):
    tab.goto(demo_page.as_uri() + "#map")
    expect(tab.locator(".map path").first).to_have_attribute("d", re.compile("M"))
    groups = tab.locator(".map .group").evaluate_all("groups => groups.map(group => group.innerText.split('\\n'))")
    topics = dict(demo.sql("select tag, topic from topic_tags").fetchall())
    assert len(groups) > 5
    assert all(topics[tag] == topic for topic, *tags in groups for tag in tags)

    touched = tab.locator(".map").evaluate("""map => {
      const labels = [...map.querySelectorAll("a")].map(label => [label.textContent, label.getBoundingClientRect()]);
      const isIn = ({ x, y }, box) => x > box.left - 0.05 && x < box.right + 0.05 && y > box.top && y < box.bottom;
      return [...map.querySelectorAll("path")].map(line => {
        const points = Array.from({ length: 21 }, (_, step) =>
          line.getPointAtLength(line.getTotalLength() * step / 20).matrixTransform(line.getScreenCTM()));
        return labels.filter(([, box]) => points.some(point => isIn(point, box))).map(([tag]) => tag);
      });
    }""")
    closest = demo.sql("select tag, related_tag from related_tags where rank <= 3").fetchall()
    assert {frozenset(tags) for tags in touched} <= set(map(frozenset, closest))
    assert tab.locator(".map a").evaluate_all("labels => labels.every(a => a.scrollWidth <= a.clientWidth)")


def test_a_tag_shows_its_forecast_and_partners_and_leads_to_its_topic(tab, demo_page, demo):
    tab.goto(demo_page.as_uri() + "#tag=heat+pump")
    [(forecast, low, high)] = demo.sql(
        "select forecast, forecast_low, forecast_high from tag_outlook where tag = 'heat pump'"
    ).fetchall()
    expect(tab.locator(".verdict").first).to_contain_text(re.compile("New since Jul.2024.*Jan–Mar.2025.*80% range"))
    marks = drawn(tab, "Share of all tag uses", "layout.shapes.map(shape => [shape.y0, shape.y1])")
    assert marks[-2:] == [[low, high], [forecast, forecast]]

    [(topic,)] = demo.sql("select topic from topic_tags where tag = 'heat pump'").fetchall()
    tab.get_by_role("link", name=topic).click()
    expect(title_of(tab)).to_have_text(topic)
    history = demo.sql("from topic_history where topic = ? order by period_start", params=[topic]).fetchnumpy()
    assert drawn(tab, "Share of posts")[0] == pytest.approx(history["share"])
    expect(tab.get_by_role("table", name="Joining")).to_contain_text("gps")

    search(tab, "battery")
    expect(tab.locator("div:has(> h3)", has_text="Gained")).to_contain_text("solar")


def test_echoes_are_kept_apart_and_only_on_their_tags_own_screens(tab, demo_page, demo):
    listed = [finding for finding in contents_of(demo_page)["findings"] if "place" in finding]
    assert listed
    assert not [finding for finding in listed if "explained_by" in finding or finding["tags"] == ["housing"]]

    tab.goto(demo_page.as_uri() + "#tag=real+estate")
    expect(tab.get_by_text("A change of name with housing").first).to_be_visible()
    expect(tab.locator("div:has(> h3)", has_text="It replaced")).to_contain_text("housing to real estate")

    tag, other = demo.sql("select tag_a, tag_b from pair_trends where explained_by is not null").fetchall()[0]
    search(tab, tag)
    partners = tab.locator("section", has_text="Echoes")
    expect(partners).not_to_contain_text("An echo of")
    partners.get_by_role("button", name="Show them").click()
    expect(partners.get_by_role("link", name=re.compile(f"^{other} .*An echo of"))).to_be_visible()


def test_a_pairs_burst_is_marked_on_a_chart_of_what_burst_and_a_change_names_both_years(tab, demo, tmp_path):
    burst = """insert into pair_bursts by name select 'podcast' as tag_a, 'sci-fi' as tag_b, 'burst' as kind,
        false as is_ongoing, date '2022-09-01' as first_day, date '2022-09-30' as last_day, 1000 as strength"""
    change = "update pair_changes set direction = 'rising' where tag_a = 'battery' and tag_b = 'solar'"
    page = edited_page(demo, tmp_path, ["delete from pair_bursts"], [burst], [change])
    tab.goto(page.as_uri() + "#tag=podcast&tag=sci-fi")
    label = "Resources with both, per 1,000 tag uses"
    shading = drawn(tab, label, "layout.shapes.find(shape => shape.type == 'rect')")
    assert shading["x0"] < "2022-09-01" < shading["x1"] < "2022-10-01"
    values = dict(zip(*drawn(tab, label, "data.flatMap(trace => [trace.x, trace.y])"), strict=True))
    assert values["2022-09-01"] > 2 * max(values["2022-06-01"], values["2022-12-01"])

    tab.goto(page.as_uri() + "#tag=battery&tag=solar")
    lately = re.compile(r"Lately, the link .*\(Jan–Dec.2023\).*\(Jan–Nov.2024\)")
    expect(tab.get_by_text(lately)).to_be_visible()


def test_tags_are_compared_at_an_address_and_taken_away(tab, demo_page, demo):
    tab.goto(demo_page.as_uri() + "#compare=rust&compare=JQuery")
    tab.get_by_role("searchbox", name="Add a tag").fill("python")
    tab.keyboard.press("Enter")
    expect(title_of(tab)).to_have_text("rust, jquery and python")
    tab.get_by_role("link", name="Remove jquery").click()
    expect(tab).to_have_url(re.compile("#compare=rust&compare=python$"))

    expected = demo.sql("""
        select period_start::varchar, coalesce(max(share) filter (tag = 'rust'), 0), max(share) filter (tag = 'python')
        from tag_history group by all order by all
    """).fetchall()
    assert drawn(tab, "Share of all tag uses") == [[row[1] for row in expected], [row[2] for row in expected]]
    header, *rows = csv_rows(downloaded(tab, tab.get_by_role("button", name="CSV")))
    assert header[:3] == ["Month", "rust: Share of all tag uses", "rust: Uses"]
    assert [(row[0], float(row[1]), float(row[3])) for row in rows] == expected


def test_every_chart_downloads_as_an_image_and_as_csv(tab, demo_page):
    tab.goto(demo_page.as_uri())
    figures = tab.get_by_role("figure").all()
    assert len(figures) == tab.locator(".chart, .map").count() == 7
    for figure in figures:
        image = downloaded(tab, figure.get_by_role("button", name="Image")).read_bytes()
        assert (image[1:4], *struct.unpack(">I", image[16:20])) == (b"PNG", 2000)
        figure.get_by_role("button", name="Table").click()
        assert len(csv_rows(downloaded(tab, figure.get_by_role("button", name="CSV")))) == figure.locator("tr").count()


def test_a_tag_that_looks_like_a_formula_stays_text_and_comes_back_from_an_aliases_file(tab, awkward, tmp_path):
    merges = [*itertools.pairwise(FORMULAS), ("constructor", "$data")]
    insert = "insert into merge_suggestions (alias, tag, score, reason) values (?, ?, ?, 'alike')"
    rows = [[insert, [*merge, 1 - place / 10]] for place, merge in enumerate(merges)]
    page = edited_page(awkward, tmp_path, ["delete from merge_suggestions"], *rows)
    tab.goto(page.as_uri())
    tab.locator("#duplicates").get_by_role("button", name="more").click()
    for box in tab.get_by_role("checkbox").all()[:-1]:
        box.check()
    aliases = downloaded(tab, tab.get_by_role("button", name="tag_aliases"))
    links = downloaded(tab, tab.locator("#map").get_by_role("button", name="CSV"))
    tab.goto(page.as_uri() + address(compare=FORMULAS))
    shares = downloaded(tab, tab.get_by_role("button", name="CSV"))

    for path in (aliases, links, shares):
        cells = list(itertools.chain(*csv_rows(path)))
        assert any(cell.startswith("'=1+2") for cell in cells)
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    assert read_small_table(Path(shutil.copy(aliases, tmp_path / "aliases.csv")), ["alias", "tag"]) == merges[:-1]


def test_a_yearly_log_names_no_month_and_has_a_gap_for_a_missing_year(tab, yearly_page):
    month = re.compile(r"\b(Jan|Jul|Dec|[Mm]onths?)\b")
    tab.goto(yearly_page.as_uri())
    expect(title_of(tab)).to_have_text("Tags from 2004 to 2015")
    expect(tab.get_by_role("img", name="Tag uses by year")).to_contain_text("2014")
    expect(tab.locator("main")).not_to_contain_text(month)
    row = tab.locator("#rising_tags .finding", has_text="learning")
    expect(row.locator("polyline")).to_have_count(2)

    row.click()
    shares = [None if year == 6 else 5 * year / 200 for year in range(12)]
    assert drawn(tab, "Share of all tag uses")[0] == pytest.approx(shares)
    expect(tab.locator(".verdict").first).to_contain_text("Forecast for 2016")
    expect(tab.locator("main")).not_to_contain_text(month)
    assert csv_rows(downloaded(tab, tab.get_by_role("button", name="CSV")))[7][:3] == ["2010-01-01", "", ""]


def test_a_released_warehouse_is_charted_without_what_its_charts_do_not_show(tab, tmp_path):
    warehouse = tmp_path / "released.duckdb"
    warehouse.write_bytes(gzip.decompress(RELEASED_WAREHOUSE.read_bytes()))
    # Its log is one month long, and so has no findings of its own.
    with duckdb.connect(warehouse) as connection:
        connection.execute("""
            insert into tag_trends
            select min(tag), 'shifting', 'rising', null, 2, 0.01, 0, 0.05, 0.05, 0.06, 0.8 from tags;
            insert into tag_bursts select max(tag), '2021-01-01', '2021-01-01', false, 2, 0.01, 30, 10 from tags
        """)
        [(share,)] = connection.sql("select share from tag_popularity order by tag desc limit 1").fetchall()
    write_report(warehouse, tmp_path / "released.html")
    tab.goto((tmp_path / "released.html").as_uri())

    expect(title_of(tab)).to_have_text("Tags from Jan 2021")
    expect(tab.locator("#rising_tags")).to_have_count(0)
    tab.locator("#tag_bursts").get_by_text(f"Burst: {100 * share:.2g}% (Jan 2021)").click()
    assert drawn(tab, "Share of all tag uses") == [[pytest.approx(share)]]


def test_tags_stay_text(tab, awkward_page):
    tab.goto(awkward_page.as_uri())
    for tag in AWKWARD_TAGS:
        search(tab, tag)
        expect(title_of(tab)).to_have_text(tag)

    tab.goto(awkward_page.as_uri() + address(tag=["</script><b>", "<img src=x onerror=alert(1)>"]))
    expect(title_of(tab)).to_have_text("</script><b> with <img src=x onerror=alert(1)>")
    assert drawn(tab, "Link (RNCF)")[0] == [None, 1, 1, 1, 1, None]

    tab.goto(awkward_page.as_uri() + address(compare=AWKWARD_TAGS))
    drawn(tab, "Share of all tag uses")
    tab.locator(".chart").hover()
    for tag in AWKWARD_TAGS:
        expect(tab.locator(".hoverlayer")).to_contain_text(tag)


def test_a_topics_label_stays_text(tab, demo, tmp_path):
    markup = " ".join(AWKWARD_TAGS)
    tables = ("topics", "topic_tags", "topic_history")
    edits = [[f"update {table} set topic = ? where topic like 'cycling%'", [markup]] for table in tables]
    tab.goto(edited_page(demo, tmp_path, *edits).as_uri())

    tab.locator("#topics .finding").get_by_text(markup).click()
    expect(title_of(tab)).to_have_text(markup)


def test_missing_sections_and_rejected_rows_are_explained_in_plain_words(tab, awkward_page):
    tab.goto(awkward_page.as_uri())

    expect(tab.locator("#story")).to_contain_text("no two tags are used together 10 times")
    expect(tab.locator("#about")).to_contain_text(re.compile("No sessions: nobody has two posts.*evaluate=true"))
    expect(tab.get_by_role("row", name="Rejected: unreadable date 1")).to_be_visible()
    expect(tab.locator("main")).not_to_contain_text(re.compile("tables|trend window"))


def test_a_page_over_the_size_limit_keeps_every_finding_of_what_it_shows(tab, demo_page, demo, tmp_path, monkeypatch):
    limit = demo_page.stat().st_size - 600_000
    monkeypatch.setattr(report, "MOST_BYTES", limit)
    monkeypatch.setattr(report, "MOST_TAGS", 200)
    write_report(file_of(demo), tmp_path / "small.html")
    small, whole = contents_of(tmp_path / "small.html"), contents_of(demo_page)

    assert (tmp_path / "small.html").stat().st_size <= limit
    shown = [[tag["tag"]] for tag in small["tags"]] + [pair["tags"] for pair in small["pairs"]]
    assert small["findings"] == [finding for finding in whole["findings"] if finding["tags"] in shown]
    dropped = {tuple(finding["tags"]) for finding in whole["findings"] if finding["tags"] not in shown}
    tag = min(dropped)[0]
    tab.goto((tmp_path / "small.html").as_uri() + address(tag=tag))
    expect(tab.get_by_text(f"no room for {sum(tag in pair for pair in dropped)} more partner")).to_be_visible()


def test_the_page_holds_no_id_title_path_or_rejected_text(awkward_page):
    assert "confidential" not in awkward_page.read_text("utf-8").lower()


def test_fitted_lines_are_the_warehouses_own(demo_page, demo):
    contents = contents_of(demo_page)
    lines = {tuple(pair["tags"]): pair["fitted"] for pair in contents["pairs"] if "fitted" in pair}

    assert set(lines) == set(demo.sql("select tag_a, tag_b from pair_trends").fetchall())
    for tags, line in lines.items():
        assert line == pytest.approx(demo.sql("from pair_history(?, ?)", params=tags).fetchnumpy()["fitted"], abs=1e-3)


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

"""Reads a report as a person would, and works out each of its figures again from the warehouse."""

import re
from collections import Counter
from datetime import date, datetime
from functools import cache
from math import floor, log10
from urllib.parse import parse_qs, urlencode

import pytest

# Visits each address, opens every list and table, and gives each sentence with the values drawn beside it.
READ_SCREENS = """addresses => addresses.flatMap(address => {
  history.replaceState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
  document.querySelectorAll("main [aria-expanded=false]").forEach(button => button.click());
  const heights = node => [...node.querySelectorAll(".sparkline > polyline")]
    .flatMap(line => [...line.points].slice(1).map(point => 1 - point.y));
  const column = node => [...node.closest("section").querySelectorAll("tbody td:first-of-type")]
    .map(cell => cell.textContent);
  const read = (selector, rest) => [...document.querySelectorAll(`main ${selector}`)]
    .map(node => ({ address, tone: node.classList[1], ...rest(node) }));
  return [
    ...read(".finding", node => ({
      address: node.hash, text: node.querySelector("small").textContent, heights: heights(node) })),
    ...read(".story", node => ({
      address: node.querySelector("a").hash, text: node.querySelector("a").textContent, heights: heights(node) })),
    ...read(".verdict", node => ({ text: node.textContent, column: column(node) })),
    ...read("a.chip[href^='#tag']", node => ({ address: node.hash })),
  ];
})"""

FIGURE = r"(\d[\d.,]*%?)(?: per 1,000)?"
LEVEL = re.compile(FIGURE + r" \(([^)]*\d{4})\)")
SEASON = re.compile(rf"(Peaks each|No higher in) (\w+): {FIGURE}, against {FIGURE} in other")
FORECAST = re.compile(rf"Forecast for .*?: {FIGURE}, with an 80% range of {FIGURE} to {FIGURE}")
WAYS = {
    "rising": re.compile(r"Rising since|has been growing|rose from|up from"),
    "falling": re.compile(r"(Fading|peak|Gone) since|has been (fading|gone)|fell from"),
}
STATUS_WORDS = {
    "new": "New since| arrived (in|on) ",
    "rising": "Rising since|has been growing",
    "peaked": "[Pp]ast its peak since",
    "fading": "[Ff]ading since",
    "gone": "Gone since|has been gone",
    "steady": "Steady lately",
}
TONES = {"new": "rising", "rising": "rising", "peaked": "falling", "fading": "falling", "gone": "falling"}


def address(**parts):
    return "#" + urlencode(parts, doseq=True)


def written(figure, digits=2):
    """What a figure may have been rounded from. A link was first cut to three digits."""
    value = float(figure.rstrip("%").replace(",", "")) / (100 if figure.endswith("%") else 1)
    last_digit = value and 10 ** (floor(log10(value) + 1e-9) + 1 - digits)
    return pytest.approx(value, abs=last_digit / 2 + value / 200)


def first_day(text):
    text = re.sub(r"Q(\d)", lambda match: f"{date(2000, 3 * int(match[1]) - 2, 1):%b}", text)
    return datetime.strptime(text, ["%Y", "%b %Y", "%d %b %Y"][text.count(" ")]).date()


class Warehouse:
    """A series is a list of (period's first day, last day, value, weight)."""

    def __init__(self, connection):
        self.rows = cache(lambda sql, *values: connection.execute(sql, values).fetchall())
        self.by_subject = cache(lambda sql: {row[:-1]: row[-1] for row in self.rows(sql)})
        [(self.method,)] = self.rows("select method from build_info")
        self.periods = self.rows("""
            select period_start, period_end, sum(uses) from tag_history, build_info
            where period_end >= first_day and period_start <= last_day group by all order by all
        """)
        self.frames = [
            (*period[:2], sum(total for start, _, total in self.periods if first <= start <= last))
            for middle, first, last in self.rows(
                "select period_start, first_day, last_day from tagtide_internal.srv_frames"
            )
            for period in self.periods
            if period[0] == middle
        ]
        self.uses = self.by_subject("select tag, period_start, uses from tag_history")

    def series(self, parts, is_burst):
        if "topic" in parts:
            return self.rows(
                """select period_start, period_end, share, max(uses / nullif(share, 0)) over (partition by period_start)
                from topic_history where period_start in (select unnest(?)) qualify topic = ? order by 1""",
                tuple(start for start, *_ in self.periods),
                *parts["topic"],
            )
        tags = sorted(parts["tag"])
        if len(tags) == 1:
            return [(start, end, self.uses.get((*tags, start), 0) / total, total) for start, end, total in self.periods]
        column = "shared_resources" if is_burst else parts.get("measure", [self.method])[0]
        values = self.by_subject(f"select tag_a, tag_b, period_start, {column} from pair_correlations")
        if is_burst:
            return [
                (start, end, 1000 * values.get((*tags, start), 0) / total, total) for start, end, total in self.frames
            ]
        return [(start, end, values.get((*tags, start), 0), 1) for start, end, _ in self.frames]

    def outlook(self, parts):
        kind, table = ("topic", "topics") if "topic" in parts else ("tag", "tag_outlook")
        columns = "status, share_before, share_now, forecast, forecast_low, forecast_high"
        return next(iter(self.rows(f"select {columns} from {table} where {kind} = ?", *parts[kind])), [None] * 6)

    def tone_of(self, tag):
        trends = {way for (way,) in self.rows("select direction from tag_trends where tag = ?", tag)}
        trend = next(iter(trends - {None}), "seasonal" if trends else "steady")
        return TONES.get(self.outlook({"tag": [tag]})[0], trend)


def mean(points):
    return sum(value * (weight or 0) for *_, value, weight in points) / sum(weight or 0 for *_, weight in points)


def level(series, span):
    first, _, last = span.partition("–")
    last = last or first
    first = " ".join(first.split() + last.split()[len(first.split()) :])
    return mean([point for point in series if point[1] >= first_day(first) and point[0] <= first_day(last)])


def check_drawing(sentence, series):
    values = [value for _, _, value, _ in series]
    if "column" in sentence:
        assert values == [written(cell, digits=3) for cell in sentence["column"] if cell != "–"]
    elif sentence["heights"]:
        scale = max(sentence["heights"]) / (max(values) or 1)
        assert sentence["heights"] == pytest.approx([value * scale for value in values], abs=0.012)


def check_season(match, series):
    claim, name, peak, rest = match.groups()
    names = {point: (f"{point[0]:%B}", f"Q{(point[0].month + 2) // 3}") for point in series}
    levels = [mean([point for point in series if (name in names[point]) == side]) for side in (True, False)]
    assert levels == [written(peak), written(rest)]
    assert (levels[0] > levels[1] and peak != rest) == (claim == "Peaks each")


def check_sentence(sentence, warehouse):
    """Gives the kinds of thing that it could check."""
    parts = parse_qs(sentence["address"][1:])
    if "text" not in sentence:
        assert sentence["tone"] == warehouse.tone_of(*parts["tag"])
        return ["colour"]
    text = sentence["text"].replace("\u00a0", " ")
    if "compare" in parts:
        parts = {"tag": [tag for tag in parts["compare"] if text.startswith(f"{tag} ")][:1] or parts["compare"][-1:]}
    series = warehouse.series(parts, is_burst=sentence["tone"] == "burst")
    if "heights" in sentence or "compare" not in sentence["address"]:
        check_drawing(sentence, series)

    figures = LEVEL.findall(text)
    levels = [level(series, span) for _, span in figures]
    assert levels == [written(figure) for figure, _ in figures]
    checked = ["level"] * len(levels)
    for way, words in WAYS.items():
        if words.search(text):
            before, after = reversed(levels) if "up from" in text else levels
            assert after > before if way == "rising" else after < before
            assert sentence["tone"] in (way, "burst") or " replaced " in text
            checked.append("burst" if "up from" in text else way)
    if match := SEASON.search(text):
        check_season(match, series)
        checked.append("season")
    if status := next((status for status, words in STATUS_WORDS.items() if re.search(words, text)), None):
        stored, before, now, *_ = warehouse.outlook(parts)
        assert (status, sentence["tone"]) == (stored, TONES.get(stored, "steady"))
        assert levels == pytest.approx([before, now][-len(levels) :], abs=1e-9)
        checked.append(status)
    if match := FORECAST.search(text):
        assert list(warehouse.outlook(parts)[3:]) == [written(figure) for figure in match.groups()]
        checked.append("forecast")
    assert "%" not in LEVEL.sub("", SEASON.sub("", FORECAST.sub("", text))), "a figure that was not checked"
    return checked


def check_screens(tab, connection, addresses):
    """Counts what was checked, by kind."""
    warehouse, checked = Warehouse(connection), Counter()
    for sentence in {repr(each): each for each in tab.evaluate(READ_SCREENS, addresses)}.values():
        try:
            checked.update(check_sentence(sentence, warehouse))
        except AssertionError as error:
            error.add_note(f"{sentence['address']}: {sentence.get('text')}")
            raise
    return checked

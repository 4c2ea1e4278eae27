"""Writes demo_log.csv, a synthetic bookmarking log with known trends. Run: python seeds/generate_demo.py

Each month, every topic gets new pages, and its tags are dealt out among them. Readers then save those pages in
short sessions on one subject, each with their own spelling and habits.
"""

import calendar
import csv
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from operator import itemgetter
from pathlib import Path
from random import Random
from typing import NamedTuple

SEED = 1
FIRST_YEAR = 2021
MONTHS = 48
USERS = 400
OUTSIDERS = 120


class Planted(NamedTuple):
    """A change in one tag's share, or in a pair's correlation, named as the tables of findings name it."""

    tags: tuple[str, ...]
    kind: str  # a trend_type, or "burst"
    direction: str | None = None
    peak_month: int | None = None
    year: int | None = None  # of a burst


PLANTED = (
    Planted(("machine learning", "python"), "shifting", "rising"),
    Planted(("battery", "solar"), "shifting", "rising"),
    Planted(("javascript", "tutorial"), "shifting", "falling"),
    Planted(("crypto", "investing"), "shifting", "falling"),
    Planted(("remote work", "travel"), "stabilizing", "rising"),
    Planted(("egg", "gift"), "cyclic", peak_month=4),
    Planted(("candle", "cookie"), "cyclic", peak_month=12),
    Planted(("podcast", "sci-fi"), "burst", peak_month=9, year=2022),
    Planted(("rust",), "shifting", "rising"),
    Planted(("air fryer",), "shifting", "rising"),
    Planted(("jquery",), "shifting", "falling"),
    Planted(("sourdough",), "shifting", "falling"),
    Planted(("camping",), "cyclic", peak_month=7),
    Planted(("pumpkin",), "cyclic", peak_month=10),
    Planted(("eclipse",), "burst", peak_month=5, year=2023),
)

# Each topic's common tags, then its rare ones, most of which never become concepts.
TOPICS = {
    "data": ("python, machine learning, sql, statistics, chart, database, rust", "pandas, c++, r, duckdb, spark"),
    "web": ("javascript, tutorial, css, design, accessibility, font, jquery", "node.js, c#, .net, svg, ios"),
    "food": ("recipe, baking, egg, cookie, vegetarian, air fryer, sourdough", "crème brûlée, ramen, 寿司, tofu, soup"),
    "home": ("diy, gift, candle, garden, woodworking, knitting, pumpkin", "origami, pottery, compost, bee, paint"),
    "trips": ("travel, remote work, hiking, train, map, photography, camping", "japan, zürich, lisbon, ferry, visa"),
    "money": ("investing, crypto, budget, tax, housing, career, economics", "pension, insurance, inflation, rent"),
    "science": ("solar, battery, climate, astronomy, physics, biology, eclipse", "mars, fossil, volcano, ocean"),
    "culture": ("movie, sci-fi, book, music, podcast, history, board game", "jazz, blues, anime, 1980s, poetry"),
}
# A topic that grows from next to nothing.
RISING_TOPIC = ("cycling", "bike repair", "commuting", "e-bike", "helmet")
# A tag that moves from "trips" to "science" in this month, counted from 0.
MOVING_TAG, MOVING_MONTH = "gps", 34
# A tag of "science" that is first used in this month.
ARRIVING_TAG, ARRIVAL_MONTH = "heat pump", 42
# Everyone changes from the first name to the second in this month, which is July 2023.
RENAME, RENAME_MONTH = ("housing", "real estate"), 30
# A third of the readers always write the second for the first.
DUPLICATE = ("statistics", "stats")

COUNTABLE = ("chart", "database", "font", "recipe", "egg", "cookie", "gift", "candle", "map", "movie", "book")
PERSONAL_TAGS = ("to read", "reference", "inspiration", "work", "ideas", "favorite", "how to", "fun", "later", "⭐")
TITLES = ("{} basics", "Intro to {}", "{} tips", "Why {}?", "Notes on {}", "{} and {}", "{} meets {}", "{}: {} guide")
SPELLING_HABITS = (
    str.title,
    str.capitalize,
    lambda tag: tag.replace(" ", "-"),
    lambda tag: tag.replace(" ", "_").replace("-", " "),
    lambda tag: "#" + tag.replace(" ", "").replace("-", ""),
    lambda tag: tag + "s" if tag in COUNTABLE else tag,
)


@dataclass
class Page:
    resource: str
    title: str
    tags: list[str]
    saved_by: set[str] = field(default_factory=set)


# The tags of each of a topic's new pages in a month, and whether the page is only of passing interest.
Deal = Iterator[tuple[list[str], bool]]


class Reader:
    def __init__(self, number: int, topics: list[str], random: Random) -> None:
        self.user = f"u{number}"
        self.joined = max(0, random.randrange(-MONTHS, MONTHS - 3))
        self.activity = 1 / (number + 20)
        self.interests = random.sample(topics, 3)
        self.personal_tag = random.choice(PERSONAL_TAGS)
        self.personal_rate = random.choice((0, 0, 0.3, 0.8))
        self.thoroughness = random.uniform(0.55, 0.95)
        self.spell = random.choice(SPELLING_HABITS) if random.random() < 0.4 else str
        self.abbreviates = number % 3 == 0

    def appetite(self, topic: str, month: int) -> float:
        return self.activity * (month >= self.joined) * (1 if topic in self.interests else 0.03)

    def word_for(self, tag: str, month: int) -> str:
        if tag == RENAME[0] and month >= RENAME_MONTH:
            return RENAME[1]
        return DUPLICATE[1] if tag == DUPLICATE[0] and self.abbreviates else tag

    def tags_for(self, page: Page, subject: str, month: int, random: Random) -> list[str]:
        tags = [subject]
        for tag in page.tags:
            in_title = tag in page.title.lower()
            if tag != subject and random.random() < self.thoroughness + 0.2 * in_title:
                tags.append(tag)
        if random.random() < self.personal_rate:
            tags.append(self.personal_tag)
        return [self.spell(self.word_for(tag, month)) for tag in tags]


def level(planted: Planted, month: int) -> float:
    """How far along a planted change is, from 0 to 1."""
    if planted.peak_month:
        year, month_of_year = divmod(month, 12)
        return float(month_of_year + 1 == planted.peak_month and planted.year in (None, FIRST_YEAR + year))
    progress = min(1, math.log(max(month, 1), 24)) if planted.kind == "stabilizing" else month / (MONTHS - 1)
    return progress if planted.direction == "rising" else 1 - progress


def whole(amount: float, random: Random) -> int:
    """Rounds at random, keeping the mean."""
    return int(amount + random.random())


def tags_of(topic: str) -> list[list[str]]:
    return [tags.split(", ") for tags in TOPICS[topic]]


def deal_tags(topic: str, month: int, random: Random) -> Deal:
    common, rare = tags_of(topic)
    growth = 1 + month / MONTHS
    pages = range(whole(11.5 * growth, random))
    planted_here = [planted for planted in PLANTED if planted.tags[0] in common]

    shares = dict(zip(common, (0.42, 0.42, 0.3, 0.3, 0.28, 0.26, 0.24), strict=True))
    for planted in planted_here:
        if planted.direction and len(planted.tags) == 1:
            shares[planted.tags[0]] = 0.01 + 0.65 * level(planted, month)
    holders = {tag: random.sample(pages, whole(share * len(pages), random)) for tag, share in shares.items()}

    # One tag of a drifting pair moves onto or off the other's pages, so that neither's own share changes.
    for planted in planted_here:
        if planted.direction and len(planted.tags) == 2:
            fixed, moved = (holders[tag] for tag in planted.tags)
            together = fixed[: whole(level(planted, month) * min(len(fixed), len(moved)), random)]
            apart = random.sample([page for page in pages if page not in fixed], len(moved) - len(together))
            holders[planted.tags[1]] = together + apart

    for page in pages:
        tags = [tag for tag in common if page in holders[tag]]
        if len(tags) < 2 or random.random() < 0.1:
            tags.append(random.choice(rare))
        yield tags, False
    for planted in planted_here:
        if planted.peak_month:
            surge = (30 if planted.kind == "burst" else 15) * growth * level(planted, month)
            for _ in range(whole(surge, random)):
                yield [*planted.tags, *random.sample(rare, 2 - len(planted.tags))], True


def deal_newcomers(topic: str, month: int, random: Random) -> Deal:
    """The pages of the rising topic, the moving tag and the arriving one."""
    if topic == "cycling":
        for _ in range(whole(0.5 + 12 * (month / (MONTHS - 1)) ** 2, random)):
            yield sorted({RISING_TOPIC[0], *random.sample(RISING_TOPIC, 2)}), True
        return
    unplanted = tags_of(topic)[0][2:6]
    if topic == ("trips" if month < MOVING_MONTH else "science"):
        for _ in range(2):
            yield [MOVING_TAG, random.choice(unplanted)], True
    if topic == "science" and month >= ARRIVAL_MONTH:
        for _ in range(4 + month - ARRIVAL_MONTH):
            yield [ARRIVING_TAG, random.choice(unplanted)], True


def months_until_saves(passing: bool, random: Random) -> list[int]:
    """Most pages are saved by a few people while new; a classic is saved by dozens over the years."""
    if not passing and random.random() < 0.025:
        return [0, 0, *(int(random.expovariate(1 / 8)) for _ in range(random.randint(20, 70)))]
    return [0, 0, *(int(not passing and random.random() < 0.35) for _ in range(random.randint(0, 3)))]


def sessions(saves: list[Page], random: Random) -> Iterator[tuple[str, list[Page]]]:
    """Splits a month's saves into runs of different pages that share a tag."""
    random.shuffle(saves)
    while saves:
        subject = random.choice(saves[0].tags)
        on_subject = {page.resource: page for page in saves if subject in page.tags}
        pages = list(on_subject.values())[: random.choice((1, 2, 3, 4, 6, 8))]
        for page in pages:
            saves.remove(page)
        yield subject, pages


def posts(
    numbers: Iterable[int], topics: list[str], deal: Callable[[str, int, Random], Deal], prefix: str
) -> Iterator[tuple[str, str, str, str, str]]:
    """What a crowd of readers saves. Each crowd has its own pages and random numbers, so it can be changed alone."""
    random = Random(SEED)
    readers = [Reader(number, topics, random) for number in numbers]
    saves: dict[tuple[int, str], list[Page]] = defaultdict(list)
    published = 0
    for month in range(MONTHS):
        start = datetime(FIRST_YEAR + month // 12, month % 12 + 1, 1, tzinfo=UTC)
        days = calendar.monthrange(start.year, start.month)[1]
        # A reader's sessions crowd into two days, so that one day holds several subjects.
        free_days = {reader.user: random.sample(range(days), 2) for reader in readers}
        for topic in topics:
            for tags, passing in deal(topic, month, random):
                published += 1
                title = random.choice(TITLES if len(tags) > 1 else TITLES[:5]).format(*random.sample(tags, len(tags)))
                page = Page(f"{prefix}{published}", title[0].upper() + title[1:], tags)
                for delay in months_until_saves(passing, random):
                    saves[month + delay, topic].append(page)

            appetites = [reader.appetite(topic, month) for reader in readers]
            for subject, pages in sessions(saves[month, topic], random):
                [reader] = random.choices(readers, appetites)
                time = start + timedelta(days=random.choice(free_days[reader.user]), hours=random.uniform(6, 21))
                for page in pages:
                    if reader.user not in page.saved_by:
                        page.saved_by.add(reader.user)
                        time += timedelta(seconds=random.randint(30, 420))
                        typed = "|".join(reader.tags_for(page, subject, month, random))
                        yield reader.user, page.resource, page.title, f"{time:%Y-%m-%dT%H:%M:%SZ}", typed


def write_log(path: Path) -> None:
    regulars = posts(range(1, USERS + 1), list(TOPICS), deal_tags, "r")
    outsiders = posts(range(USERS + 1, USERS + OUTSIDERS + 1), ["cycling", "trips", "science"], deal_newcomers, "n")
    in_time_order = sorted([*regulars, *outsiders], key=itemgetter(3))
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(("user", "resource", "title", "timestamp", "tags"))
        writer.writerows(in_time_order)


if __name__ == "__main__":
    write_log(Path(__file__).with_name("demo_log.csv"))

"""How two tags' names are alike, and which names among many may be."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from python_udfs.cleaning import careful_stem

_WORD = re.compile(r"(?:[A-Za-z]|[^\x00-\x7f\s\d])+")
_ACCENT = re.compile("[\u0300-\u036f]")
# Digits and the marks of c++ and c# tell versions apart, whatever the letters.
_NUMBER = re.compile(r"\d+|[+#]+(?!\w)")
_FILLERS = frozenset({"a", "an", "and", "for", "in", "n", "of", "the"})

# In a shorter word, one letter makes another word.
SHORTEST_MISSPELT = 5
LONGEST_MISSPELT = 30
SHORTEST_ROOT, LONGEST_ENDING = 5, 4
SHORTEST_CLIPPING = 3
# More names than this under one key are a family, not duplicates.
MOST_NAMES_PER_KEY = 8
# More numbered names than this are serial numbers, not versions.
MOST_VERSIONS, NEXT_VERSIONS = 200, 8


class Name(NamedTuple):
    words: tuple[str, ...]
    letters: str
    # Each after its length, so that they sort as numbers.
    numbers: tuple[tuple[int, str], ...]


def parse_name(tag: str) -> Name:
    unaccented = _ACCENT.sub("", unicodedata.normalize("NFD", tag))
    words = [stem for word in _WORD.findall(unaccented) if (stem := careful_stem(word))]
    words = [word for word in words if word not in _FILLERS] or words
    return Name(tuple(words), "".join(words), tuple((len(number), number) for number in _NUMBER.findall(tag)))


def name_match(a: Name, b: Name) -> str | None:
    """The closest way in which the names are alike. A higher or lower number is the second name's."""
    if a.numbers != b.numbers:
        if a.letters != b.letters:
            return None
        if a.letters == "s" and _last_digits(a) == _last_digits(b) and a.numbers[0][0] != b.numbers[0][0]:
            return "same words"
        return "higher number" if b.numbers > a.numbers else "lower number"
    short, long = sorted((a, b), key=lambda name: (len(name.letters), name))
    # Every likeness below needs a shared word or the same start, which most pairs lack.
    if not short.letters or (a.letters[0] != b.letters[0] and set(a.words).isdisjoint(b.words)):
        return None
    if long.letters in (short.letters, short.letters + "s") or sorted(a.words) == sorted(b.words):
        return "same words"
    only_short, only_long = ("".join(w for w in x.words if w not in y.words) for x, y in ((short, long), (long, short)))
    if not (only_short and only_long):
        return "added word"
    # A letter added at the end makes another word: russia, russian.
    if _is_misspelt(only_short, only_long) and not only_long.startswith(only_short):
        return "spelling"
    if short.letters == _initials(long) and len(long.words) > 1:
        return "initials" if len(long.words) > 2 else "two initials"
    if _differ_in_ending(only_short, only_long):
        return "word ending"
    # The s of infovis was taken for a plural.
    other_words = [word for word in long.words if word not in short.words]
    if _is_clipped(only_short, other_words) or _is_clipped(only_short + "s", other_words):
        return "short form"
    if (
        only_short[0] == only_long[0]
        and 1 < len(only_short) <= len(only_long) / 2
        and _is_within(only_short, only_long)
    ):
        return "some letters"
    return None


def alike_names(names: Sequence[Name]) -> set[tuple[int, int]]:
    """The places of names that match. Only names that share a key are compared, never all pairs."""
    places = defaultdict(list)
    for place, name in enumerate(names):
        for key in set(_keys(name)):
            places[key, _last_digits(name)].append(place)
    pairs = {pair for group in places.values() if len(group) <= MOST_NAMES_PER_KEY for pair in combinations(group, 2)}
    return {(a, b) for a, b in pairs if name_match(names[a], names[b])} | _next_versions(names)


def _next_versions(names: Sequence[Name]) -> set[tuple[int, int]]:
    """Pairs names that differ only in their numbers with the next few in order."""
    families = defaultdict(list)
    for place in sorted(range(len(names)), key=lambda place: names[place].numbers):
        families[names[place].letters].append(place)
    return {
        (place, later)
        for family in families.values()
        if len(family) <= MOST_VERSIONS
        for rank, place in enumerate(family, 1)
        for later in family[rank : rank + NEXT_VERSIONS]
    }


def _keys(name: Name) -> Iterator[str]:
    yield from (name.letters, name.letters + "s")
    yield " ".join(sorted(word[:SHORTEST_ROOT] for word in name.words))
    if SHORTEST_MISSPELT <= len(name.letters) <= LONGEST_MISSPELT:
        yield from _one_letter_less(name.letters)
    if len(name.words) > 1:
        yield _initials(name)
    if len(name.words) == 2:
        first, second = name.words
        yield from (first[:i] + second[:j] for i, j in product((3, 4, None), repeat=2))


def _one_letter_less(word: str) -> set[str]:
    return {word[:place] + word[place + 1 :] for place in range(1, len(word))}


def _initials(name: Name) -> str:
    return "".join(word[0] for word in name.words)


def _last_digits(name: Name) -> tuple[str, ...]:
    """The same for 80s and 1980s."""
    return tuple(number[-2:] for _, number in name.numbers)


def _is_misspelt(a: str, b: str) -> bool:
    """A letter after the first is added, changed or moved."""
    is_in_range = min(len(a), len(b)) >= SHORTEST_MISSPELT and max(len(a), len(b)) <= LONGEST_MISSPELT
    return is_in_range and a[0] == b[0] and bool((_one_letter_less(a) | {a}) & (_one_letter_less(b) | {b}))


def _shared_start(a: str, b: str) -> int:
    return next((place for place, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


def _differ_in_ending(a: str, b: str) -> bool:
    root = _shared_start(a, b)
    return root >= SHORTEST_ROOT and max(len(a), len(b)) - root <= LONGEST_ENDING


def _is_clipped(short: str, words: Sequence[str]) -> bool:
    """Made of the start of each word: stat for statistic, infovis for information visualization."""
    if not words:
        return not short
    shared = _shared_start(short, words[0])
    return any(_is_clipped(short[size:], words[1:]) for size in range(SHORTEST_CLIPPING, shared + 1))


def _is_within(short: str, long: str) -> bool:
    """Its letters come in order: js in javascript."""
    letters = iter(long)
    return all(letter in letters for letter in short)

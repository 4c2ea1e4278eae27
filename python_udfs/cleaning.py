"""Tag cleaning: spellings with the same stem are one tag. docs/cleaning.md gives the rules."""

import re
import string
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pyarrow as pa

from python_udfs.kernel import kernel
from python_udfs.plurals import singular

_PAPER_DROPS = str.maketrans("", "", string.punctuation + " ")

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
_LOOKALIKES = str.maketrans(
    "\u2018\u2019\u02bc\u00b4\u201d\u2010\u2011\u2013\u2014\u2212\u266f", "''''\"-----#", _INVISIBLE
)
# Greek capitals carry no accent.
_CASE_BLIND = str.maketrans("άέήίόύώΐΰ", "αεηιουωϊϋ")

# Punctuation that says nothing in itself, unlike that of c#, @home, 100%, r&b and a*.
_PUNCTUATION = "".join(
    character
    for character in map(chr, range(0x10000))
    if unicodedata.category(character).startswith("P") and character not in "#@%&*"
)
_SEPARATORS = " `" + _PUNCTUATION
_STRAY = _SEPARATORS + "*~"
_SEPARATOR_RUN = re.compile(f"[{re.escape(_SEPARATORS)}]+")
_MEANINGFUL_SEPARATORS = [
    rf"(?<=\d){_SEPARATOR_RUN.pattern}(?=\d)",  # 1-10, 1.10, 110
    r"(?<=[^\W_]{2})\.(?=[^\W\d_])",  # json.net, jsonnet; but not after an initial
    r"(?<=[^\W\d_]{3}) ?/ ?(?=[^\W\d_]{3})",  # work/out, workout; but not in ac/dc
    r"(?<=[^\W\d_]{2})[ _-]+(?=s$)",  # model s, models
]
_MEANINGFUL_SEPARATOR = re.compile(f"({'|'.join(_MEANINGFUL_SEPARATORS)})")
_PLURAL_ACRONYM = re.compile(r"#?[A-Z][A-Z\d]+s")  # CNNs

_EMOTICON = re.compile(r"[:;]-?\w")
_MEANINGFUL_START = re.compile(r"(?<![.\-])(\.\w|-\d)$")  # .net, -1
_MEANINGFUL_END = re.compile(r"(\b[^\W_]{1,2}|\d) ?(?P<mark>-+|\*+|(?<=\d)\")$")  # c--, a*, 5*, 12"


class Clean(NamedTuple):
    """Spellings of one form are always one tag. Forms of one stem are too, unless the log shows otherwise."""

    form: str
    stem: str


@cache
def _porter_stem() -> Callable[[str], str]:
    from nltk.stem import PorterStemmer

    stem: Callable[[str], str] = PorterStemmer().stem
    return stem


def paper_stem(spelling: str) -> str:
    """The trend paper's cleaning: lower case, no punctuation or spaces, Porter's stemmer."""
    return _porter_stem()(spelling.lower().translate(_PAPER_DROPS))


def careful_stem(spelling: str) -> str:
    """Merges case, Unicode form, separators, stray punctuation and plurals, and nothing else."""
    return _careful(spelling).stem


def _careful(spelling: str) -> Clean:
    text = _fold(spelling)
    if text.isalnum():
        start, words, end = "", text, ""
    elif not any(map(str.isalnum, text)) or _EMOTICON.fullmatch(text):
        return Clean(text.replace(" ", ""), text.replace(" ", "").replace("ı", "i"))
    else:
        start, words, end = _split_ends(text)
        words = _join(words)
    # Turkish I is the capital of both ı and i, so only the form tells those apart.
    dotted = words.replace("ı", "i")
    stem = dotted[:-1] if dotted.endswith("s") and _PLURAL_ACRONYM.fullmatch(spelling) else singular(dotted)
    return Clean(start + words + end, start + stem + end)


def _fold(spelling: str) -> str:
    """One letter case, one Unicode form and single spaces."""
    if not spelling.isascii():
        spelling = unicodedata.normalize("NFKC", spelling.translate(_LOOKALIKES)).casefold()
        spelling = unicodedata.normalize("NFKC", spelling.replace("i\u0307", "i")).translate(_CASE_BLIND)
    return " ".join(spelling.lower().split())


def _split_ends(text: str) -> tuple[str, str, str]:
    """The words, between whatever punctuation at each end is part of the name."""
    rest = text.lstrip(_STRAY + "#")
    words = rest.rstrip(_STRAY)
    before, after = text.removesuffix(rest), rest.removeprefix(words)
    start = before[-1] if before and _MEANINGFUL_START.search(before + words[0]) else ""
    # A mark that also opens the tag is a quote or a decoration: "24", *ok*.
    end = _MEANINGFUL_END.search(rest) if after and after[-1] not in before else None
    return start, words, end["mark"] if end else ""


def _join(words: str) -> str:
    """Drops the separators that mean nothing."""
    parts = _MEANINGFUL_SEPARATOR.split(words)
    parts[::2] = [_SEPARATOR_RUN.sub("", part) for part in parts[::2]]
    parts[1::2] = [part.strip(" _-") or "-" for part in parts[1::2]]
    return "".join(parts)


def clean(spelling: str, cleaning: str) -> Clean:
    """An empty stem drops the tag."""
    if cleaning == "careful":
        return _careful(spelling)
    stem = paper_stem(spelling) if cleaning == "paper" else spelling
    return Clean(stem, stem)


CLEAN = pa.struct(dict.fromkeys(Clean._fields, pa.string()))


@kernel(arguments=[pa.string(), pa.string()], returns=CLEAN)
def clean_tag(spellings: pa.Array, cleanings: pa.Array) -> pa.Array:
    return pa.array(map(clean, spellings.to_pylist(), cleanings.to_pylist()), CLEAN)

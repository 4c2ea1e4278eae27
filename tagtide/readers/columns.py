"""Which of a file's columns holds the user, the resource, the tags, the time and the title."""

import re
from collections.abc import Sequence

from tagtide.errors import TagtideError
from tagtide.readers.table import Source

_THINGS = "item movie artist bookmark post question article book photo image video track song product document page"
_YEARS = "year publicationyear pubyear yearpublished"

# Each role's usual names, in tiers. An earlier tier wins; two names from one tier are ambiguous.
_USUAL_NAMES = {
    "user": ["user", "userid owneruserid ownerid authorid taggerid uid", "username owner author tagger"],
    "resource": [
        "resource",
        "resourceid url href uri link " + " ".join(f"{thing}id" for thing in _THINGS.split()),
        "item",
        "id",
        _THINGS,
        "doi",
        "eid pmid paperid",
    ],
    "tag": ["tag tags", "tagname tagnames tagvalue taglist", "authorkeywords", "keyword keywords manualtags"],
    "timestamp": [
        "timestamp",
        "taggedat createdat created creationdate createddate datecreated createdutc timeadded dateadded adddate"
        " addedat added postedat requestedat datetime date time ts",
        "yearmonth",
        _YEARS,
    ],
    "title": ["title"],
    "text": ["text", "body", "abstract", "abstractnote", "fulltext", "content", "selftext", "extended"],
    "prefix": ["prefix"],
}
_LIST_NAMES = {"tags", "tagnames", "taglist", "authorkeywords", "keywords", "manualtags"}
# Web of Science names its columns by codes, and its ID is a list of keywords.
_WEB_OF_SCIENCE = {"resource": "UT", "tags": "DE", "timestamp": "PY", "title": "TI"}
_TIME_NAME = re.compile(r"(?i:date|time|stamp|[ _](at|on))$|[a-z](At|On)$")


def plain(name: str) -> str:
    """Reduce a column name to lower-case letters and digits."""
    return re.sub(r"[\W_]+", "", name.casefold())


def known_names(source: Source) -> set[str]:
    """Give the plain names that mark a line as a header."""
    chosen = {plain(name) for name in (source.options.columns or {}).values() if isinstance(name, str)}
    return chosen | {name for tiers in _USUAL_NAMES.values() for tier in tiers for name in tier.split()}


def is_positional(source: Source) -> bool:
    """Tell whether the settings place every needed column without the help of a header."""
    columns = source.options.columns or {}
    return len(columns.keys() - {"user", "title", "text"}) == 3 and all(
        isinstance(each, int) for each in columns.values()
    )


def assign_roles(source: Source, header: Sequence[str]) -> dict[str, int]:
    """Give each role that the file fills its column's index. A column of lists has the role `tags`."""
    chosen = source.options.columns or {}
    roles: dict[str, int] = {role: _chosen_column(source, header, role, name) for role, name in chosen.items()}
    if set(_WEB_OF_SCIENCE.values()) <= set(header):
        codes = {role: header.index(code) for role, code in _WEB_OF_SCIENCE.items()}
        roles = {role: index for role, index in codes.items() if role != "tags" or "tag" not in roles} | roles
    for role in _USUAL_NAMES:
        if role in roles or role == ("prefix" if source.needs_tags else "tag") or (role == "tag" and "tags" in roles):
            continue
        index = _usual_column(source, header, role, taken=set(roles.values()))
        if index is not None:
            roles["tags" if plain(header[index]) in _LIST_NAMES else role] = index
        elif role in ("resource", "tag", "timestamp"):
            raise _problem(source, header, f"has no {role} column", role)
    if "UT" in header and "AB" in header:
        roles.setdefault("text", header.index("AB"))
    if "resource" not in chosen:
        _check_id_is_the_resource(source, header, roles)
    if "timestamp" not in chosen:
        _check_year_is_the_time(source, header, roles)
    return roles


def _chosen_column(source: Source, header: Sequence[str], role: str, choice: int | str) -> int:
    if isinstance(choice, int):
        matches = [choice - 1] if choice <= len(header) else []
    else:
        matches = [index for index, name in enumerate(header) if name.strip() == choice] or [
            index for index, name in enumerate(header) if plain(name) == plain(choice)
        ]
    if len(matches) != 1:
        raise _problem(source, header, f"has {'more than one' if matches else 'no'} column {choice!r}", role)
    return matches[0]


def _usual_column(source: Source, header: Sequence[str], role: str, taken: set[int]) -> int | None:
    for tier in _USUAL_NAMES[role]:
        matches = [index for index, name in enumerate(header) if plain(name) in tier.split() and index not in taken]
        if len(matches) > 1 and role != "text":
            raise _ambiguous(source, header, role, matches)
        if matches:
            return matches[0]
    return None


def _check_id_is_the_resource(source: Source, header: Sequence[str], roles: dict[str, int]) -> None:
    """With one tag a row, `id` may only number the rows, so any rival makes it ambiguous."""
    if "tags" in roles or plain(header[roles["resource"]]) != "id":
        return
    rivals = [
        index
        for index, name in enumerate(map(plain, header))
        if index not in roles.values() and name != "posttypeid" and (name.endswith("id") or name in _THINGS.split())
    ]
    if rivals:
        raise _ambiguous(source, header, "resource", [roles["resource"], *rivals])


def _check_year_is_the_time(source: Source, header: Sequence[str], roles: dict[str, int]) -> None:
    """A paper gets its keywords in its year. Beside `watched_on`, though, `year` may be when a film was made."""
    is_paper = any("keyword" in name or name == "doi" for name in map(plain, header))
    if is_paper or plain(header[roles["timestamp"]]) not in _YEARS.split():
        return
    rivals = [index for index, name in enumerate(header) if index not in roles.values() and _TIME_NAME.search(name)]
    if rivals:
        raise _ambiguous(source, header, "timestamp", [roles["timestamp"], *rivals])


def _ambiguous(source: Source, header: Sequence[str], role: str, indexes: list[int]) -> TagtideError:
    names = " and ".join(repr(header[index]) for index in indexes)
    return _problem(source, header, f"has more than one column that could be the {role}: {names}", role)


def _problem(source: Source, header: Sequence[str], problem: str, role: str) -> TagtideError:
    found = ", ".join(repr(name[:40]) for name in header[:30]) or "none"
    remedy = (
        f"Name it with the `columns` setting, as in columns: {{{role}: NAME}}, or by position if there is no header."
        if source.needs_tags
        else "A `requests` file has the columns user, resource, timestamp and optionally title, text and prefix."
    )
    return TagtideError(f"{source.path} {problem}. Its columns: {found}.\n{remedy}")

"""Which of a file's columns holds the user, the resource, the tags, the time, the title and the text."""

import re
from collections.abc import Sequence

from tagtide.readers.names import SINGLE_TAG, THINGS, USUAL_NAMES, WORKS, YEARS, Service, plain, recognise, usual_names
from tagtide.readers.sources import Source

# The indexes of each role's columns. Only `tags`, which is the role of a list, may have more than one.
Roles = dict[str, list[int]]

ID_NAME = re.compile(r"(^|[\W_])(?i:id|key|url|uuid|guid|slug|sku|isbn)$|[a-z](Id|ID|Key|Url)$")
_TIME_NAME = re.compile(r"(?i:date|time|stamp|[ _](at|on))$|[a-z](At|On)$")


class UnclearRole(Exception):
    """No column has a role, or all the `candidates` could."""

    def __init__(self, role: str, problem: str, candidates: Sequence[int] = ()) -> None:
        self.role, self.problem, self.candidates = role, problem, candidates


def is_positional(source: Source) -> bool:
    """Tell whether the settings place every needed column without the help of a header."""
    columns = source.options.columns or {}
    is_complete = "timestamp" in columns and ("tags" in columns or {"resource", "tag"} <= columns.keys())
    return is_complete and all(isinstance(each, int) for each in columns.values())


def header_score(source: Source, cells: Sequence[str]) -> tuple[bool, int]:
    """Tell whether a row has names for both the tags and the time, and how many known names it has."""
    names, service = {_unnumbered(plain(cell)) for cell in cells} | set(map(plain, cells)), recognise(cells)
    known = {role: usual_names(role) | set(service.columns.get(role, "").split()) for role in USUAL_NAMES}
    for role, name in (source.options.columns or {}).items():
        known[role.removesuffix("s")].add(plain(str(name)))
    found = {role for role in known if known[role] & names}
    return {"tag" if source.needs_tags else "resource", "timestamp"} <= found, len(found)


def assign_roles(source: Source, header: Sequence[str], service: Service, spare: int = 0) -> Roles:
    """Give each role its columns. The last `spare` columns get only the roles that no other fills."""
    chosen = source.options.columns or {}
    roles: Roles = {role: _chosen_columns(header, role, name) for role, name in chosen.items()}
    names = [plain(name) for name in header]
    misleading = service.misleading.split() + ["author"] * bool(set(WORKS.split()) & set(names))
    for role, usual in USUAL_NAMES.items():
        if role in roles or role == ("prefix" if source.needs_tags else "tag") or (role == "tag" and "tags" in roles):
            continue
        free = {index: names[index] for index in unassigned(header, roles) if names[index] not in misleading}
        own = {index: name for index, name in free.items() if index < len(header) - spare}
        tiers = service.columns.get(role, "").split() + usual
        if found := _usual_columns(header, own, role, tiers) or _usual_columns(header, free, role, tiers):
            if source.options.query and len({header[index] for index in found}) < len(found):
                raise _ambiguous(header, role, found)
            is_list = role == "tag" and (len(found) > 1 or names[found[0]] not in SINGLE_TAG.split())
            roles["tags" if is_list else role] = found
        elif role in ("tag", "timestamp") or (role == "resource" and "tags" not in roles):
            raise UnclearRole(role, f"has no {role} column")
    if "resource" not in chosen and "resource" not in service.columns:
        _check_resource(header, roles)
    if "timestamp" not in chosen and "timestamp" not in service.columns:
        _check_year_is_the_time(header, roles)
    return roles


def unassigned(header: Sequence[str], roles: Roles) -> list[int]:
    return sorted(set(range(len(header))).difference(*roles.values()))


def _unnumbered(name: str) -> str:
    """tag1, Labels.2 and labels/0/name are a list, spread over columns."""
    return re.sub(r"\d+(name)?$", "", name)


def _chosen_columns(header: Sequence[str], role: str, choice: int | str) -> list[int]:
    if isinstance(choice, int):
        matches = [choice - 1] if choice <= len(header) else []
    else:
        matches = [index for index, name in enumerate(header) if name.strip() == choice] or [
            index for index, name in enumerate(header) if plain(name) == plain(choice)
        ]
    if not matches or (len(matches) > 1 and role != "tags"):
        raise UnclearRole(role, f"has {'more than one' if matches else 'no'} column {choice!r}", matches)
    return matches


def _usual_columns(header: Sequence[str], free: dict[int, str], role: str, tiers: list[str]) -> list[int]:
    names = {index: _unnumbered(name) for index, name in free.items()} if role == "tag" else free
    for tier in tiers:
        matches = [index for index, name in names.items() if name in tier.split()]
        if sorted(names[index] for index in matches) == ["date", "time"]:  # The time completes the date.
            return [index for index in matches if names[index] == "date"]
        is_repeated = role == "tag" and len({names[index] for index in matches}) == 1
        if len(matches) > 1 and not is_repeated and role != "text":
            raise _ambiguous(header, role, matches)
        if matches:
            return matches if is_repeated else matches[:1]
    return []


def _check_resource(header: Sequence[str], roles: Roles) -> None:
    """With one tag a row, `id` may only number the rows. With lists, each row is an item if nothing could name one."""
    others = {index: plain(header[index]) for index in unassigned(header, roles)}
    if "resource" not in roles:
        # People who tag, with no title or text to show for it, must have tagged something.
        is_the_only_thing = len(others) == 1 and "user" in roles and not {"title", "text"} & roles.keys()
        if rivals := [index for index in others if is_the_only_thing or ID_NAME.search(header[index])]:
            raise UnclearRole("resource", "has no column that is surely the resource", rivals)
    elif "tags" not in roles and plain(header[roles["resource"][0]]) == "id":
        ids = [index for index, name in others.items() if name.endswith("id") or name in THINGS.split()]
        if rivals := [index for index in ids if others[index] != "posttypeid"]:
            raise _ambiguous(header, "resource", roles["resource"] + rivals, rivals)


def _check_year_is_the_time(header: Sequence[str], roles: Roles) -> None:
    """A paper gets its keywords in its year. Beside `watched_on`, though, `year` may be when a film was made."""
    is_paper = any("keyword" in name or name == "doi" for name in map(plain, header))
    if is_paper or plain(header[roles["timestamp"][0]]) not in YEARS.split():
        return
    if rivals := [index for index in unassigned(header, roles) if _TIME_NAME.search(header[index])]:
        raise _ambiguous(header, "timestamp", roles["timestamp"] + rivals, rivals)


def _ambiguous(header: Sequence[str], role: str, indexes: list[int], likely: Sequence[int] = ()) -> UnclearRole:
    names = " and ".join(repr(header[index]) for index in indexes)
    return UnclearRole(role, f"has more than one column that could be the {role}: {names}", likely or indexes)

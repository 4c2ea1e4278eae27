"""A table's columns, under the names of their roles."""

from tagtide.readers.columns import Roles, UnclearRole, assign_roles, unassigned
from tagtide.readers.guesses import column_doubt
from tagtide.readers.list_styles import BETWEEN_COLUMNS, NAMELESS, name_of
from tagtide.readers.names import ADDRESSES, OTHER_KEYS, TAG_KEYS, USER_KEYS, Service, plain, recognise, usual_names
from tagtide.readers.table import Picks, RawTable, Table
from tagtide.readers.workbench import column_types, unless_missing
from tagtide.sql import identifier, literal


def with_roles(table: Table, service: Service, row_name: str) -> RawTable:
    """`row_name` starts the id of a row that has none."""
    source, header = table.source, [*table.header, *table.constants]
    try:
        roles = assign_roles(source, header, recognise(table.header), spare=len(table.constants))
    except UnclearRole as unclear:
        raise column_doubt(table, unclear) from None

    picks = {f"{role}_{place}" if place else role: index for role in roles for place, index in enumerate(roles[role])}
    picks |= _helpers(header, roles, service, is_time_chosen="timestamp" in (source.options.columns or {}))
    rows = table.pick({alias: index for alias, index in picks.items() if index < len(table.header)})
    types = column_types(source.connection, rows)
    cells = {alias: _flat(alias, kind, is_repeated="tags_1" in types) for alias, kind in types.items()}
    cells |= {alias: literal(table.constants[header[index]]) for alias, index in picks.items() if alias not in cells}

    names = {role: header[roles[role][0]] or f"column {roles[role][0] + 1}" for role in roles}
    columns = {role: cells[role] for role in roles} | _completed(cells, service)
    if "tags" in roles and ("resource" not in roles or plain(names["resource"]) in ("doi", "di")):
        columns["spare_id"] = f"{literal(row_name)} || row_number() over ()"
    if service.is_one_person and roles.get("user", [0])[0] >= len(table.header):
        del names["user"]  # It is no column of the file.

    selected = ", ".join(f"{cell} as {identifier(name)}" for name, cell in columns.items())
    return RawTable(
        source,
        f"{service.name} {table.format}".strip(),
        f"select {literal(source.name)} as file, line, problem, raw, {selected} from ({rows})",
        names,
        service,
        table.side_files,
        is_plain=all(cell == identifier(name) for name, cell in columns.items()),
    )


def _helpers(header: list[str], roles: Roles, service: Service, is_time_chosen: bool) -> Picks:
    """Give the columns that have no role, but complete one."""
    names = [plain(name) for name in header]
    picks = {f"skip_{name}": names.index(name) for name in service.skipped if name in names}
    free = {names[index]: index for index in unassigned(header, roles)}
    time = None if is_time_chosen else names[roles["timestamp"][0]]
    if time == "year" and "month" in free:
        picks |= {part: free[part] for part in ("month", "day") if part in free}
    if time == "date" and "time" in free:
        picks["clock"] = free["time"]
    # An item that lacks its address may still have an id, and the two cannot clash.
    if "tags" in roles and "resource" in roles and names[roles["resource"][0]] in ADDRESSES.split():
        spares = [name for name in free if name in usual_names("resource") and name not in service.misleading.split()]
        if spares:
            picks["spare_id"] = free[spares[0]]
    return picks


def _completed(cells: dict[str, str], service: Service) -> dict[str, str]:
    """Give the SQL for what is made from helpers and repeated columns."""
    texts = {alias: f"trimmed({cell}::varchar)" for alias, cell in cells.items()}
    columns = {"spare_id": cells["spare_id"]} if "spare_id" in cells else {}
    if "tags_1" in cells:
        tags = ", ".join(unless_missing(text) for alias, text in texts.items() if alias.startswith("tags"))
        columns["tags"] = f"concat_ws({literal(BETWEEN_COLUMNS)}, '', {tags})"
    if "clock" in cells:
        day, clock = texts["timestamp"], texts["clock"]
        is_apart = rf"regexp_matches({clock}, '^\d\d?:') and regexp_full_match({day}, '[^:]*\D[^:]*')"
        columns["timestamp"] = f"if({is_apart}, {day} || ' ' || {clock}, {day})"
    if "month" in cells:
        year, month, day = (f"try_cast({cells.get(part, 'null')} as int)" for part in ("timestamp", "month", "day"))
        date = f"try(make_date({year}, {month}, coalesce({day}, 1)))"
        columns["timestamp"] = f"coalesce({date}::varchar, {texts['timestamp']})"
    if tests := [(texts[f"skip_{name}"], test) for name, test in service.skipped.items() if f"skip_{name}" in cells]:
        columns["is_skipped"] = " or ".join(f"regexp_full_match({text}, {literal(test)})" for text, test in tests)
    return columns


def _flat(alias: str, kind: str, is_repeated: bool) -> str:
    """Give a cell as a plain value. An object stands for its name, but a list of tags stays JSON until it is split."""
    cell = identifier(alias)
    if kind == "BLOB":  # Older writers do not mark their strings as text.
        return f"decode({cell})"
    if not (kind.startswith(("STRUCT", "MAP", "JSON")) or kind.endswith("][]")):
        return cell
    json = cell if kind == "JSON" else f"to_json({cell})"
    if alias.startswith("tag"):
        return name_of(json, TAG_KEYS, NAMELESS) if is_repeated else json
    return name_of(json, USER_KEYS if alias == "user" else OTHER_KEYS)

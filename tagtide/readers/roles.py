"""A table's columns, under the names of their roles."""

from tagtide.readers.columns import Roles, UnclearRole, assign_roles, unassigned
from tagtide.readers.guesses import column_doubt
from tagtide.readers.list_styles import BETWEEN_COLUMNS, name_of
from tagtide.readers.names import ADDRESSES, OTHER_KEYS, USER_KEYS, Service, plain, recognise, usual_names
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
    picks |= _helpers(header, roles, service)
    rows = table.pick({alias: index for alias, index in picks.items() if index < len(table.header)})
    types = column_types(source.connection, rows)
    cells = {alias: _flat(alias, kind, is_whole_list="tags_1" not in types) for alias, kind in types.items()}
    cells |= {alias: literal(table.constants[header[index]]) for alias, index in picks.items() if alias not in cells}

    columns = {role: cells[role] for role in roles}
    names = {role: header[roles[role][0]] or f"column {roles[role][0] + 1}" for role in roles}
    if len(repeated := [cell for alias, cell in cells.items() if alias.partition("_")[0] == "tags"]) > 1:
        filled = ", ".join(unless_missing(f"trimmed({cell}::varchar)") for cell in repeated)
        columns["tags"] = f"concat_ws({literal(BETWEEN_COLUMNS)}, '', {filled})"
    if "clock" in cells:
        day, clock = (f"trimmed({cells[part]}::varchar)" for part in ("timestamp", "clock"))
        columns["timestamp"] = (
            rf"{day} || if(regexp_matches({clock}, '^\d\d?:') and ':' not in {day}, ' ' || {clock}, '')"
        )
    if "month" in cells:
        year, month, day = (f"try_cast({cells.get(part, 'null')} as int)" for part in ("timestamp", "month", "day"))
        columns["timestamp"] = f"""coalesce(
            try(make_date({year}, {month}, coalesce({day}, 1)))::varchar, {cells["timestamp"]}::varchar)"""
    if "spare_id" in cells:
        columns["spare_id"] = cells["spare_id"]
    elif "tags" in roles and ("resource" not in roles or plain(names["resource"]) in ("doi", "di")):
        columns["spare_id"] = f"{literal(row_name)} || row_number() over ()"
    if tests := {alias: pattern for name, pattern in service.skipped.items() if (alias := f"skip_{name}") in cells}:
        matches = (f"regexp_full_match({cells[alias]}::varchar, {literal(test)})" for alias, test in tests.items())
        columns["is_skipped"] = " or ".join(matches)
    if service.is_one_person and roles.get("user", [0])[0] >= len(table.header):
        del names["user"]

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


def _helpers(header: list[str], roles: Roles, service: Service) -> Picks:
    """Give the columns that have no role, but complete one."""
    names = [plain(name) for name in header]
    picks = {f"skip_{name}": names.index(name) for name in service.skipped if name in names}
    free = {names[index]: index for index in unassigned(header, roles)}
    if names[roles["timestamp"][0]] == "year" and "month" in free:
        picks |= {part: free[part] for part in ("month", "day") if part in free}
    if names[roles["timestamp"][0]] == "date" and "time" in free:
        picks["clock"] = free["time"]
    # An item that lacks its address may still have an id, and the two cannot clash.
    if "tags" in roles and "resource" in roles and names[roles["resource"][0]] in ADDRESSES.split():
        spares = [name for name in free if name in usual_names("resource") and name not in service.misleading.split()]
        if spares and names[roles["resource"][0]] != "doi":
            picks["spare_id"] = free[spares[0]]
    return picks


def _flat(alias: str, kind: str, is_whole_list: bool) -> str:
    """Give a cell as a plain value. An object stands for its name, but tags stay JSON until they are split."""
    cell = identifier(alias)
    if kind == "BLOB":  # Older writers do not mark their strings as text.
        return f"decode({cell})"
    if kind.startswith(("STRUCT", "MAP", "JSON")) or kind.endswith("][]"):
        cell = cell if kind == "JSON" else f"to_json({cell})"
        return (
            cell
            if alias in ("tag", "tags") and is_whole_list
            else name_of(cell, USER_KEYS if alias == "user" else OTHER_KEYS)
        )
    return cell

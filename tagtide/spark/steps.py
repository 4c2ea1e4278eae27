"""Splits a query so that a CTE which is read twice is computed once.

DuckDB does so itself. Spark copies the CTE to each place that reads it, and the copies multiply along a chain.
"""

import re
from dataclasses import dataclass

TOKEN = re.compile(r"--[^\n]*|/\*.*?\*/|'(?:[^'\\]|\\.)*'|`[^`]*`|[()]", re.DOTALL)
FIRST_CTE = re.compile(r"\s*with\s+(\w+)\s+as\s*\(")
NEXT_CTE = re.compile(r"\s*,\s*(\w+)\s+as\s*\(")
SUBQUERY = re.compile(r"\((?=\s*with\s+\w+\s+as\s*\()")
SOURCE = re.compile(r"\b(?:from|join)\s+([\w.]+)")
COSTLY = re.compile(r"\b(?:join|group by|over|distinct|limit)\b")

Ctes = dict[str, str]


@dataclass(frozen=True)
class Plan:
    """`query` reads the tables in `steps`, which are to be built first, in order."""

    query: str
    steps: dict[str, str]


def plan_steps(sql: str, prefix: str) -> Plan:
    tables: dict[str, str] = {}  # By their queries, so that a step which recurs is built once.

    def rewrite(query: str, outer_scopes: list[Ctes]) -> str:
        ctes, rest = split_ctes(query)
        scope: Ctes = {}
        scopes = [*outer_scopes, scope]
        for place, (name, body) in enumerate(ctes):
            body = rewrite(body, scopes)
            readers = [later for _, later in ctes[place + 1 :]] + [rest]
            if sum(SOURCE.findall(reader).count(name) for reader in readers) > 1 and not is_plain_scan(body):
                for enclosing in reversed(scopes):
                    body = join_ctes(enclosing, body)
                body = "select * from " + tables.setdefault(body, f"{prefix}_{len(tables) + 1}_{name}")
            scope[name] = body
        done = ""
        while subquery := SUBQUERY.search(rest):
            end = closing(rest, subquery.end())
            done += rest[: subquery.end()] + rewrite(rest[subquery.end() : end], scopes)
            rest = rest[end:]
        return join_ctes(scope, done + rest)

    query = rewrite(TOKEN.sub(lambda token: " " if token[0][0] in "-/" else token[0], sql), [])
    return Plan(query, {table: step for step, table in tables.items()})


def is_plain_scan(body: str) -> bool:
    return not COSTLY.search(body) and all("." in source for source in SOURCE.findall(body))


def split_ctes(query: str) -> tuple[list[tuple[str, str]], str]:
    """The name and body of each leading CTE, and the query after them."""
    ctes, position = [], 0
    while opening := (NEXT_CTE if position else FIRST_CTE).match(query, position):
        position = closing(query, opening.end()) + 1
        ctes.append((opening[1], query[opening.end() : position - 1]))
    return ctes, query[position:]


def closing(query: str, start: int) -> int:
    """Where the parenthesis that is open at `start` closes."""
    depth = 1
    for token in TOKEN.finditer(query, start):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if not depth:
            return token.start()
    return len(query)


def join_ctes(ctes: Ctes, query: str) -> str:
    """Puts before `query` those of the CTEs that it needs."""
    needed, definitions = set(SOURCE.findall(query)), []
    for name, body in reversed(ctes.items()):
        if name in needed:
            needed.update(SOURCE.findall(body))
            definitions.append(f"{name} as ({body})")
    if not definitions:
        return query
    body = f"select * from ({query})" if FIRST_CTE.match(query) else query
    return "with " + ",\n".join(reversed(definitions)) + f"\n{body}"

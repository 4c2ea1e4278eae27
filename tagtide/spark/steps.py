"""Splits a query so that a CTE which is read twice is computed once.

DuckDB does so itself. Spark copies the CTE to each place that reads it, and the copies multiply along a chain.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

TOKEN = re.compile(r"--[^\n]*|/\*.*?\*/|'(?:[^'\\]|\\.)*'|`[^`]*`|[()]", re.DOTALL)
FIRST_CTE = re.compile(r"\s*with\s+(\w+)\s+as\s*\(")
NEXT_CTE = re.compile(r"\s*,\s*(\w+)\s+as\s*\(")
SOURCE = re.compile(r"\b(?:from|join)\s+([\w.]+)")
COSTLY = re.compile(r"\b(?:join|group by|over|distinct|limit)\b")

Ctes = dict[str, str]


@dataclass
class Plan:
    """`query` reads the tables in `steps`, which are to be built first, in order."""

    query: str = ""
    steps: dict[str, str] = field(default_factory=dict)


def plan_steps(sql: str, prefix: str) -> Plan:
    plan = Plan()

    def rewrite(query: str, outer_scopes: list[Ctes]) -> str:
        ctes, rest = split_ctes(query)
        scope: Ctes = {}
        for place, (name, body) in enumerate(ctes):
            body = rewrite(body, [*outer_scopes, scope])
            readers = [later for _, later in ctes[place + 1 :]] + [rest]
            if sum(SOURCE.findall(reader).count(name) for reader in readers) > 1 and not is_plain_scan(body):
                table = f"{prefix}_{len(plan.steps) + 1}_{name}"
                for enclosing in reversed([*outer_scopes, scope]):
                    body = join_ctes(enclosing, body)
                plan.steps[table] = body
                body = f"select * from {table}"
            scope[name] = body
        return join_ctes(scope, rest)

    plan.query = rewrite(TOKEN.sub(lambda token: " " if token[0][0] in "-/" else token[0], sql), [])
    return plan


def is_plain_scan(body: str) -> bool:
    return not COSTLY.search(body) and all("." in source for source in SOURCE.findall(body))


def split_ctes(query: str) -> tuple[list[tuple[str, str]], str]:
    """The name and body of each leading CTE, and the query after them."""
    ctes, position = [], 0
    while opening := (NEXT_CTE if position else FIRST_CTE).match(query, position):
        position = next(closings(query, opening.end()))
        ctes.append((opening[1], query[opening.end() : position - 1]))
    return ctes, query[position:]


def closings(query: str, start: int) -> Iterator[int]:
    depth = 1
    for token in TOKEN.finditer(query, start):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if not depth:
            yield token.end()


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

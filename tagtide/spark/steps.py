"""Splits a query so that a CTE which is read twice is computed once.

DuckDB does so itself. Spark copies the CTE to each place that reads it, and the copies multiply along a chain.
The parser only finds the CTEs: their text is kept as written, since printing a tree can change its meaning.
"""

from collections import Counter
from dataclasses import dataclass

from sqlglot import ParseError, TokenType, exp, parse_one, tokenize

DIALECT = "spark"
COSTLY = (exp.Join, exp.Group, exp.Window, exp.Distinct, exp.Limit)

# Where a piece of the query's text starts and ends.
Span = tuple[int, int]


@dataclass(frozen=True)
class Plan:
    """`query` reads the tables in `steps`, which are to be built first, in order."""

    query: str
    steps: dict[str, str]


def plan_steps(sql: str, prefix: str) -> Plan:
    try:
        tree, brackets = parse_one(sql, read=DIALECT), bracket_spans(sql)
    except ParseError:  # Spark may still run it, or else explains it better.
        return Plan(sql, {})
    stored: dict[Span, str] = {}
    tables: dict[str, str] = {}  # By their queries, so that a step which recurs is built once.

    def body(cte: exp.CTE) -> Span:
        name_end = cte.args["alias"].this.meta["end"]
        return min(span for span in brackets if span[0] > name_end)

    def text(span: Span) -> str:
        position, end = span
        pieces = []
        for inner, table in sorted(stored.items()):
            if position <= inner[0] and inner[1] <= end:
                pieces += [sql[position : inner[0]], f"select * from {table}"]
                position = inner[1]
        return "".join([*pieces, sql[position:end]])

    def needs(cte: exp.CTE) -> set[Span]:
        reads = [] if body(cte) in stored else filter(None, map(cte_read_by, cte.find_all(exp.Table)))
        return {body(cte)}.union(*map(needs, reads))

    def standing_alone(cte: exp.CTE) -> str:
        query, needed = text(body(cte)), needs(cte)
        for scope in visible_ctes(cte):
            if definitions := [f"{each.alias} as ({text(body(each))})" for each in scope if body(each) in needed]:
                query = f"with {', '.join(definitions)} select * from ({query})"
        return query

    readers = Counter(body(cte) for cte in map(cte_read_by, tree.find_all(exp.Table)) if cte)
    # A CTE ends after all that it can read.
    for cte in sorted(tree.find_all(exp.CTE), key=lambda cte: body(cte)[1]):
        if readers[body(cte)] > 1 and not is_plain_scan(cte.this):
            stored[body(cte)] = tables.setdefault(standing_alone(cte), f"{prefix}_{len(tables) + 1}_{cte.alias}")
    return Plan(text((0, len(sql))), {table: step for step, table in tables.items()})


def bracket_spans(sql: str) -> list[Span]:
    opened, spans = [], []
    for token in tokenize(sql, read=DIALECT):
        if token.token_type == TokenType.L_PAREN:
            opened.append(token.end + 1)
        elif token.token_type == TokenType.R_PAREN:
            spans.append((opened.pop(), token.start))
    return spans


def visible_ctes(node: exp.Expr) -> list[list[exp.CTE]]:
    """Those that `node` may read, by scope from the innermost."""
    scopes = []
    while parent := node.parent:
        if isinstance(parent, exp.With):
            scopes.append(parent.expressions[: node.index])
        elif isinstance(parent, exp.Query) and not isinstance(node, exp.With):
            scopes.append(parent.ctes)
        node = parent
    return scopes


def cte_read_by(table: exp.Table) -> exp.CTE | None:
    visible = (cte for scope in visible_ctes(table) for cte in scope)
    return None if table.db else next((cte for cte in visible if cte.alias == table.name), None)


def is_plain_scan(query: exp.Expr) -> bool:
    return not query.find(*COSTLY) and all(table.db for table in query.find_all(exp.Table))

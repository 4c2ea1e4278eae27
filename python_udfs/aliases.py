"""Follows chains of aliases to their ends."""

import pyarrow as pa

from python_udfs.kernel import kernel

ALIASES = pa.list_(pa.struct({"alias_stem": pa.string(), "stem": pa.string()}))


@kernel(arguments=[ALIASES], returns=ALIASES)
def resolve_aliases(aliases: pa.ListArray) -> pa.Array:
    """Each alias with the stem at the end of its chain. A loop ends at one of its stems."""
    return pa.array([chain_ends(links or []) for links in aliases.to_pylist()], ALIASES)


def chain_ends(links: list[dict[str, str]]) -> list[tuple[str, str]]:
    targets: dict[str, str] = {}

    def final(stem: str) -> str:
        while stem in targets:
            stem = targets[stem]
        return stem

    for alias, tag in sorted((link["alias_stem"], link["stem"]) for link in links):
        if final(alias) != final(tag):
            targets[final(alias)] = final(tag)
    return [(alias, final(alias)) for alias in targets]

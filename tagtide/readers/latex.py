"""BibTeX's LaTeX as plain text."""

import re
from typing import Any

from pylatexenc.latex2text import LatexNodes2Text, MacroTextSpec, get_default_latex_context_db

_SYNTAX = r"\\{}$%&~`\[\]"
_MARKUP = re.compile(rf"[{_SYNTAX}]|--|''")
# It starts inside a later word, and so is neither a macro's name nor the letter under an accent.
_PROSE = re.compile(rf"(?<=\w \w)[^{_SYNTAX}'!?\n-]{{8,}}")
# These change the letters that they are given, or end where they choose.
_READS_PROSE = re.compile(r"\\(part|chapter|section|math|verb|begin)")
_FIRST_STAND_IN = 0x100000


class Decoder(LatexNodes2Text):
    """The library takes 5 ms over an abstract, letter by letter. So private characters stand in for its prose."""

    def __init__(self) -> None:
        context = get_default_latex_context_db()
        context.add_context_category("bare addresses", macros=[MacroTextSpec("url", "%s")], prepend=True)
        super().__init__(latex_context=context, math_mode="verbatim")

    def latex_to_text(self, latex: str, **flags: Any) -> str:
        if not _MARKUP.search(latex):
            return latex
        prose: dict[int, str] = {}

        def stand_in(found: re.Match[str]) -> str:
            prose[code := _FIRST_STAND_IN + len(prose)] = found[0]
            return chr(code)

        shortened = latex if _READS_PROSE.search(latex) else _PROSE.sub(stand_in, latex)
        return super().latex_to_text(shortened, **flags).translate(prose)

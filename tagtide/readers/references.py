"""Lists of papers: RIS, Web of Science's plain text and BibTeX. `line` is a record's position."""

import logging
import re
from typing import Any

import rispy

from tagtide.errors import TagtideError
from tagtide.readers.files import open_text
from tagtide.readers.sources import Source
from tagtide.readers.table import Table, row_table

# Exporters differ, even within a file that was merged from several. The first field that is filled counts.
_FIELDS = {
    "title": "title primary_title document_title",
    "abstract": "abstract notes_abstract",
    "keywords": "keywords keyword",
    "year": "year publication_year date early_access_date",
}


def read_ris(source: Source) -> list[Table]:
    return _read_tagged(source, "RIS", rispy.RisParser)


def read_web_of_science(source: Source) -> list[Table]:
    return _read_tagged(source, "text", rispy.WokParser)


def read_bibtex(source: Source) -> list[Table]:
    import bibtexparser
    from bibtexparser import middlewares, model

    from tagtide.readers.latex import Decoder

    logging.getLogger("bibtexparser").setLevel(logging.ERROR)  # It warns of what becomes a rejected row.
    # Exporters leave these bare, and LaTeX would take them for a comment and a column.
    text = re.sub(r"(?<!\\)([%&])", r"\\\1", _text(source))
    # Keys repeat in a file that was merged, and are of no use here.
    text = re.sub(
        r"(?m)^(\s*@(?!(?i:string|comment|preamble))\w+ *[{(])[^,=\n]*,", lambda m: f"{m[1]}k{m.start()},", text
    )
    steps = [middlewares.NormalizeFieldKeys(), middlewares.LatexDecodingMiddleware(decoder=Decoder())]
    records: list[dict[str, Any] | None] = []
    for block in bibtexparser.parse_string(text, append_middleware=steps).blocks:
        entry = getattr(block, "ignore_error_block", block)
        if isinstance(entry, model.Entry):
            records.append({"entry_type": entry.entry_type} | {field.key: field.value for field in entry.fields})
        elif isinstance(block, model.ParsingFailedBlock):
            records.append(None)
    return [_table(source, "BibTeX", records)]


def _read_tagged(source: Source, format_name: str, parser: type[rispy.RisParser]) -> list[Table]:
    text = re.sub(r"(?m) +$", "", _text(source).replace("\ufeff", "").replace("\u00a0", " "))
    if format_name == "RIS":  # The parser would join a field that is spaced otherwise to the one before it.
        text = re.sub(r"(?m)^([A-Z][A-Z\d]) +[-–—]( |$)", r"\1  - ", text)
    try:
        records = rispy.loads(text, implementation=parser, skip_unknown_tags=True)
    except KeyError as error:
        raise TagtideError(f"{source.label} is damaged: a line belongs to no field.") from error
    if len(records) < len(re.findall(rf"(?m)^{parser.START_TAG} (\w+$| - )", text)):
        raise TagtideError(f"{source.label} is damaged or cut short: a record does not end in ER.")
    return [_table(source, format_name, list(records))]


def _text(source: Source) -> str:
    with open_text(source.path, source.options.encoding) as text:
        return text.read()


def _table(source: Source, format_name: str, records: list[dict[str, Any] | None]) -> Table:
    papers = [_paper(record) if record else {} for record in records]
    header = list(dict.fromkeys(name for paper in papers for name in paper))
    rows = (
        (line, None if paper else f"not a {format_name} entry", list(map(paper.get, header)))
        for line, paper in enumerate(papers, 1)
    )
    return row_table(source, format_name, header, rows)


def _paper(record: dict[str, Any]) -> dict[str, str]:
    texts = {name: "; ".join(value) if isinstance(value, list) else str(value) for name, value in record.items()}
    paper = {name: " ".join(text.split()) for name, text in texts.items()}
    for name, spellings in _FIELDS.items():
        paper[name] = next(filter(None, [paper.pop(spelling, "") for spelling in spellings.split()]), "")
    if year := re.search(r"\d{4}", paper["year"]):
        paper["year"] = year[0]
    return paper

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pylatexenc.latex2text import LatexNodes2Text
from reading import read_text

from tagtide.errors import TagtideError
from tagtide.readers.latex import Decoder

RIS = """Provider: Quill, Ink & Co

TY  - JOUR
T1  - Bees
AU  - Ito, K
Y1  - 2019/05//
KW - Pollen
KW  - R&D
DO  - 10.1/x
ER  -

TY  - BOOK
TI  - Wasps
PY  - 2021
KW  - Müller 5% rule
ER  -
"""
WEB_OF_SCIENCE = """FN Clarivate Analytics Web of Science
VR 1.0
PT J\x20
TI Bees
DE Pollen;
   R&D
ID INSECTS
PY 2019
UT WOS:1
ER

PT J
TI Wasps
DE Müller 5%
   rule
EA DEC 2021
UT WOS:2
ER

EF"""
BIBTEX = r"""% Saved by hand, in 2022
@Article{same, Title = {{B}ees}, author = {Ito, K}, year = 2019, month = may, keywords = {Pollen, R\&D}}
@book{same,
  title = "Wasps", date = {2021-02-03},
  keywords = {M{\"u}ller 5%
     rule, },
}
"""
PAPERS = [("Bees", "Pollen", "2019"), ("Bees", "R&D", "2019"), ("Wasps", "Müller 5% rule", "2021")]


@pytest.mark.parametrize("content", [RIS, WEB_OF_SCIENCE, BIBTEX], ids=["RIS", "Web of Science", "BibTeX"])
def test_papers_are_dated_by_year_and_have_no_users(tmp_path, content):
    result = read_text(tmp_path, "\ufeff" + content.replace("\n", "\r\n"), "papers")
    assert result.values("title", "tag", "timestamp") == [(*paper, f"{year}-01-01 00:00:00") for *paper, year in PAPERS]
    assert len(set(result.values("resource"))) == 2
    assert "user" not in result.log.columns


@pytest.mark.parametrize("content", [RIS[:-10], WEB_OF_SCIENCE[:-10]])
def test_a_cut_file_stops(tmp_path, content):
    with pytest.raises(TagtideError, match="cut short"):
        read_text(tmp_path, content, "papers")


def test_a_broken_entry_is_rejected(tmp_path):
    assert read_text(tmp_path, BIBTEX + "@misc{c, title = {Ants", "papers").reasons == [(3, "not a BibTeX entry")]


def test_a_table_that_quotes_a_reference_is_a_table(tmp_path):
    content = 'id\ttag\tdate\tbody\n1\ta\t2020\t"See\n@misc{x,\nTY  - JOUR"\n'
    assert read_text(tmp_path, content).values("tag") == ["a"]


LATEX = [
    *(
        "word",
        "a run of more words",
        "é",
        "x",
        " ",
        " ",
        " ",
        "\n",
        "\n\n",
        "-",
        "--",
        "'",
        "''",
        "``",
        "!`",
        "?",
        "~",
    ),
    *("{", "}", "[", "]", "$", r"\%", r"\&", r"\"", r"\c ", r"\ss", r"\alpha", r"\emph{", r"\url{", r"\cite{", r"\\"),
    *(r"\section{a run of more words}", r"\mathbf{a run of more words}", r"\verb|a run of more words| and"),
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(LATEX), max_size=12).map("".join))
def test_skipping_prose_changes_no_decoded_text(latex):
    decoder = Decoder()
    assert decoder.latex_to_text(latex) == LatexNodes2Text.latex_to_text(decoder, latex)

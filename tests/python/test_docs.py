import re

import pytest
from conftest import PROJECT

README = (PROJECT / "README.md").read_text()
PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/**/*.md"))]
RECIPES = re.findall(r"## (.*?)\n.*?```sql\n(.*?)```", (PROJECT / "docs/cookbook.md").read_text(), re.DOTALL)


@pytest.mark.parametrize("query", [query for _, query in RECIPES], ids=[question for question, _ in RECIPES])
def test_each_recipe_has_an_answer(demo, query):
    assert demo.execute(query).fetchall()


def test_the_readme_shows_what_its_query_returns(demo):
    query, table = re.search(r"```sql\n(.*?)```\n\n(.*?)\n\n", README, re.DOTALL).groups()
    shown = [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]
    assert shown == [[str(value) for value in row] for row in demo.execute(query).fetchall()]


@pytest.mark.parametrize("page", ["README.md", "docs/tables.md"])
def test_every_table_is_listed(demo, page):
    tables = demo.sql("select table_name from information_schema.tables where table_schema = 'main'").fetchall()
    assert [table for (table,) in tables if f"`{table}`" not in (PROJECT / page).read_text()] == []


def test_links_lead_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())]
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []

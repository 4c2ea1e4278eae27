import pytest

from tagtide.command.parse_cache import cached_parse


@pytest.fixture
def parse(tmp_path_factory):
    """Stands in for a run of dbt: gives the parse that it was handed, and leaves its own."""

    def run(slot, own):
        file = tmp_path_factory.mktemp("target") / "partial_parse.msgpack"
        with cached_parse(file.parent, slot):
            handed = file.read_text() if file.exists() else None
            file.write_text(own)
        return handed

    return run


def test_a_build_is_handed_the_last_parse_of_its_slot(parse, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert [parse("a", "1"), parse("b", "2"), parse("a", "3"), parse("a", "4")] == [None, None, "1", "3"]


def test_a_cache_that_cannot_be_written_stops_nothing(parse, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    assert [parse("a", "1"), parse("a", "2")] == [None, None]

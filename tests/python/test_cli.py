import sys
from contextlib import suppress
from types import SimpleNamespace

import pytest

from tagtide.command import cli
from tagtide.command.build import parse_setting, with_ancestors
from tagtide.command.progress import Progress
from tagtide.standalone.ending import why_not_publish


@pytest.fixture
def tagtide(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli.signal, "signal", lambda *_: None)
    monkeypatch.setattr(cli.gc, "set_threshold", lambda *_: None)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["tagtide", *arguments])
        try:
            status = cli.main()
        except SystemExit as exit_:
            status = exit_.code
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("arguments", "status", "text"),
    [
        (["--help"], 0, "report"),
        (["build", "--help"], 0, "exit status"),
        (["build", "--list-settings"], 0, "\ntop_k: 10\n"),
        ([], 2, "required"),
        (["build", "a.csv", "b.csv"], 2, "quote the glob"),
        (["build", "a.csv", "postgresql://ann:secret@host/db"], 2, "postgresql://ann@host/db"),
        (["build", "--set", "query=from log"], 1, "query needs an input"),
        (["build", "--set", "kappa"], 2, "NAME=VALUE"),
        (["build", "--set", "kappa=high"], 1, "kappa is 'high'"),
        (["build", "--set", "min_month=3"], 1, "Did you mean min_months?"),
        (["build", "--set", "columns={a"], 1, "columns"),
        (["build", ""], 1, "input"),
        (["build", "missing.csv", "--output", "new/out.duckdb"], 1, "missing.csv"),
        (["build", "--output", "."], 1, "is a folder"),
        (["build", "--", "--vars", "{}"], 1, "--set"),
    ],
)
def test_help_and_mistakes_answer_at_once_and_leave_nothing(tagtide, tmp_path, arguments, status, text):
    actual_status, actual_text = tagtide(*arguments)
    assert actual_status == status
    assert text in actual_text
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        *(("tag_separator", text, text) for text in ["|", " ", ",", "#", "'", "{{ x }}", "null", "007", "no"]),
        ("date_format", "%d/%m/%Y", "%d/%m/%Y"),
        ("as_of", "2020-01-01 10:00", "2020-01-01 10:00"),
        ("min_months", "010", 10),
        ("min_months", "null", None),
        ("first_month", "null", None),
        ("false_discovery_rate", "1e-3", 0.001),
        ("evaluate", "true", True),
        ("columns", "{user: 1, tag: Label}", {"user": 1, "tag": "Label"}),
    ],
)
def test_only_numbers_switches_and_mappings_are_parsed(name, text, value):
    assert parse_setting(name, text) == value


@pytest.mark.parametrize(
    ("given", "widened"),
    [
        (["-s", "a", "+b", "@c", "--threads", "1"], ["-s", "+a", "+b", "@c", "--threads", "1"]),
        (["--select=a 1+b"], ["--select", "+a +b"]),
    ],
)
def test_a_selection_takes_in_its_ancestors(given, widened):
    assert with_ancestors(given) == widened


@pytest.mark.parametrize(
    ("statuses", "reason"),
    [
        ({"a": "success", "b": "success", "check": "warn"}, None),
        ({"a": "success", "b": "success", "check": "fail"}, "failed"),
        ({"a": "success", "b": "skipped"}, "failed"),
        ({"a": "success"}, "partial"),
        ({}, "partial"),
    ],
)
def test_only_a_run_of_every_model_publishes(statuses, reason):
    nodes = [{"is_model": name != "check", "status": statuses.get(name)} for name in ("a", "b", "check")]
    answer = why_not_publish(nodes, is_whole=True)
    assert reason in answer if reason else answer is None


def test_progress_names_the_running_models_and_their_slices():
    progress = Progress()

    def after(event, model, **data):
        node = SimpleNamespace(node_name=model)
        progress.follow(SimpleNamespace(info=SimpleNamespace(name=event), data=SimpleNamespace(node_info=node, **data)))
        return progress.tasks[0].description

    assert after("LogStartLine", "a", index=1, total=2) == "Building 1/2  a"
    assert after("LogStartLine", "b", index=2, total=2) == "Building 2/2  a, b"
    assert after("JinjaLogInfo", "a", msg="a: slice 5 of 20") == "Building 2/2  a: slice 5 of 20, b"
    assert after("LogModelResult", "b", total=2) == "Building 2/2  a: slice 5 of 20"
    assert after("LogModelResult", "a", total=2) == "Publishing"


def test_ctrl_c_exits_130_whatever_error_it_is_turned_into(tagtide, monkeypatch):
    handlers = {}
    monkeypatch.setattr(cli.signal, "signal", handlers.__setitem__)

    def interrupted_build(*_):
        with suppress(KeyboardInterrupt):
            handlers[cli.signal.SIGINT]()
        raise RuntimeError("Query interrupted")

    monkeypatch.setattr(cli, "run_build", interrupted_build)
    assert tagtide("build") == (130, "Interrupted.\n")

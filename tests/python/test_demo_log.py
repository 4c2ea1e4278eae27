from pathlib import Path

from seeds import generate_demo

DEMO_LOG = Path(generate_demo.__file__).with_name("demo_log.csv")


def test_the_generator_reproduces_the_demo_log(tmp_path):
    generate_demo.write_log(tmp_path / "log.csv")

    assert (tmp_path / "log.csv").read_text("utf-8").splitlines() == DEMO_LOG.read_text("utf-8").splitlines()


def test_the_demo_log_is_under_two_megabytes():
    assert DEMO_LOG.stat().st_size < 2_000_000

import subprocess
import sys
import tomllib

import pytest
from conftest import PROJECT
from packaging.specifiers import SpecifierSet

PRETEND = "import sys; sys.version_info = (3, {minor}, 0); exec(sys.argv[2])"


@pytest.mark.parametrize(("minor", "is_supported"), [(10, False), (11, True), (14, True), (15, False)])
def test_pip_and_make_take_the_same_pythons(monkeypatch, minor, is_supported):
    monkeypatch.delenv("MAKEFLAGS", raising=False)  # Of a make that runs the tests.
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    assert (f"3.{minor}.0" in SpecifierSet(project["requires-python"])) == is_supported

    python = f'{sys.executable} -c "{PRETEND.format(minor=minor)}"'
    command = ["make", "--no-print-directory", "check-python", f"PYTHON={python}"]
    result = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, check=False)
    assert (result.returncode == 0) == is_supported
    assert is_supported or result.stderr.startswith("Needs Python 3.11 to 3.14")

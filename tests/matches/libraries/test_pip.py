"""The starter as pip installs it, and the manual's page about Python, which uses it."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from outsider import REPOSITORY


@pytest.fixture(scope="module")
def python(prefix, tmp_path_factory):
    """Runs a Python that has the package, whose source is gone."""
    folder = tmp_path_factory.mktemp("pip")
    source = shutil.copytree(prefix / "share/troupe/starter", folder / "my game")

    def run(*arguments, **environment):
        environment = os.environ | {"PYTHONPATH": str(folder / "site")} | environment
        done = subprocess.run(
            [sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    run("-m", "pip", "install", *offline, "--target", "site", source, CMAKE_PREFIX_PATH=str(prefix))
    shutil.rmtree(source)
    return run


@pytest.fixture(scope="module")
def manual():
    page = (REPOSITORY / "docs/python.md").read_text(encoding="utf-8")
    return "".join(re.findall(r"^```python\n(.*?)^```$", page, re.MULTILINE | re.DOTALL))


def test_the_examples_of_the_manual_run_and_print_what_they_say(python, manual):
    said = re.findall(r"^ *print\(.*\) +# (.*)$", manual, re.MULTILINE)
    assert python("-W", "error", "-c", manual).splitlines() == said != []


def test_the_examples_of_the_manual_pass_a_strict_type_check(python, manual):
    assert "Success" in python("-m", "mypy", "--strict", "-c", manual)


def test_the_stubs_are_those_of_the_module(python):
    listing = (
        "import starter._native as n; print(*(f'{c}.{m}' for c in ('Match', 'Matches') for m in vars(getattr(n, c))))"
    )
    found = {name for name in python("-c", listing).split() if "._" not in name}
    stubs = (REPOSITORY / "python/game/_native.pyi").read_text(encoding="utf-8")
    classes = re.findall(r"^class (Match\w*):\n((?: .*\n)+)", stubs, re.MULTILINE)
    assert found == {f"{name}.{method}" for name, body in classes for method in re.findall(r"def ([a-z]\w*)", body)}

"""Who may include what."""

import re

import pytest

from outsider import REPOSITORY

LAYERS = ["core", "state", "parts", "physics", "world", "io", "viewer", "cli"]
PUBLIC = REPOSITORY / "runtime/include/troupe"
PRIVATE = REPOSITORY / "runtime/src"
# The start of a third-party header's path, and the one layer that may include it.
HOMES = {
    "Bullet": "physics",
    "LinearMath/": "physics",
    "bt": "physics",
    "yaml-cpp/": "io",
    "rapidjson/": "io",
    "utf8": "core",
    "civetweb": "viewer",
}


def includes(*folders):
    """Each (file, header) pair under the folders."""
    files = [file for folder in folders for file in sorted(folder.rglob("*.[ch]pp"))]
    found = [
        (str(file.relative_to(REPOSITORY)), header)
        for file in files
        for header in re.findall(r'^#include [<"](.+?)[>"]', file.read_text(encoding="utf-8"), re.MULTILINE)
    ]
    assert found or not files
    return found


def layer_of(header):
    return header.removeprefix("troupe/").split("/")[0]


def test_every_folder_of_the_runtime_is_a_layer():
    assert {folder.name for root in (PUBLIC, PRIVATE) for folder in root.iterdir() if folder.is_dir()} <= set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_includes_only_those_before_it(layer):
    later = [*LAYERS[LAYERS.index(layer) + 1 :], "premade", "troupe.hpp"]
    assert [pair for pair in includes(PUBLIC / layer, PRIVATE / layer) if layer_of(pair[1]) in later] == []


@pytest.mark.parametrize(("start", "home"), HOMES.items())
def test_a_library_stays_in_its_layer(start, home):
    users = {file for file, header in includes(PRIVATE) if header.startswith(start)}
    assert [file for file in users if not file.startswith(f"runtime/src/{home}/")] == []


def test_public_headers_include_only_each_other_and_the_standard_library():
    assert [pair for pair in includes(PUBLIC) if not re.fullmatch(r"troupe/.+|[a-z_]+", pair[1])] == []


def test_premade_classes_use_only_the_public_api():
    files = sorted((REPOSITORY / "premade").glob("*.[ch]pp"))
    assert files
    assert [file.name for file in files if "detail" in file.read_text(encoding="utf-8")] == []

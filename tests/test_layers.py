"""Who may include what."""

import re
from collections import Counter

import pytest

from outsider import REPOSITORY

LAYERS = [
    "platform",
    "core",
    "state",
    "parts",
    "physics",
    "actors",
    "space",
    "features",
    "intake",
    "view",
    "world",
    "io",
    "net",
    "udp",
    "viewer",
    "web",
    "python",
    "cli",
]
PUBLIC = REPOSITORY / "runtime/include/troupe"
PRIVATE = REPOSITORY / "runtime/src"
# The start of a third-party header's path, and the layers that may include it.
HOMES = {
    "Bullet": "physics",
    "LinearMath/": "physics",
    "bt": "physics",
    "Recast": "features",
    "yaml-cpp/": "io",
    "rapidjson/": "io",
    "utf8": "core",
    "fast_float/": "io",
    "boost/beast": "udp viewer",
    "boost/asio": "udp",
    "mbedtls/": "udp",
    "emscripten/": "udp web",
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


def folder_of(header):
    """That of a generated header is the folder of its description."""
    if header.startswith("troupe/described/"):
        (description,) = PRIVATE.rglob(header.rpartition("/")[2].replace(".gen.hpp", ".yaml"))
        return description.relative_to(PRIVATE).parent.parts
    if header.startswith("troupe/world/"):  # The public classes, which are declared for every layer from `actors` on.
        return ("actors",)
    return tuple(header.removeprefix("troupe/").split("/")[:-1]) or (header,)


def layer_of(header):
    return folder_of(header)[0]


def test_every_folder_of_the_runtime_is_a_layer():
    assert {folder.name for root in (PUBLIC, PRIVATE) for folder in root.iterdir() if folder.is_dir()} <= set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_includes_only_those_before_it(layer):
    later = [*LAYERS[LAYERS.index(layer) + 1 :], "premade", "troupe/troupe.hpp"]
    assert [pair for pair in includes(PUBLIC / layer, PRIVATE / layer) if layer_of(pair[1]) in later] == []


@pytest.mark.parametrize("feature", sorted(folder.name for folder in (PRIVATE / "features").iterdir()))
def test_no_feature_includes_another(feature):
    used = {
        folder_of(header)[1] for _, header in includes(PRIVATE / "features" / feature) if layer_of(header) == "features"
    }
    assert used <= {feature}


def test_only_world_knows_the_simulation():
    knows = re.compile(r"\bSimulation\b|\bsimulation\(\)|simulation\.hpp")
    files = [file for file in PRIVATE.rglob("*.[ch]pp") if file.parent != PRIVATE / "world"]
    assert files
    assert [file.name for file in files if knows.search(file.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("root", ["benchmarks", "codegen", "premade", "runtime", "tests", "tools", "viewer/src"])
def test_no_folder_has_more_than_40_files(root):
    folders = Counter(
        file.parent for file in (REPOSITORY / root).rglob("*") if file.is_file() and file.suffix != ".pyc"
    )
    assert folders
    assert [folder for folder, count in folders.items() if count > 40] == []


@pytest.mark.parametrize(("start", "home"), HOMES.items())
def test_a_library_stays_in_its_layer(start, home):
    users = {file for file, header in includes(PRIVATE) if header.startswith(start)}
    assert [file for file in users if file.split("/")[2] not in home.split()] == []


def test_only_the_platform_layer_knows_the_system_and_the_compiler():
    particular = re.compile(
        r"\bgnu::|\b__[a-zA-Z]\w+|_WIN32|#pragma (?!once)|#include <(sys/|unistd|fcntl|windows|csignal|cfenv|\w+intrin)"
    )
    folders = [PUBLIC, PRIVATE, REPOSITORY / "premade", REPOSITORY / "codegen/troupe_codegen/templates"]
    files = [file for folder in folders for file in folder.rglob("*.[chj][p2]*") if file.parent.name != "platform"]
    assert files
    assert [(file.name, found[0]) for file in files if (found := particular.search(file.read_text("utf-8")))] == []


def test_the_protocol_reads_no_clock():
    assert [
        pair for pair in includes(PUBLIC / "net", PRIVATE / "net") if pair[1] in ("chrono", "ctime", "thread")
    ] == []


def test_public_headers_include_only_each_other_and_the_standard_library():
    assert [pair for pair in includes(PUBLIC) if not re.fullmatch(r"troupe/.+|[a-z_]+", pair[1])] == []


def test_premade_classes_use_only_the_public_api():
    files = sorted((REPOSITORY / "premade").rglob("*.[ch]pp"))
    assert files
    assert [file.name for file in files if "detail" in file.read_text(encoding="utf-8")] == []

"""troupe_add_game, with empty stand-ins for the libraries. Only the generating targets are built."""

import subprocess
from pathlib import Path

import pytest

from project import REPOSITORY

LISTS = f"""
cmake_minimum_required(VERSION 3.25)
project(demo CXX)
add_library(troupe::troupe INTERFACE IMPORTED)
add_library(troupe::main INTERFACE IMPORTED)
include("{REPOSITORY}/codegen/troupe_add_game.cmake")
"""


def configure(source: Path, calls: str, *options: str) -> subprocess.CompletedProcess[str]:
    (source / "defs").mkdir(parents=True)
    (source / "CMakeLists.txt").write_text(LISTS + calls)
    command = ["cmake", "-S", str(source), "-B", str(source / "build"), "-DCMAKE_CXX_COMPILER_WORKS=ON", *options]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("tool", ["Ninja", "Unix Makefiles"])
def test_building_follows_the_definitions(tmp_path: Path, tool: str) -> None:
    source = tmp_path / "my game"
    calls = "troupe_add_game(demo DEFS defs LIBRARY)\n_troupe_mirror(demo mirror)"
    assert configure(source, calls, "-G", tool, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON").returncode == 0

    def classes_after_building() -> set[str]:
        subprocess.run(["cmake", "--build", source / "build", "--target", "demo_mirror"], check=True)
        mirrored = {path.name for path in (source / "mirror").glob("*.gen.cpp")}
        commands = (source / "build" / "compile_commands.json").read_text()
        assert {name for name in ("a.b.gen.cpp", "new one.gen.cpp") if name in commands} == mirrored
        return mirrored

    (source / "defs" / "a.b.yaml").write_text("actor: Crate")
    assert classes_after_building() == {"a.b.gen.cpp"}
    (source / "defs" / "a.b.yaml").rename(source / "defs" / "new one.yml")
    assert classes_after_building() == {"new one.gen.cpp"}
    (source / "defs" / "new one.yml").unlink()
    assert classes_after_building() == set()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("troupe_add_game(demo)", "DEFS is required"),
        ("troupe_add_game(demo DEFS defs LIBARY)", "LIBARY"),
        ("troupe_add_game(demo DEFS missing)", "does not exist"),
        ("set(TROUPE_PYTHON /no/python)\ntroupe_add_game(demo DEFS defs)", "jinja2"),
    ],
)
def test_a_wrong_call_stops_the_configuration(tmp_path: Path, call: str, words: str) -> None:
    result = configure(tmp_path, call)
    assert result.returncode != 0
    assert words in " ".join(result.stderr.split())

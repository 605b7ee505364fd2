"""Too much of anything is refused by name, in every kind of file, by a process that has only 512 MB."""

import json
import os
import resource
import struct
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import pytest

from driver import Game
from outsider import REPOSITORY

MIB = 2**20
TOO_MANY = 2_000_001
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
MODEL = json.loads((REPOSITORY / "levels/walk/arch.gltf").read_text())


def refusal(folder: Path, *command: str | Path) -> str:
    def limit_memory() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (512 * MIB, 512 * MIB))

    done = subprocess.run(command, cwd=folder, preexec_fn=limit_memory, capture_output=True, text=True, check=False)
    assert done.returncode == 2, done.stderr
    return done.stderr


def write(path: Path, content: Callable[[], str | bytes | tuple[str, int]]) -> None:
    """`content` makes text or bytes, or else the start and the size of a file whose rest takes no room on the disk."""
    made = content()
    start, size = made if isinstance(made, tuple) else (made, None)
    path.write_bytes(start.encode() if isinstance(start, str) else start)
    if size:
        os.truncate(path, size)


def glb(text: str) -> bytes:
    return struct.pack("<4sIII4s", b"glTF", 2, 20 + len(text), len(text), b"JSON") + text.encode()


def crowd(start: str, actor: str, end: str) -> str:
    return start + actor * (TOO_MANY - 1) + end


ANY_FILE = {
    "size.json": (lambda: ("{", 2048 * MIB + 1), "2 GiB"),
    "size.yaml": (lambda: ("a:", 16 * MIB + 1), "16 MiB"),
    "size without an extension": (lambda: ("format: 1", 1024 * MIB), "16 MiB"),
    "brackets.json": (lambda: "[" * 16 * MIB, "64"),
    "late brackets.json": (lambda: '{"a": [' + "0," * 16 * MIB + "[" * 64, "64"),
    "brackets.yaml": (lambda: "[" * 16 * MIB, "64"),
    "dashes.yaml": (lambda: "- " * 8 * MIB, "64"),
    "keys.yaml": (lambda: "? " * 8 * MIB, "64"),
    "laughs.yaml": (lambda: LAUGHS, "aliases"),
    "laughs in a long file.yaml": (lambda: LAUGHS + "b:\n" + "- [0]\n" * 2_000_000, "aliases"),
}
OF_ONE_KIND = {
    "actors.json": (lambda: crowd('{"format": 1, "actors": [', '{"class": "Probe"},', '{"class": "Rig"}]}'), "2000000"),
    "actors.yaml": (lambda: crowd("format: 1\nactors:\n- &a {class: Probe}\n", "- *a\n", ""), "2000000"),
    "inline actors.yaml": (lambda: crowd("format: 1\nactors: [&a {class: Probe}", ", *a", "]"), "2000000"),
    "saved actors.json": (
        lambda: '{"step": 0, "actors": [' + '{"id": 1, "class": "Rig"},' * 5_000_000 + "{}]}",
        "5000000",
    ),
    "capacities.yaml": (lambda: "format: 1\ncapacities: {Probe: 2000000, Rig: 1}", "2000000"),
    "film.replay": (lambda: ("RIFF", 4096 * MIB), "not a replay"),
}
MODELS = {
    "size.glb": (lambda: ("glTF", 2048 * MIB + 1), "2 GiB"),
    "brackets.gltf": (lambda: "[" * 16 * MIB, "64"),
    "brackets.glb": (lambda: glb(json.dumps(MODEL)[:-1] + ', "extras": ' + "[" * MIB + "]" * MIB + "}"), "64"),
    "buffer.gltf": (lambda: json.dumps(MODEL | {"buffers": [{"uri": "huge.bin", "byteLength": 12}]}), "2 GiB"),
}


@pytest.mark.parametrize("name", ANY_FILE | OF_ONE_KIND)
def test_a_file_over_a_limit(game: Game, name: str) -> None:
    content, limit = (ANY_FILE | OF_ONE_KIND)[name]
    write(game.folder / name, content)
    assert limit in refusal(game.folder, game.executable, "validate", name)


def test_actors_are_counted_ahead_without_the_commas_in_their_text_and_comments(game: Game) -> None:
    """The short ones at its start put the file on course for too many."""
    commas = "," * 20 * TOO_MANY
    actors = '{"class": "Rig"},' * 70_000 + f'/* {commas} */ {{"class": "Rig", "odd": "{commas[:TOO_MANY]}"}}'
    level = game.write("level", f'{{"format": 1, "actors": [{actors}]}}')
    assert 'no key "odd"' in refusal(game.folder, game.executable, "validate", level)


@pytest.mark.parametrize(
    "naming",
    ["assets: laughs.yaml", "commands: [{step: 1, do: loadLevel, level: laughs.yaml}]"],
    ids=["a manifest", "a level in a script"],
)
def test_the_limits_hold_for_a_file_that_another_names(game: Game, naming: str) -> None:
    game.write("laughs.yaml", LAUGHS)
    assert "aliases" in refusal(game.folder, game.executable, "validate", game.write("a.yaml", f"format: 1\n{naming}"))


@pytest.mark.parametrize("name", MODELS)
def test_a_model_over_a_limit(game: Game, name: str) -> None:
    content, limit = MODELS[name]
    write(game.folder / name, content)
    write(game.folder / "huge.bin", lambda: ("", 2048 * MIB + 1))
    game.write("assets.yaml", f"[{{id: a, type: model, src: {name}, collider: mesh}}]")
    level = game.write("level.yaml", "format: 1\nassets: assets.yaml")
    assert limit in refusal(game.folder, game.executable, "validate", level)


def test_a_save_with_too_much_capacity(game: Game) -> None:
    save = game.run([]).save | {"capacities": {name: {"room": 1_000_000} for name in ("Probe", "Record", "Rig")}}
    assert "2000000" in refusal(game.folder, game.executable, "run", "--force", "--load", game.write("big.json", save))


DEFINITIONS = {name: case for name, case in ANY_FILE.items() if name.endswith(".yaml")} | {
    "capacity.yaml": (lambda: "actor: Ant\ncapacity: 2000001", "2000000"),
    "capacities.yaml": (lambda: "actor: Ant\ncapacity: 1000001", "2000000"),
    "field.yaml": (lambda: "actor: Ant\nprops: {a: {type: list, of: {type: list, of: text}, maxLength: 99}}", "65536"),
}


@pytest.mark.parametrize("name", DEFINITIONS)
def test_a_definition_over_a_limit(tmp_path: Path, monkeypatch: pytest.MonkeyPatch, name: str) -> None:
    content, limit = DEFINITIONS[name]
    write(tmp_path / name, content)
    (tmp_path / "bee.yaml").write_text("actor: Bee\ncapacity: 1000000")
    monkeypatch.setenv("PYTHONPATH", str(REPOSITORY / "codegen"))
    assert limit in refusal(tmp_path, sys.executable, "-B", "-m", "troupe_codegen", "game", ".", "out", "--name=a")

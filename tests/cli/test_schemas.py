"""Each schema agrees with its reader: on the repository's files, and on every small change to a file that has all."""

import json
import subprocess
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest

from driver import Game
from outsider import BUILD, REPOSITORY
from schemas import agree, load, schema_beside, validator

Naming = Callable[[str], dict[str, object]]

ODD_VALUES = [None, True, -1, 0, 1.5, 3e6, 1e39, "", "a#b", "\t", "\x85", [], [0, 0, 0, 0], {}, {"odd": 1}]
VECTOR = {"x": 1, "y": 2, "z": 3}
RECORD = {"on": True, "count": 1, "big": 2, "ratio": 0.5, "where": VECTOR, "word": "w", "label": "l", "mood": "angry"}
RECORD |= {"partner": "a", "limit": 1, "path": [[1, 2, 3]], "gift": {"item": "i", "amount": 2}}
ACTORS = [
    {"class": "Probe", "name": "a", "position": [1, 2, 3], "yaw": 1, "scale": 2, "velocity": VECTOR, "tags": ["t"]},
    {"class": "Probe", "rotation": [0, 0, 0, 1], "scale": [1, 2, 3], "health": 1, "lifeSpan": 1},
    {"class": "Probe", "rotation": VECTOR | {"w": 1}, "owner": "z", "instigator": "z", "attach": "z"},
    {"class": "Record", "name": "a", "props": RECORD},
    {"class": "PointLight", "props": {"color": [1, 0, 0]}},
    {"class": "Spawner", "props": {"actorClass": "Probe", "waves": [{"count": 2}]}},
]
LEVELS = [
    *({"format": 1, "actors": [actor, {"class": "Probe", "name": "z"}]} for actor in ACTORS),
    {"$schema": "s", "format": 1, "capacities": {"Probe": 5}, "globals": {}},
    {
        "format": 1,
        "actors": [{"class": "TriggerBox", "name": "a"}],
        "connections": [{"from": "a", "event": "beginOverlap", "to": "a", "signal": "disable"}],
    },
    {"format": 1, "actors": [{"class": "Ball", "attach": "a"}, {"class": "Probe", "name": "a"}]},
    {"format": 1, "actors": [{"class": "LevelSettings"}, {"class": "LevelSettings"}]},
]
COLLIDERS = [
    {"type": "box", "halfExtents": [1, 1, 1], "offset": [0, 1, 0]},
    {"type": "sphere", "radius": 1},
    {"type": "capsule", "radius": 1, "halfHeight": 1},
    {"type": "convexHull", "vertices": [[0, 0, 0]]},
    {"type": "mesh", "vertices": [[0, 0, 0]], "triangles": [[0, 0, 0]]},
]
MANIFESTS = [
    {"format": 1, "assets": [{"id": "a", "type": "audio", "src": "a.ogg"}]},
    *([{"id": "a", "type": "model", "src": "a.glb", "collider": collider}] for collider in COLLIDERS),
]
COMMANDS = load(REPOSITORY / "tests/fuzz/scene/script.yaml")["commands"]


def changes(value: object) -> Iterator[object]:
    """The value with one of its parts replaced, or left out."""
    yield from ODD_VALUES
    if isinstance(value, list):
        for index, item in enumerate(value[:1] if isinstance(value[0], int) else value):
            yield value[:index] + value[index + 1 :]
            yield from ([*value[:index], changed, *value[index + 1 :]] for changed in changes(item))
    if isinstance(value, dict):
        yield value | {"odd": 1}
        for key, member in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            yield from (value | {key: changed} for changed in changes(member))


def faults_of(game: Game, contents: list[object], naming: Naming | None = None) -> list[list[str]]:
    """What the game's reader says about each. With `naming`, it is given a file that names the content's."""
    names = [game.write(f"{index}.json", json.dumps(content)) for index, content in enumerate(contents)]
    given = [game.write(f"of {name}", naming(name)) for name in names] if naming else names
    command = [game.executable, "validate", "--json", *given]
    faults = defaultdict(list)
    for error in json.loads(subprocess.run(command, cwd=game.folder, capture_output=True).stdout)["errors"]:
        faults[error["file"].removeprefix("of ")].append(error["message"])
    assert 0 < len(faults) < len(names)
    return [faults[name] for name in names]


def disagreements(
    game: Game, kind: str, contents: list[object], naming: Naming | None = None
) -> list[tuple[Any, list[str]]]:
    schema = schema_beside(game.executable, kind)
    verdicts = zip(contents, faults_of(game, contents, naming), strict=True)
    return [(content, faults) for content, faults in verdicts if not agree(schema, content, faults)]


def test_the_level_schema_agrees_with_the_loader(game: Game) -> None:
    assert disagreements(game, "level", [each for level in LEVELS for each in (level, *changes(level))]) == []


def test_the_manifest_schema_agrees_with_the_loader(game: Game) -> None:
    manifests = [each for manifest in MANIFESTS for each in (manifest, *changes(manifest))]
    assert disagreements(game, "manifest", manifests, lambda name: {"format": 1, "assets": name}) == []


def test_the_script_schema_refuses_what_the_loader_does(game: Game) -> None:
    """It also knows a game's inputs, signals and messages, which the runtime looks up only when a command runs."""
    game.write("annex.json", {"format": 1})
    scripts = [{"format": 1, "commands": [each]} for command in COMMANDS for each in (command, *changes(command))]
    found = disagreements(game, "script", scripts)
    late = ("input", "press", "signal", "message")
    assert [(script, faults) for script, faults in found if faults or script["commands"][0]["do"] not in late] == []


def files(*patterns: str) -> list[Path]:
    return sorted(path for pattern in patterns for path in REPOSITORY.glob(pattern))


@pytest.mark.parametrize(
    ("kind", "paths"),
    [
        ("level", files("levels/*/level.yaml", "levels/*/*.json")),
        ("script", files("levels/*/script.yaml")),
        ("manifest", files("levels/*/assets.yaml", "tests/fuzz/scene/assets.yaml")),
        (
            "definition",
            files(
                "premade/**/*.yaml",
                "defs/*.yaml",
                "examples/*/defs/*.yaml",
                "tests/**/game/**/*.yaml",
                "tests/games/**/*.yaml",
            ),
        ),
        ("definition", files("tests/codegen/awkward/**/*.yaml", "tests/debugging/*_version/*.yaml")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_published_schemas_accept_the_repositorys_files(kind: str, paths: list[Path]) -> None:
    schema = validator(REPOSITORY / f"docs/schemas/{kind}.schema.json")
    assert paths
    assert [(path, error.message) for path in paths for error in schema.iter_errors(load(path))] == []


def test_a_games_script_schema_knows_its_inputs_and_messages() -> None:
    schema = schema_beside(BUILD / "tests/parlour_tool", "script")

    def accepts(do: str, **keys: object) -> bool:
        return schema.is_valid({"format": 1, "commands": [{"step": 1, "do": do, "seat": 0, **keys}]})

    assert accepts("input", set={"move": [0, 1], "stance": "low", "dash": True})
    assert accepts("message", name="playCard", data={"card": 51})
    assert not accepts("input", set={"stance": "flat"})
    assert not accepts("press", button="aim")
    assert not accepts("message", name="playCard", data={"card": 52})

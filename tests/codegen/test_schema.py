"""A schema accepts what its files may hold, and nothing else."""

import json

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from project import Project
from troupe_codegen.check.actor import CLASS_KEYS
from troupe_codegen.check.declarations import FIELD_KEYS
from troupe_codegen.check.game_file import GAME_KEYS

CRATE = """
extends: Base
renamedFrom: Box
props:
  coins: {type: int, min: 0, renamedFrom: gold}
  size: {type: float, min: 0.1, default: 1}
  mood: {type: enum, values: [calm, {name: angry, renamedFrom: mad}]}
  drop: {type: class, of: Crate}
  path: {type: list, of: vec2, maxLength: 1}
  gift: {type: struct, optional: true, fields: {item: coin, amount: 1}}
state: {age: 0}
"""


@pytest.fixture
def schema(project: Project) -> Draft202012Validator:
    project.define("base", "props: {tint: {type: color}}", premade=True)
    project.define("crate", CRATE)
    document = json.loads(project.generated("level.schema.json"))
    Draft202012Validator.check_schema(document)
    return Draft202012Validator(document)


def level_with(keys: dict[str, object]) -> dict[str, object]:
    return {"format": 1, "actors": [{"class": "Crate"} | keys]}


def test_it_accepts_every_form_of_an_actor(schema: Draft202012Validator) -> None:
    actors: list[dict[str, object]] = [
        {"class": "Base", "name": "größe", "position": {"x": 1, "y": 2, "z": 3}, "yaw": 90, "scale": 2},
        {"rotation": [0, 0, 0, 1], "scale": [1, 2, 3], "tags": ["a"], "health": 1, "lifeSpan": 0, "attach": "a"},
        {"props": {"tint": "#ff0000", "size": 0.1, "drop": None, "path": [[1, 2]], "gift": {"amount": 2}}},
        {"class": "Box", "props": {"gold": 1, "mood": "mad", "gift": None}},
    ]
    assert [actor for actor in actors if not schema.is_valid(level_with(actor))] == []


def test_it_refuses_a_wrong_actor(schema: Draft202012Validator) -> None:
    wrong_props = [
        {"coins": -1},
        {"coins": 1.5},
        {"age": 1},
        {"drop": "Base"},
        {"gift": {"iten": "a"}},
        {"tint": "red"},
    ]
    actors: list[dict[str, object]] = [
        {"class": "Crat"},
        {"name": ""},
        {"name": "a#1"},
        {"position": [0, 0]},
        {"position": [0, 0, 1_000_001]},
        {"yaw": 0, "rotation": [0, 0, 0, 1]},
        {"scale": 0},
        {"health": 0},
        {"lifeSpan": -1},
        {"class": "Base", "props": {"coins": 1}},
        *({"props": props} for props in wrong_props),
    ]
    assert [actor for actor in actors if schema.is_valid(level_with(actor))] == []


def test_it_checks_the_keys_of_the_level(schema: Draft202012Validator) -> None:
    connection = {"from": "a", "event": "death", "to": "b", "signal": "destroy"}
    assert schema.is_valid({"$schema": "x", "format": 1, "capacities": {"Crate": 5}, "connections": [connection]})
    assert not schema.is_valid({"actors": []})
    assert not schema.is_valid({"format": 2})
    assert not schema.is_valid({"format": 1, "capacities": {"Crat": 5}})
    assert not schema.is_valid({"format": 1, "connections": [{"from": "a"}]})


def test_a_prop_that_an_interactable_reads_as_its_action_is_a_button(project: Project) -> None:
    lever = "props: {key: jump}\ncomponents: {root: {type: scene}, use: {type: interactable, action: $key}}"
    project.define("crate", lever)
    schema = Draft202012Validator(json.loads(project.generated("level.schema.json")))
    assert schema.is_valid(level_with({"props": {"key": "fire"}}))
    assert not schema.is_valid(level_with({"props": {"key": "move"}}))


@pytest.fixture
def definitions(project: Project) -> Draft202012Validator:
    return Draft202012Validator(json.loads(project.generated("definition.schema.json")))


def test_the_definition_schema_has_every_key_that_the_generator_reads(definitions: Draft202012Validator) -> None:
    shared = definitions.schema["$defs"]
    assert shared["class"]["properties"].keys() == set(CLASS_KEYS)
    assert shared["game"]["properties"].keys() == set(GAME_KEYS)
    assert shared["field"]["then"]["anyOf"][0]["properties"].keys() == set(FIELD_KEYS)


@pytest.mark.parametrize(
    "text",
    [
        "actor: crate",
        "actor: A\nporps: {}",
        "actor: A\nprops: {a: {type: flaot}}",
        "actor: A\nprops: {a: {type: int, defualt: 1}}",
        "actor: A\nhooks: [onTick]",
        "actor: A\ncomponents: {root: {type: box, radius: 1}}",
        "actor: A\ncomponents: {root: {type: sphere, radius: 0}}",
        "actor: A\ncomponents: {root: {type: box, collision: block, body: $kind}}",
        "actor: A\nstate: {bag: {type: inventory, slots: 0}}",
        "game: a\nseats: 65",
        "game: a\ninput: {aim: vector}",
        "game: a\nparts: {raid: {type: waves, waves: [{cuont: 1}]}}",
    ],
)
def test_the_definition_schema_refuses_what_the_generator_does(
    project: Project, definitions: Draft202012Validator, text: str
) -> None:
    (project.defs / "a.yaml").write_text(text)
    assert project.faults() != []
    assert not definitions.is_valid(YAML(typ="safe").load(text))

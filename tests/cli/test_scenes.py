"""A level's `scene`."""

import json

import pytest
from pytest import approx

from models import model
from places import turn, yaw_of
from scenes import actor, wire


def scene_with(*nodes):
    gltf = model()
    gltf["scenes"][0]["nodes"] += [i + 1 for i, node in enumerate(nodes) if not node.pop("isChild", False)]
    gltf["nodes"] += nodes
    return gltf


@pytest.mark.parametrize("degrees", [0, 90, 179, -135])
def test_an_actor_has_the_transform_that_its_node_has_in_the_scene(game, degrees):
    parent = {"translation": [1, 2, 3], "rotation": turn((0, 1, 0), 90), "scale": [2, 2, 2], "children": [2]}
    child = {"name": "mark.001", "translation": [0, 0, 1], "rotation": turn((0, 1, 0), degrees - 90), "isChild": True}
    gltf = scene_with(parent, child | {"extras": {"class": "TargetPoint", "tags": ["cover"]}})
    mark = game.run([], scene=game.write("map.gltf", gltf)).actor("mark.001")
    assert (mark["position"], mark["scale"], mark["tags"]) == (approx([3, 2, 3]), approx([2, 2, 2]), ["cover"])
    assert (yaw_of(mark) - degrees + 180) % 360 == approx(180, abs=0.01)


def test_the_mesh_of_an_actors_node_is_no_scenery(game):
    gltf = scene_with({"mesh": 0, "translation": [0, 3, 0], "extras": {"class": "TargetPoint"}})
    run = game.run([actor("Player", "p", (1, 9, 1))], steps=120, scene=game.write("map.gltf", gltf))
    assert run.actor("p")["position"][1] == approx(1, abs=0.03)


def test_the_level_can_wire_the_scenes_actors_and_a_replay_needs_no_model(game):
    gltf = scene_with({"name": "zone", "translation": [1, 2, 1], "extras": {"class": "TriggerSphere"}})
    level = [actor("Player", "p", (1, 5, 1)), actor("Door", "door", (9, 0, 0))]
    keys = {"scene": game.write("map.gltf", gltf), "connections": [wire("zone", "beginOverlap", "door", "open")]}
    assert game.run(level, steps=180, args=["--record", "a.replay"], **keys).events("opened")
    (game.folder / "map.gltf").unlink()
    game.call("verify", "a.replay")


@pytest.mark.parametrize(
    ("extras", "words"),
    [
        ({"class": "TriggerSpere"}, 'did you mean "TriggerSphere"'),
        ({"class": "TriggerSphere", "radus": 1}, 'did you mean "radius"'),
        ({"class": "TriggerSphere", "radius": "big"}, 'not "big"'),
        ({"class": 3}, "class must be"),
    ],
)
def test_an_error_names_the_node(game, extras, words):
    game.write("map.gltf", scene_with({"name": "zone", "extras": extras}))
    game.write("a.yaml", "format: 1\nscene: map.gltf\n")
    (problem,) = json.loads(game.call("validate", "--json", "a.yaml", status=2))["errors"]
    assert 'the node "zone": ' in problem["message"] and words in problem["message"]
    assert problem["file"] == "map.gltf"


def test_a_missing_scene_is_an_error_at_its_key(game):
    game.write("a.yaml", "format: 1\nscene: map.glb\n")
    assert "a.yaml:2:8: error: map.glb" in game.call("validate", "a.yaml", status=2)

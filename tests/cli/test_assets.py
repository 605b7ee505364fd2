"""Manifests and their colliders, with the sample game's Scenery."""

import base64
import json
import math
import struct

import pytest
from pytest import approx

from driver import Game
from outsider import BUILD
from scenes import actor, join, teleport

# A slab of 4 by 4 m, from y = 0 to y = 1: its top as two triangles, and one corner of its underside.
VERTICES = struct.pack("<15f", -2, 1, -2, 2, 1, -2, -2, 1, 2, 2, 1, 2, -2, 0, -2)
INDICES = struct.pack("<10H", 0, 2, 1, 1, 2, 3, 0, 1, 4, 0)
LEVEL = [actor("Scenery", "slab", props={"asset": "slab"})]


@pytest.fixture
def game(tmp_path):
    return Game(BUILD / "troupe", tmp_path)


def model(data=VERTICES + INDICES):
    return {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 5, "type": "VEC3"},
            {"bufferView": 1, "componentType": 5123, "count": 9, "type": "SCALAR"},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 60}, {"buffer": 0, "byteOffset": 60, "byteLength": 18}],
        "buffers": [
            {"byteLength": 80, "uri": "data:application/octet-stream;base64," + base64.b64encode(data).decode()}
        ],
    }


def as_glb(gltf):
    del gltf["buffers"][0]["uri"]
    text = json.dumps(gltf).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", 80, b"BIN") + VERTICES + INDICES
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def manifest(game, collider="mesh", src="slab.gltf"):
    return game.write("assets.json", json.dumps([{"id": "slab", "type": "model", "src": src, "collider": collider}]))


def landing(game, args=()):
    """The height at which a pawn that is dropped on the slab comes to stand."""
    run = game.run(LEVEL, [join(), teleport(1, "player0", (0, 9, 0))], steps=120, assets="assets.json", args=args)
    return run.actor("player0")["position"][1]


def fault(game):
    game.write("level.json", {"format": 1, "actors": LEVEL, "assets": "assets.json"})
    return game.call("run", "level.json", status=2)


@pytest.mark.parametrize(
    ("collider", "top"),
    [
        ("mesh", 1),
        ("convexHull", 1),
        ("box", 1),
        ({"type": "sphere"}, 0.5 + 2),
        ({"type": "box", "halfExtents": [1, 2, 1], "offset": [0, 1, 0]}, 3),
        ({"type": "capsule", "radius": 2, "halfHeight": 1}, 3),
    ],
)
def test_each_kind_of_collider_carries_a_pawn(game, collider, top):
    game.write("slab.gltf", model())
    manifest(game, collider)
    assert landing(game) == approx(top, abs=0.02)


def test_a_binary_model_is_placed_by_its_nodes(game):
    gltf = model()
    lift = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 2, 0, 1]
    upside_down = {"mesh": 0, "translation": [0, 5, 0], "rotation": [1, 0, 0, 0], "scale": [1, 3, 1]}
    gltf["nodes"] = [{"matrix": lift, "children": [1]}, upside_down]
    manifest(game, src=game.write("slab.glb", as_glb(gltf)))
    assert landing(game) == approx(2 + 5 - 3, abs=0.02)


def test_neither_a_replay_nor_a_save_needs_the_model(game):
    game.write("slab.gltf", model())
    manifest(game)
    landing(game, args=["--record", "a.replay"])
    for name in ("slab.gltf", "assets.json", "level.json"):
        (game.folder / name).unlink()
    game.call("verify", "a.replay")
    (game.folder / "save.json").rename(game.folder / "earlier.json")
    assert game.run_with("--load", "earlier.json").actor("player0")["position"][1] == approx(1, abs=0.02)


def test_a_collider_that_is_edited_in_a_save_is_noticed_and_can_be_forced(game):
    manifest(game, {"type": "sphere", "radius": 2})
    landing(game)
    save = json.loads(game.read("save.json"))
    (entry,) = save["colliders"]
    entry["collider"] = {"type": "box", "halfExtents": [1, 1, 1]}
    game.write("edited.json", save)
    assert "the checksum does not match" in game.call("run", "--load", "edited.json", status=2)
    run = game.run_with("--load", "edited.json", "--force", "--steps", 60)
    assert run.actor("player0")["position"][1] == approx(1, abs=0.02)

    entry["collider"]["halfExtents"][0] = 0
    game.write("edited.json", save)
    line = game.read("edited.json").partition('"collider":')[0].count("\n") + 1
    message = game.call("run", "--load", "edited.json", "--force", status=2)
    assert message.startswith(f"edited.json:{line}:")
    assert "needs halfExtents of more than 0" in message


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda gltf: gltf["accessors"][0].update(count=6), "beyond its buffer"),
        (lambda gltf: gltf["accessors"][0].update(count=4), "beyond its vertices"),
        (lambda gltf: gltf["accessors"][0].update(componentType=5124), "no componentType 5124"),
        (lambda gltf: gltf["bufferViews"][0].update(byteOffset=2**31), "beyond its buffer"),
        (lambda gltf: gltf["bufferViews"][0].update(buffer=3), "no buffers[3]"),
        (lambda gltf: gltf["nodes"][0].update(children=[0]), "its own ancestor"),
        (lambda gltf: gltf["nodes"][0].update(mesh=7), "no meshes[7]"),
        (lambda gltf: gltf["meshes"][0]["primitives"][0].update(mode=1), "no triangles"),
        (lambda gltf: gltf["buffers"][0].update(uri="absent.bin"), "absent.bin"),
        (lambda gltf: gltf.update(model(struct.pack("<f", math.nan) + VERTICES[4:] + INDICES)), "each vertex"),
        (lambda gltf: gltf.clear(), "not valid glTF"),
    ],
)
def test_a_faulty_mesh_is_reported_where_the_manifest_names_it(game, spoil, words):
    gltf = model()
    spoil(gltf)
    game.write("slab.gltf", gltf)
    manifest(game)
    message = fault(game)
    assert [word for word in ("assets.json:1:", "slab.gltf", words) if word not in message] == []


def test_no_cut_of_a_binary_model_is_read(game):
    whole = as_glb(model())
    for length in range(0, len(whole), 23):
        manifest(game, src=game.write("slab.glb", whole[:length]))
        assert "slab.glb" in fault(game)


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ("- {id: slab, type: modle, src: a}", ["assets.yaml:1:", "model or audio"]),
        ("- {id: slab, type: model}", ["assets.yaml:1:", '"src"']),
        ("- {id: slab, type: model, src: absent.glb, collider: mesh}", ["assets.yaml:1:", "absent.glb"]),
        ("- {id: slab, type: model, src: a, collider: cone}", ["assets.yaml:1:", "convexHull"]),
        ("- {id: slab, type: model, src: a, collider: {type: sphere, radius: -1}}", ["assets.yaml:1:", "radius"]),
        ("- {id: slab, type: audio, src: a, collider: box}", ["assets.yaml:1:", "only a model"]),
        ("- {id: slab, type: audio, src: a}\n- {id: slab, type: audio, src: b}", ["assets.yaml:2:", "two assets"]),
        ("format: 2", ["assets.yaml:1:", "later"]),
        ("- {id: slap, type: model, src: a}", ["level.json:", '"slap"']),
        ("- {id: slab, type: model, src: a}", ["level.json:", "collider"]),
    ],
)
def test_a_faulty_manifest_is_located(game, entries, words):
    game.write("level.json", {"format": 1, "actors": LEVEL, "assets": game.write("assets.yaml", entries)})
    message = game.call("validate", "level.json", status=2)
    assert [word for word in words if word not in message] == []

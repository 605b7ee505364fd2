"""A collider has the triangles that glTF 2.0 draws, and reads no file but the model's own."""

import struct

import pytest
from pytest import approx

from models import BYTE, SHORT, add, floats, height_on, level_on, model, primitive, slab


def test_quantised_positions_count(game):
    gltf = model() | {"extensionsRequired": ["KHR_mesh_quantization", "KHR_materials_unlit"]}
    corners = [struct.pack("<4h", x * 32767, 16384, z * 32767, 0) for z in (-1, 1) for x in (-1, 1)]
    positions = add(gltf, b"".join(corners), componentType=SHORT, normalized=True, count=4)
    gltf["bufferViews"][positions]["byteStride"] = 8
    primitive(gltf)["attributes"]["POSITION"] = positions
    gltf["nodes"][0]["scale"] = [2, 6, 2]
    assert height_on(game, gltf) == approx(3, abs=0.03)


@pytest.mark.parametrize(("of_node", "height"), [(None, 1 + 0.5 * 4), ([0.25], 1 + 0.25 * 4)])
def test_morph_targets_have_their_default_weights(game, of_node, height):
    gltf = model()
    primitive(gltf)["targets"] = [{"POSITION": add(gltf, floats(0, 4, 0) * 4, count=4)}]
    gltf["meshes"][0]["weights"] = [0.5]
    gltf["nodes"][0] |= {"weights": of_node} if of_node else {}
    assert height_on(game, gltf) == approx(height, abs=0.03)


def test_each_instance_counts(game):
    gltf = model()
    attributes = {"TRANSLATION": add(gltf, floats(50, 4, 0, 0, 2, 0), count=2)}
    gltf["nodes"][0] |= {"scale": [1, 2, 1], "extensions": {"EXT_mesh_gpu_instancing": {"attributes": attributes}}}
    assert height_on(game, gltf) == approx(2 * (1 + 2), abs=0.03)


def test_a_vertex_between_two_joints_follows_both(game):
    gltf = model()
    primitive(gltf)["attributes"] |= {
        "JOINTS_0": add(gltf, bytes([0, 1, 0, 0]) * 4, componentType=BYTE, type="VEC4", count=4),
        "WEIGHTS_0": add(gltf, bytes([204, 51, 0, 0]) * 4, componentType=BYTE, normalized=True, type="VEC4", count=4),
    }
    gltf["nodes"] = [{"mesh": 0, "skin": 0, "translation": [0, 7, 0]}, {}, {"translation": [0, 5, 0]}]
    gltf["skins"] = [{"joints": [1, 2]}]
    assert height_on(game, gltf) == approx(1 + 5 * 51 / 255, abs=0.03)


@pytest.mark.parametrize("collider", ["box", "convexHull"])
def test_a_vertex_of_no_triangle_does_not_count(game, collider):
    assert height_on(game, model(floats(*struct.unpack("<12f", slab(1)), 0, 6, 0)), collider) == approx(1, abs=0.03)


def test_a_buffer_may_have_spare_bytes_and_lie_anywhere_under_the_manifests_folder(game):
    gltf = model()
    game.write("game/data/a b.bin", slab(3) + bytes(5))
    gltf["buffers"][0]["uri"] = "../data/a%20b.bin"
    assert height_on(game, gltf) == approx(3, abs=0.03)


@pytest.mark.parametrize("uri", ["link.bin", "%2E%2E/%2E%2E/private.bin", "{folder}/private.bin"])
def test_no_buffer_comes_from_outside_by_any_way(game, uri):
    gltf = model()
    gltf["buffers"][0]["uri"] = uri.format(folder=game.folder)
    level = level_on(game, gltf)
    (game.folder / "game/models/link.bin").symlink_to(game.folder / game.write("private.bin", slab(1)))
    assert "outside its folder" in game.call("run", level, status=2)


@pytest.mark.parametrize("required", [["KHR_draco_mesh_compression"], []])
def test_draco_is_refused_by_its_name(game, required):
    gltf = model() | {"extensionsRequired": required}
    primitive(gltf)["extensions"] = {"KHR_draco_mesh_compression": {"bufferView": 0, "attributes": {"POSITION": 0}}}
    del gltf["accessors"][0]["bufferView"]
    assert "Draco" in game.call("run", level_on(game, gltf), status=2)


def test_a_small_model_that_asks_for_endless_work_is_refused(game):
    gltf = model()
    gltf["accessors"][0] = {"componentType": 5126, "type": "VEC3", "count": 4_000_000}
    gltf["meshes"][0]["primitives"] *= 10_000
    assert "more than" in game.call("run", level_on(game, gltf), status=2)

"""Small glTF files: a slab of 4 by 4 m, and the height at which a pawn comes to stand on it."""

import base64
import struct

from scenes import actor

FLOAT, BYTE, SHORT, UNSIGNED_SHORT = 5126, 5121, 5122, 5123


def floats(*values):
    return struct.pack(f"<{len(values)}f", *values)


def slab(y):
    return floats(-2, y, -2, 2, y, -2, -2, y, 2, 2, y, 2)


def add(gltf, data, **accessor):
    """Adds an accessor with a buffer of its own, and returns its index."""
    uri = "data:application/octet-stream;base64," + base64.b64encode(data).decode()
    gltf["buffers"].append({"byteLength": len(data), "uri": uri})
    gltf["bufferViews"].append({"buffer": len(gltf["buffers"]) - 1, "byteLength": len(data)})
    gltf["accessors"].append(
        {"bufferView": len(gltf["bufferViews"]) - 1, "componentType": FLOAT, "type": "VEC3", **accessor}
    )
    return len(gltf["accessors"]) - 1


def model(points=None):
    points = points or slab(1)
    mesh = {"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}
    gltf = {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], "meshes": [mesh]}
    gltf |= {"buffers": [], "bufferViews": [], "accessors": []}
    add(gltf, points, count=len(points) // 12)
    add(gltf, struct.pack("<6H", 0, 2, 1, 1, 2, 3), componentType=UNSIGNED_SHORT, type="SCALAR", count=6)
    return gltf


def primitive(gltf):
    return gltf["meshes"][0]["primitives"][0]


def level_on(game, gltf, collider="mesh"):
    game.write("game/models/slab.gltf", gltf)
    game.write(
        "game/assets.json",
        {"format": 1, "assets": [{"id": "slab", "type": "model", "src": "models/slab.gltf", "collider": collider}]},
    )
    actors = [actor("MeshActor", props={"asset": "slab", "collision": "block"}), actor("Player", "p", (1, 9, 1))]
    return game.write("game/level.json", {"format": 1, "assets": "assets.json", "actors": actors})


def height_on(game, gltf, collider="mesh"):
    return game.run_with(level_on(game, gltf, collider), "--steps", 180).actor("p")["position"][1]

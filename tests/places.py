"""Shorthand for slopes, meshes, platforms and paths."""

import math
import random

from scenes import actor, box, join, press

G = 9.81
PAWN = "player0"


def turn(axis, degrees):
    half = math.radians(degrees) / 2
    return [a / math.hypot(*axis) * math.sin(half) for a in axis] + [math.cos(half)]


def solid(at, half_extents, name=None, **keys):
    return box("BlockingVolume", name, at, half_extents, **keys)


def slope(through, degrees, rising_toward=0, size=10, name=None):
    """A thick slab whose top goes through a point, and rises toward a yaw."""
    tilt, yaw = math.radians(degrees), math.radians(rising_toward)
    normal = (-math.sin(tilt) * math.sin(yaw), math.cos(tilt), -math.sin(tilt) * math.cos(yaw))
    rotation = turn((-math.cos(yaw), 0, math.sin(yaw)), degrees)
    return solid([p - n / 2 for p, n in zip(through, normal, strict=True)], (size, 0.5, size), name, rotation=rotation)


def platform(name, at, half_extents, to, speed, **props):
    return box(
        "MovingPlatform", name, at, half_extents, {"points": [list(to)], "speed": speed, "mode": "once", **props}
    )


def start(*at):
    return actor("PlayerStart", at=at)


def grid(place, columns, rows):
    """A manifest's mesh collider, whose corner (i, j) is at place(i, j)."""
    vertices = [list(place(i, j)) for i in range(columns + 1) for j in range(rows + 1)]
    corners = [i * (rows + 1) + j for i in range(columns) for j in range(rows)]
    triangles = [t for a in corners for t in ([a, a + 1, a + rows + 1], [a + 1, a + rows + 2, a + rows + 1])]
    return {"type": "mesh", "vertices": vertices, "triangles": triangles}


def manifest(game, **colliders):
    assets = [{"id": name, "type": "model", "src": f"{name}.glb", "collider": c} for name, c in colliders.items()]
    crate = {"id": "crate", "type": "model", "src": "crate.glb"}  # What a Block looks like.
    return game.write("assets.json", {"format": 1, "assets": [*assets, crate]})


def mesh(asset, at=(0, 0, 0), **keys):
    return actor("MeshActor", None, at, props={"asset": asset, "collision": "block"}, **keys)


def path_of(game, level, script, steps, name=PAWN, **keys):
    return game.run(level, script, steps=steps, watch=[name], **keys).path(name)


def top(path, first=1, last=math.inf):
    return max(p[1] for step, p in path.items() if first <= step <= last)


def yaw_of(saved):
    return math.degrees(2 * math.atan2(saved["rotation"][1], saved["rotation"][3]))


def jump_from_rest(game, level):
    path = path_of(game, level, [join(), press(180, "jump")], 260)
    assert math.dist(path[170], path[179]) < 0.01, "it has come to rest"
    return top(path, 180) - path[179][1]


def dropped_slabs(game, ground, size, height, **keys):
    """Where each of 25 slabs, turned at random, has its centre after five seconds."""
    rng = random.Random(1)
    places = [(x * 8, height, z * 8) for x in range(-2, 3) for z in range(-2, 3)]
    turns = [turn([rng.gauss(0, 1) for _ in range(3)], rng.uniform(10, 80)) for _ in places]
    slabs = [
        actor("Block", f"s{i}", at, rotation=q, scale=list(size))
        for i, (at, q) in enumerate(zip(places, turns, strict=True))
    ]
    run = game.run([ground, *slabs], steps=300, **keys)
    return [run.actor(slab["name"])["position"][1] for slab in slabs]

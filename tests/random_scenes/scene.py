"""A seeded random level, with its manifests and a script, made of whatever classes a game describes."""

import random

ASSETS = ["terrain", "rock", "ramp", "slab", "orb", "pill"]
ITEMS = ["key", "coin"]
BUILT_IN_EVENTS = ["beginOverlap", "endOverlap", "hit", "interact", "death", "endPlay"]
EXTREMES = [0.0, -0.0, 1e-45, -1e-45, 1e-38, 1e-7, 1e-3, 999.0, 9e3, 1e6, -1e6, 1e9, 1e20, 3e38, -3e38]


def root_of(definition):
    return next((c for c in definition["components"].values() if "attach" not in c and "Movement" not in c["type"]), {})


class Scene:
    """The files of a scene. Its style is `grid` (exact ties and signed zeros), `loose` or `wild` (extreme values)."""

    def __init__(self, classes, seed, steps):
        self.rng = rng = random.Random(seed)
        self.style = rng.choice(["grid", "grid", "loose", "wild"])
        self.reach = rng.choice([2, 4, 7])
        self.origin = rng.choice([0, 0, 0, 0, 5000, 200000]) if self.style != "wild" else 0
        self.classes = {c["name"]: c for c in classes}
        solid = [
            c["name"]
            for c in classes
            if root_of(c).get("collision", "block") != "none" and root_of(c).get("type") != "scene"
        ]
        self.palette = rng.sample(sorted(self.classes), 10) + rng.sample(solid, 5) * 2
        self.palette = [name for name in self.palette if not self.classes[name].get("unique") and name != "Joint"]
        self.seats = rng.choice([1, 2, 4])
        self.named = {}
        self.files = {"assets.json": self.manifest(), "assets2.json": self.manifest()}
        self.files["level.json"] = self.level("a", rng.choice([4, 12, 25, 40]), "assets.json")
        self.files["more.json"] = self.level("b", rng.choice([2, 8]), rng.choice(["assets.json", "assets2.json"]))
        self.files["script.json"] = self.script(steps)

    def number(self, low, high, least=-3e38, most=3e38):
        rng = self.rng
        if self.style == "wild" and rng.random() < 0.04:
            value = rng.choice(EXTREMES)
        elif self.style == "loose":
            value = round(rng.uniform(low, high), 3)
        else:
            value = round(rng.uniform(low, high) * 2) / 2
            value = -0.0 if value == 0 and rng.random() < 0.5 else value
        return value if least <= value <= most else min(max(value, least), most)

    def place(self):
        r = self.reach
        x, y, z = self.number(-r, r, -1e6, 1e6), self.number(0, 2.5, -1e6, 1e6), self.number(-r, r, -1e6, 1e6)
        return [x + self.origin if self.origin else x, y, z]

    def vector(self, size):
        return [self.number(-size, size) for _ in range(3)]

    def facing(self):
        rng = self.rng
        if rng.random() < 0.6:
            return {"yaw": rng.choice([0, -0.0, 90, 180, 270, 45, rng.uniform(0, 360)])}
        q = rng.choice(
            [[rng.gauss(0, 1) for _ in range(4)], [0.1, 0, 0, 1], [-0.0, 0, -0.0, 1], [0, 0, 0, -1], [1, 0, 0, 0]]
        )
        return {"rotation": [x / sum(y * y for y in q) ** 0.5 for x in q]}

    def scale(self):
        return [self.number(0.4, 2.5, 1e-3 if self.style != "wild" else 1e-30) for _ in range(3)]

    def manifest(self):
        rng, n = self.rng, self.rng.choice([2, 5, 9])
        bumps = rng.choice([0, 0.4, 1])
        grid = [
            [x * 16 / n - 8, self.number(0, bumps, -1e6, 1e6), z * 16 / n - 8]
            for x in range(n + 1)
            for z in range(n + 1)
        ]
        corners = [x * (n + 1) + z for x in range(n) for z in range(n)]
        triangles = [t for i in corners for t in ([i, i + 1, i + n + 1], [i + 1, i + n + 2, i + n + 1])]
        triangles += rng.choice([[], [[0, 0, 1]], [triangles[0]]])
        cloud = [[self.number(-1, 1, -1e6, 1e6) for _ in range(3)] for _ in range(rng.choice([1, 3, 6, 20]))]
        colliders = [
            {"type": "mesh", "vertices": grid, "triangles": triangles},
            {"type": "convexHull", "vertices": cloud},
            {"type": "convexHull", "vertices": [[x, y, z] for x in (-1, 1) for y, z in ((0, -2), (0, 2), (1.5, 2))]},
            {"type": "box", "halfExtents": [2, 0.2, 2], "offset": [0, self.number(-1, 1, -1e6, 1e6), 0]},
            {"type": "sphere", "radius": self.number(0.5, 1, 0.01)},
            {"type": "capsule", "radius": 0.4, "halfHeight": self.number(0, 1, 0)},
        ]
        assets = [
            {"id": i, "type": "model", "src": "x.glb", "collider": c} for i, c in zip(ASSETS, colliders, strict=True)
        ]
        assets += [{"id": "crate", "type": "model", "src": "x.glb"}, {"id": "wind", "type": "audio", "src": "x.ogg"}]
        return {"format": 1, "assets": assets}

    def value(self, owner, key, field):
        rng, kind, default = self.rng, field["type"], field.get("default")
        least, most = field.get("min", -3e38), field.get("max", 3e38)
        if field.get("optional") and rng.random() < 0.3:
            return None
        if kind == "bool":
            return rng.random() < 0.7
        if kind in ("int", "int64"):
            return int(min(max(rng.randint(0, 5), least), most))
        if kind == "float":
            return self.number(-1 if least < 0 else 0, 2 * (default or 1), least, most)
        if kind in ("vec2", "vec3"):
            return [self.number(-3 if least < 0 else 0.2, 3, least, most) for _ in range(int(kind[-1]))]
        if kind == "name":
            models = ["wind"] if owner == "AmbientSound" else ASSETS
            words = {"asset": models, "wheelAsset": models, "action": ["interact", "fire"]}
            return rng.choice(words.get(key, [*ITEMS, ""]))
        if kind in ("enum", "row"):
            return rng.choice(field["values"] + ["block"] * 4 * ("block" in field["values"]))
        if kind == "class":
            return rng.choice([name for name in self.palette if name not in ("Spawner", "Hive")] or ["Player"])
        if kind == "list":
            return [self.value(owner, key, field["of"]) for _ in range(rng.randint(0, min(3, field["maxLength"])))]
        if kind == "struct":
            return {k: self.value(owner, k, f) for k, f in field["fields"].items() if rng.random() < 0.7}
        return {"text": 'é"\\ x', "color": [0.1, 0.5, 1], "quat": [0, 1, 0, 0]}.get(kind)

    def props(self, name, share):
        always = ("asset", "collision", "points", "bees")
        fields = self.classes[name]["props"].items()
        chosen = {
            k: self.value(name, k, f)
            for k, f in fields
            if f.get("required") or k in always or self.rng.random() < share
        }
        return {k: v for k, v in chosen.items() if v is not None or self.classes[name]["props"][k].get("optional")}

    def actor(self, name, others):
        rng = self.rng
        kind = rng.choice(self.palette)
        actor = {"class": kind, "name": name, "position": self.place(), "props": self.props(kind, 0.3)}
        optional = [
            (0.4, self.facing),
            (0.15, lambda: {"scale": self.scale()}),
            (0.2, lambda: {"velocity": self.vector(4)}),
            (0.1, lambda: {"tags": [rng.choice(ITEMS)]}),
            (0.1, lambda: {"health": self.number(1, 30, 1e-30)}),
            (0.08, lambda: {"lifeSpan": self.number(0, 3, 0)}),
            (0.1 * bool(others), lambda: {rng.choice(["owner", "instigator"]): rng.choice(others)}),
        ]
        root = root_of(self.classes[kind])
        if others and root.get("body") != "dynamic" and root.get("type") != "characterBody":
            optional.append((0.15, lambda: {"attach": rng.choice(others)}))
        for chance, make in optional:
            actor |= make() if rng.random() < chance else {}
        if "attach" in actor and self.origin:
            actor["position"][0] -= self.origin
        self.named[name] = kind
        return actor

    def padding(self, row):
        """Enough actors, out of the way, that a class's table has several blocks."""
        kind = self.rng.choice([name for name in self.palette if name not in ("Spawner", "Hive")])
        places = [[30 + i % 40 * 6, 0.5, row * 300 + i // 40 * 6] for i in range(self.rng.choice([250, 1020]))]
        return [
            {"class": kind, "position": place, "lifeSpan": self.rng.choice([0] * 30 + [0.5, 2])} for place in places
        ]

    def joints(self, prefix, actors):
        """Between dynamic bodies, and only such as make sense. Later commands may make anything of them."""
        rng = self.rng
        bodies = [a["name"] for a in actors if root_of(self.classes[a["class"]]).get("body") == "dynamic"]
        made = []
        for index in range(rng.choice([0, 1, len(bodies)]) if bodies else 0):
            first, second = rng.sample([*bodies, None], 2)
            props = self.props("Joint", 0.4) | {"first": first or second, "second": first and second}
            props["kind"] = rng.choice(self.classes["Joint"]["props"]["kind"]["values"])
            props["limits"] = rng.choice([None, [self.number(-3, 0, -1e6, 0), self.number(0, 90, 0, 180)]])
            props["twistLimits"] = rng.choice([None, [-20, 40]]) if props["kind"] == "ball" else None
            if props["kind"] == "fixed":
                props = {key: props[key] for key in ("kind", "first", "second", "breakForce") if key in props}
            name = f"{prefix}joint{index}"
            made.append({"class": "Joint", "name": name, "position": self.place(), "props": props, **self.facing()})
            self.named[name] = "Joint"
        return made

    def level(self, prefix, count, manifest):
        rng = self.rng
        ground = {"class": "BlockingVolume", "position": [self.origin, -1, 0], "props": {"halfExtents": [12, 1, 12]}}
        terrain = {
            "class": "MeshActor",
            "position": [self.origin, 0, 0],
            "props": {"asset": "terrain", "collision": "block"},
        }
        actors = rng.choice([[ground], [ground], [terrain], [ground, terrain]])
        actors = actors + [
            {"class": "PlayerStart", "position": self.place()} for _ in range(rng.randint(bool(self.origin), 2))
        ]
        if prefix == "a" and rng.random() < 0.7:
            actors.append(
                {"class": "LevelSettings", "name": "settings", "props": {"killHeight": rng.choice([-8, -1, 0.5])}}
            )
            self.named["settings"] = "LevelSettings"
        padded = prefix == "a" and rng.random() < 0.06
        names = []
        for index in range(count):
            if padded and index in (0, count // 2):
                actors += self.padding(index)
            actors.append(self.actor(f"{prefix}{index}", names))
            names.append(f"{prefix}{index}")
        connections = []
        for _ in range(count // 2):  # Only forwards, so that there is no endless chain.
            first, second = sorted(rng.sample(range(count), 2))
            sender, receiver = (self.classes[self.named[names[i]]] for i in (first, second))
            signals = receiver["signals"][:-1] or ["destroy"]
            if signals != ["destroy"] or rng.random() < 0.2:
                event = rng.choice(sender["events"] * 3 + BUILT_IN_EVENTS)
                connections.append(
                    {"from": names[first], "event": event, "to": names[second], "signal": rng.choice(signals)}
                )
        actors += self.joints(prefix, [actor for actor in actors if "name" in actor])
        if prefix == "a" and rng.random() < 0.2:
            actors.append({"class": "Race", "props": {"laps": 1}})
        capacities = {rng.choice(self.palette): rng.randint(0, 3)} if rng.random() < 0.2 else {}
        return {"format": 1, "assets": manifest, "capacities": capacities, "actors": actors, "connections": connections}

    def command(self, step):
        rng = self.rng
        seat = rng.randrange(self.seats)
        pawns = {f"player{s}": "Player" for s in range(self.seats)}
        name, kind = rng.choice(list((pawns if rng.random() < 0.25 else self.named).items()))
        move = [self.number(-1, 1, -1, 1), self.number(-1, 1, -1, 1)]
        makers = [
            (16, lambda: {"do": "input", "seat": seat, "set": {"move": move, "sprint": rng.random() < 0.3}}),
            (5, lambda: {"do": "input", "seat": seat, "set": {"move": [0, 0]}}),
            (10, lambda: {"do": "press", "seat": seat, "button": rng.choice(["jump", "interact", "fire"])}),
            (8, lambda: {"do": "spawn", "actor": self.actor(f"s{step}_{len(self.named)}", [name])}),
            (
                4,
                lambda: {
                    "do": "spawn",
                    "actor": {
                        "class": "Projectile",
                        "position": self.place(),
                        "velocity": self.vector(20),
                        "props": self.props("Projectile", 0.5),
                    },
                },
            ),
            (3, lambda: {"do": "destroy", "actor": name}),
            (
                9,
                lambda: {
                    "do": "teleport",
                    "actor": name,
                    "position": self.place(),
                    **(self.facing() if rng.random() < 0.4 else {}),
                },
            ),
            (4, lambda: self.nudge(name)),
            (5, lambda: {"do": "setVelocity", "actor": name, "velocity": self.vector(rng.choice([0, 8]))}),
            (9, lambda: {"do": "setProps", "actor": name, "props": self.props(kind, 0.25)}),
            (4, lambda: {"do": "damage", "actor": name, "amount": self.number(0, 120, 0)}),
            (
                7,
                lambda: {
                    "do": "signal",
                    "actor": name,
                    "signal": rng.choice(self.classes[kind]["signals"][:-1] or ["destroy"]),
                },
            ),
            (
                4,
                lambda: {
                    "do": "attach",
                    "actor": name,
                    "parent": rng.choice([*self.named, *pawns]),
                    **rng.choice(
                        [
                            {},
                            {"offset": [self.number(-2, 2, -1e6, 1e6) for _ in range(3)]},
                            {"scale": self.scale(), **self.facing()},
                        ]
                    ),
                },
            ),
            (2, lambda: {"do": "detach", "actor": name}),
            (1.2, lambda: {"do": "loadLevel", "level": rng.choice(["more.json", "more.json", "level.json"])}),
            (0.4, lambda: {"do": "unloadLevel"}),
            (3, lambda: {"do": "join", "seat": seat}),
            (1, lambda: {"do": "leave", "seat": seat}),
        ]
        return {"step": step, **rng.choices([m for _, m in makers], [w for w, _ in makers])[0]()}

    def nudge(self, name):
        """A teleport to where the actor was placed, but for a hair or the signs of its zeros; or a pawn's to there."""
        placed = next((a for a in self.files["level.json"]["actors"] if a.get("name") == name), {})
        hair = self.rng.choice([0, 1e-8])
        x, y, z = (hair or -v if v == 0 else v for v in map(float, placed.get("position", [0, 0, 0])))
        if self.rng.random() < 0.5:
            return {"do": "teleport", "actor": name, "position": [x, y, z]}
        return {
            "do": "teleport",
            "actor": f"player{self.rng.randrange(self.seats)}",
            "position": [x, min(y + 2, 1e6), z],
        }

    def script(self, steps, busy=None):
        busy = busy or self.rng.choice([0.02, 0.1, 0.4])
        commands = [{"step": 1, "do": "join", "seat": seat} for seat in range(self.seats)]
        for step in range(1, steps + 1):
            if self.rng.random() < busy:
                commands += [self.command(step) for _ in range(self.rng.choice([1, 1, 2, 4]))]
                if commands[-1]["do"] == "unloadLevel":
                    commands.append({"step": step + self.rng.randint(0, 1), "do": "loadLevel", "level": "level.json"})
        return {"format": 1, "commands": commands}

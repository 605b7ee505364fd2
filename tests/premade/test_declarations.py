"""What `describe` says of the premade classes, and what a level may not say."""

import json

import pytest

from scenes import actor, command, floor, join, press

BOX = {"halfExtents": [1, 1, 1], "enabled": True}
MESH = {"asset": ""}
USE = {"prompt": "Use", "range": 2, "facingDegrees": 150, "action": "interact", "once": False}
LIGHT = {"color": [1, 1, 1, 1], "intensity": 1}
SWITCH = ["enable", "disable"]

# The props with their defaults, the signals, and the events.
CLASSES = {
    "PlayerStart": ({"tag": None, "seat": None}, [], []),
    "TargetPoint": ({}, [], []),
    "LevelSettings": ({"killHeight": None}, [], []),
    "Player": ({"respawnSeconds": 2, "radius": 0.35, "height": 1.8, "walkSpeed": 3.2, **MESH}, [], []),
    "TriggerBox": (BOX, SWITCH, []),
    "TriggerSphere": ({"radius": 1, "enabled": True}, SWITCH, []),
    "TriggerCapsule": ({"radius": 0.5, "halfHeight": 0.5, "enabled": True}, SWITCH, []),
    "BlockingVolume": (BOX, SWITCH, []),
    "KillVolume": (BOX, SWITCH, []),
    "DamageVolume": ({**BOX, "damagePerSecond": 10, "interval": 1, "type": ""}, SWITCH, []),
    "PhysicsVolume": ({**BOX, "gravityScale": 1, "terminalVelocity": 40, "water": False, "priority": 0}, SWITCH, []),
    "CheckpointVolume": ({**BOX, "order": 0, "sequential": False}, SWITCH, ["reached"]),
    "JumpPad": ({**BOX, "halfExtents": [1, 0.1, 1], "launch": [0, 10, 0]}, SWITCH, []),
    "Pickup": (
        {"give": {"heal": 0, "item": "", "count": 1}, "respawnSeconds": 0, "radius": 0.5, **MESH},
        [],
        ["taken"],
    ),
    "Interactable": (USE, [], []),
    "Door": (
        {**USE, **MESH, "prompt": "Open", "openOffset": [0, 2.4, 0], "seconds": 1, "lockedBy": "", "autoClose": 0}
        | {"halfExtents": [1, 1.2, 0.1]},
        ["open", "close", "toggle"],
        ["opened", "closed", "locked"],
    ),
    "Spawner": (
        {"points": "", "maxAlive": 8, "autoStart": True, "loop": False}
        | {"waves": [{"count": 1, "batch": 1, "interval": 1, "delay": 0, "actorClass": None}]},
        ["start", "stop"],
        ["waveClear", "allClear"],
    ),
    "MovingPlatform": (
        {"speed": 2, "waitSeconds": 0, "mode": "pingPong", "halfExtents": [1, 0.1, 1], **MESH},
        ["start", "stop"],
        ["arrived"],
    ),
    "Projectile": ({"speed": 20, "bounces": 0, "radius": 0.1, "damage": 10, "type": "", **MESH}, [], []),
    "MeshActor": ({"collision": "none", **MESH}, [], []),
    "PointLight": ({**LIGHT, "range": 10}, SWITCH, []),
    "SpotLight": ({**LIGHT, "range": 10, "innerDegrees": 30, "outerDegrees": 45}, SWITCH, []),
    "DirectionalLight": (LIGHT, SWITCH, []),
    "AmbientSound": ({"asset": "", "volume": 1, "range": 20, "loop": True, "autoPlay": True}, ["play", "stop"], []),
    "CameraActor": ({"fovDegrees": 60, "autoActivate": False}, ["activate", "deactivate"], []),
}
UNITS = {
    "halfExtents": "m",
    "radius": "m",
    "range": "m",
    "speed": "m/s",
    "respawnSeconds": "s",
    "fovDegrees": "degrees",
}

FIRST_LEVEL = """{
  "format": 1,
  "actors": [
    {"class": "PlayerStart", "position": [0, 0, 0], "yaw": 0},
    {"class": "Pickup", "position": [3, 0.5, 2], "props": {"give": {"heal": 25}, "respawnSeconds": 10}},
    {"class": "Door", "name": "gate1", "position": [0, 0, 8], "props": {"lockedBy": "key"}}
  ]
}
"""


@pytest.mark.parametrize("name", CLASSES)
def test_describe_shows_props_defaults_units_signals_and_events(game, name):
    defaults, signals, events = CLASSES[name]
    described = json.loads(game.call("describe", name, "--json"))["class"]
    props = described["props"]
    assert {prop: props[prop]["default"] for prop in defaults} == defaults
    assert all(props[prop]["unit"] == unit for prop, unit in UNITS.items() if prop in props)
    assert (described["signals"], described["events"]) == ([*signals, "destroy"], events)


def test_describe_lists_every_class_and_shows_one_as_text(game):
    assert set(CLASSES) <= {line.split()[0] for line in game.call("describe").splitlines()}
    assert "seconds: {type: float, min: 0, default: 1, unit: s," in game.call("describe", "Door")
    assert "required: true" in game.call("describe", "Spawner")


def test_a_level_of_a_start_a_pickup_and_a_door_needs_nothing_else(game):
    run = game.run_with(game.write("first.json", FIRST_LEVEL))
    assert (run.save["step"], [a["class"] for a in run.save["actors"]]) == (600, ["PlayerStart", "Pickup", "Door"])


def test_every_class_runs_with_its_defaults_and_goes_on_exactly_after_a_save(game):
    level = [actor(name, props={"actorClass": "Ball"} if name == "Spawner" else {}) for name in CLASSES]
    script = [join(), press(5)]
    whole = game.run(level, script, steps=90)
    assert game.resume(game.run(level, script, steps=20), 70).hashes == whole.hashes[20:]


# `^` marks where the fault is.
@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("{class: TriggerSphere, props: {radius: ^-1}}", "radius"),
        ("{class: Pickup, props: {radius: ^0}}", "radius"),
        ("{class: Pickup, props: {give: {count: ^0}}}", "count"),
        ("{class: TriggerBox, props: {halfExtents: ^[1, -1, 1]}}", "halfExtents"),
        ("{class: DamageVolume, props: {interval: ^0}}", "interval"),
        ("{class: DamageVolume, props: {damagePerSecond: ^-1}}", "damagePerSecond"),
        ("{class: Door, props: {seconds: ^-1}}", "seconds"),
        ("{class: Interactable, props: {facingDegrees: ^361}}", "360"),
        ("{class: Projectile, props: {damage: ^-1}}", "damage"),
        ("{class: MeshActor, props: {collision: ^overlap}}", "block"),
        ("{class: Spawner, props: {actorClass: ^Prob}}", "Probe"),
        ("{class: Spawner, props: {actorClass: ^null}}", "actorClass"),
        ('{class: Spawner, props: {actorClass: ^""}}', "class"),
        ("{class: ^Spawner}", '"actorClass"'),
        ("{class: Spawner, props: {actorClass: Probe, waves: [{actorClass: ^Prob}]}}", "Probe"),
        ("{class: Spawner, props: {actorClass: Probe, maxAlive: ^0}}", "maxAlive"),
        ("{class: LevelSettings}, {class: ^LevelSettings}", "only one LevelSettings"),
        ("{class: Interactable, props: {action: ^interakt}}", '"interact"'),
        ("{class: Door, props: {action: ^move}}", "button"),
    ],
)
def test_a_senseless_prop_is_an_error_at_its_place(game, marked, words):
    line = f"actors: [{marked}]"
    errors = game.call("validate", game.write("level.yaml", f"format: 1\n{line.replace('^', '')}\n"), status=2)
    assert errors.startswith(f"level.yaml:2:{line.index('^') + 1}: error: ")
    assert words in errors.splitlines()[0]


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        (command(2, "setProps", actor="door", props={"action": "interakt"}), 'did you mean "interact"?'),
        (command(2, "setProps", actor="nest", props={"actorClass": None}), "actorClass"),
        (command(2, "spawn", actor=actor("LevelSettings")), "only one LevelSettings"),
        (command(2, "loadLevel", level="more.json"), "only one LevelSettings"),
    ],
)
def test_a_command_that_would_make_the_level_senseless_is_refused(game, bad, words):
    game.write("more.json", {"format": 1, "actors": [actor("LevelSettings")]})
    nest = actor("Spawner", "nest", props={"actorClass": "Probe", "autoStart": False})
    run = game.run([floor(), actor("LevelSettings"), actor("Door", "door", (0, 1.2, 1)), nest], [join(), bad], steps=5)
    (refusal,) = run.events("commandFailed")
    assert words in refusal["reason"]
    assert (len(run.save["actors"]), run.seat()["prompt"]) == (5, "Open")


def test_the_next_level_may_bring_settings_of_its_own(game):
    game.write("next.json", {"format": 1, "actors": [actor("LevelSettings", "next")]})
    script = [command(1, "unloadLevel"), command(1, "loadLevel", level="next.json")]
    assert [a["name"] for a in game.run([actor("LevelSettings")], script).save["actors"]] == ["next"]

"""The volumes but PhysicsVolume, and the kill height."""

import pytest
from pytest import approx

from scenes import actor, box, command, destroy, facing, floor, hurt, join, signal, teleport, walk

PROBE_RADIUS = 0.25


def checkpoint(name, x, **props):
    return actor("CheckpointVolume", name, (x, 1, 0), props=props)


def visits(*places, start=5):
    """The pawn is put at each x in turn, five steps apart."""
    return [teleport(start + 5 * index, "player0", (x, 0, 0)) for index, x in enumerate(places)]


def ends(run):
    return [(e["step"], e["actor"], e["reason"]) for e in run.events("endPlay")]


def kill_height(height):
    return actor("LevelSettings", props={"killHeight": height})


@pytest.mark.parametrize(
    ("kind", "axis", "reach"),
    [("TriggerBox", 0, 1), ("TriggerSphere", 0, 1), ("TriggerCapsule", 0, 0.5), ("TriggerCapsule", 1, 1)],
)
def test_a_trigger_has_its_default_size(game, kind, axis, reach):
    def probe(name, gap):
        return actor("Probe", name, [reach + PROBE_RADIUS + gap if each == axis else 0 for each in range(3)])

    run = game.run([actor(kind), probe("inside", -0.01), probe("outside", 0.01)])
    assert [e["other"] for e in run.events("beginOverlap")] == ["inside"]


@pytest.mark.parametrize(
    "kind",
    ["TriggerBox", "TriggerSphere", "TriggerCapsule", "DamageVolume", "PhysicsVolume", "CheckpointVolume", "JumpPad"],
)
def test_a_volume_has_visitors_only_while_it_is_enabled(game, kind):
    level = [actor(kind, "v", props={"enabled": False}), actor("Probe")]
    run = game.run(level, [signal(3, "v", "enable"), signal(6, "v", "disable")], steps=9)
    assert (run.steps("beginOverlap"), run.steps("endOverlap")) == ([3], [6])


def test_a_kill_volume_kills_only_once_it_is_enabled(game):
    level = [actor("KillVolume", "pit", props={"enabled": False}), actor("Probe", "p"), actor("Dummy")]
    assert ends(game.run(level, [signal(3, "pit", "enable")], steps=9)) == [(3, "p", "killHeight")]


def test_a_blocking_volume_blocks_only_while_it_is_enabled(game):
    level = [floor(), box("BlockingVolume", "wall", (0, 1, 2), (5, 1, 0.5))]
    script = [join(), walk(1, 0, 1), signal(90, "wall", "disable"), signal(180, "wall", "enable"), walk(180, 0, -1)]
    path = game.run(level, script, steps=300, watch=["player0"]).path("player0")
    assert (path[89][2], path[300][2]) == approx((1.5 - 0.35, 2.5 + 0.35), abs=0.02)


def test_a_sleeping_body_falls_when_its_floor_is_disabled(game):
    run = game.run([floor(), actor("Block", "b", (0, 0.5, 0))], [signal(201, "floor", "disable")], steps=260)
    assert run.actor("b")["velocity"][1] == approx(-9.81, rel=0.02)


@pytest.mark.parametrize(
    "interruption",
    [
        [teleport(50, "p", (9, 0, 0)), teleport(55, "p", (0, 0, 0))],
        [signal(50, "lava", "disable"), signal(55, "lava", "enable")],
    ],
    ids=["leaving", "disabling"],
)
def test_a_damage_volumes_clock_begins_again_after(game, interruption):
    run = game.run([actor("DamageVolume", "lava", props={"type": "fire"}), actor("Probe", "p")], interruption, 180)
    blows = [(e["step"], e["amount"], e["type"], e["causer"]) for e in run.events("damage")]
    assert blows == [(115, 10, "fire", "lava"), (175, 10, "fire", "lava")]


def test_a_damage_volumes_clocks_outlast_a_save(game):
    earlier = game.run([actor("DamageVolume"), actor("Probe")], steps=40)
    assert game.resume(earlier, 90).steps("damage") == [61, 121]


def test_a_checkpoint_gives_its_position_and_yaw_to_the_seat_that_reached_it(game):
    level = [floor(), actor("CheckpointVolume", "c", (10, 0, 0), yaw=90), actor("Probe", at=(10, 0, 0))]
    script = [join(0), join(1), *visits(10, 20), teleport(10, "player1", (30, 0, 0))]
    run = game.run(level, [*script, hurt(20, 100), hurt(20, 100, "player1")], steps=140)
    assert [(e["step"], e["other"]) for e in run.events("reached")] == [(5, "player0")]
    assert run.actor("player0")["position"] == approx([10, 0, 0], abs=0.02)
    assert run.actor("player0")["rotation"] == approx(facing(90), abs=1e-5)
    assert run.actor("player1")["position"] == approx([0, 0, 0], abs=0.02)


def test_a_checkpoint_counts_unless_a_higher_order_was_reached(game):
    level = [floor(), checkpoint("a", 10, order=2), checkpoint("b", 20, order=2), checkpoint("low", 30, order=1)]
    run = game.run(level, [join(), *visits(10, 30, 20, 10)], steps=30)
    assert [e["actor"] for e in run.events("reached")] == ["a", "b", "a"]


def test_a_sequential_checkpoint_needs_the_next_lower_order(game):
    level = [floor(), *(checkpoint(f"c{order}", order * 10, order=order, sequential=True) for order in (7, 1, 4))]
    run = game.run(level, [join(), *visits(40, 10, 70, 40, 70)], steps=30)
    assert [(e["step"], e["actor"]) for e in run.events("reached")] == [(10, "c1"), (20, "c4"), (25, "c7")]


@pytest.mark.parametrize("before", [[], [destroy(8, "c")]], ids=["standing", "destroyed"])
def test_unloading_the_level_forgets_its_checkpoints(game, before):
    game.write("next.json", {"format": 1, "actors": [floor(), actor("PlayerStart", at=(-7, 0, 0))]})
    change = [command(10, "unloadLevel"), command(11, "loadLevel", level="next.json")]
    script = [join(), *visits(10), *before, *change, hurt(20, 100)]
    run = game.run([floor(), checkpoint("c", 10, order=3)], script, steps=140)
    assert run.actor("player0")["position"] == approx([-7, 0, 0], abs=0.02)


def test_a_checkpoint_outlasts_its_volume(game):
    script = [join(), *visits(10, 20), destroy(15, "c"), hurt(20, 100)]
    assert game.run([floor(), checkpoint("c", 10)], script, steps=140).actor("player0")["position"][0] == 10


def test_a_jump_pad_throws_once_for_each_entry_in_world_axes(game):
    pad = box("JumpPad", "pad", (0, 0, 0), (50, 50, 50), {"launch": [1, 5, 0]}, yaw=90)
    script = [teleport(31, "ball", (0, 99, 0)), teleport(32, "ball", (0, 0, 0))]
    run = game.run([pad, actor("Ball", "ball"), actor("Probe", "p", (9, 0, 0))], script, steps=32, watch=["ball"])
    velocity = {e["step"]: e["velocity"] for e in run.events("watch")}
    assert velocity[1] == velocity[32] == [1, 5, 0]
    assert velocity[31] == approx([1, 5 - 9.81 / 2, 0], abs=0.01)
    assert run.actor("p")["velocity"] == [0, 0, 0]


def test_a_pawn_that_falls_back_on_a_jump_pad_is_thrown_again(game):
    run = game.run([floor(), actor("JumpPad", at=(0, 0.1, 0))], [join()], steps=240, watch=["player0"])
    heights = [position[1] for position in run.path("player0").values()]
    assert (max(heights[:120]), max(heights[125:])) == approx((100 / 2 / 9.81,) * 2, abs=0.21)


def test_what_is_placed_below_the_kill_height_stays_and_what_is_put_there_ends(game):
    level = [
        kill_height(-10),
        actor("TargetPoint", "cellar", (0, -20, 0)),
        actor("TargetPoint", "shelf", (0, 1, 0), attach="cellar"),
        actor("TargetPoint", "dropped"),
        actor("TargetPoint", "lifted", (0, -20, 0)),
        actor("TargetPoint", "level"),
    ]
    script = [
        command(2, "spawn", actor=actor("Probe", "late", (0, -20, 0))),
        command(2, "spawn", actor=actor("Probe", "later", (0, 1, 0), attach="cellar")),
        teleport(3, "dropped", (0, -10.01, 0)),
        teleport(3, "level", (0, -10, 0)),
        teleport(4, "lifted", (0, 0, 0)),
        teleport(5, "lifted", (0, -20, 0)),
    ]
    assert ends(game.run(level, script, steps=9)) == [(3, "dropped", "killHeight"), (5, "lifted", "killHeight")]


def test_a_pawn_that_falls_below_the_kill_height_respawns_at_rest_with_its_inventory(game):
    level = [floor(), kill_height(-10), actor("Pickup", props={"give": {"item": "key"}})]
    run = game.run(level, [join(), hurt(2, 30), teleport(11, "player0", (200, -5, 0))], steps=71)
    assert run.steps("respawn") == [71]  # 5 m take 60.6 steps.
    pawn = run.actor("player0")
    assert (pawn["position"], pawn["velocity"], pawn["health"]) == ([0, 0, 0], [0, 0, 0], 100)
    assert run.seat()["inventory"] == {"key": 1}


def test_a_pawn_that_respawns_below_the_kill_height_stays(game):
    script = [join(), teleport(3, "player0", (0, 9, 0)), teleport(5, "player0", (0, 1, 0))]
    assert game.run([floor(), kill_height(5)], script, steps=9).steps("respawn") == [5]

"""Gravity, terminal velocity and water."""

import pytest
from pytest import approx

from scenes import actor, box, command, floor, join, pitch, signal, teleport, walk

G = 9.81
FALLERS = [
    actor("Block", "it", (0, 0, 0)),
    actor("Player", "it", (0, 0, 0)),
    actor("Projectile", "it", (0, 0, 0), props={"speed": 1, "gravityScale": 1}),
]
each_faller = pytest.mark.parametrize("faller", FALLERS, ids=lambda entry: entry["class"])


def everywhere(name=None, **props):
    return box("PhysicsVolume", name, (0, 0, 0), (999, 999, 999), props)


def pool(depth=6):
    """Its surface is at y = 0."""
    water = box("PhysicsVolume", "water", (0, -depth / 2, 0), (99, depth / 2, 99), {"water": True})
    return [water, box("BlockingVolume", "bed", (0, -depth - 1, 0), (99, 1, 99))]


def fall_speed(run):
    return -run.actor("it")["velocity"][1]


@each_faller
def test_gravity_is_scaled_from_the_very_first_step(game, faller):
    assert fall_speed(game.run([everywhere(gravityScale=2), faller])) == approx(2 * G / 60, rel=1e-3)


@each_faller
def test_nothing_falls_faster_than_the_terminal_velocity(game, faller):
    assert fall_speed(game.run([everywhere(terminalVelocity=3), faller], steps=60)) == approx(3, rel=1e-3)


def test_the_default_terminal_velocity_is_40(game):
    assert fall_speed(game.run([everywhere(), FALLERS[0]], steps=300)) == approx(40, rel=1e-3)


@each_faller
def test_it_acts_only_while_it_is_enabled(game, faller):
    script = [signal(11, "v", "disable"), signal(41, "v", "enable")]
    run = game.run([everywhere("v", gravityScale=0), faller], script, steps=60)
    assert fall_speed(run) == approx(G / 2, rel=1e-3)


@each_faller
def test_it_acts_in_the_step_in_which_something_is_put_inside(game, faller):
    level = [actor("PhysicsVolume", at=(50, 0, 0), props={"gravityScale": 0}), faller]
    assert fall_speed(game.run(level, [teleport(11, "it", (50, -0.5, 0))], steps=20)) == approx(G / 6, rel=1e-3)


@pytest.mark.parametrize("scales", [(0.5, 2), (2, 0.5)])
def test_of_equal_priorities_the_earliest_spawned_acts(game, scales):
    run = game.run([*(everywhere(gravityScale=scale) for scale in scales), FALLERS[0]], steps=60)
    assert fall_speed(run) == approx(G * scales[0], rel=1e-3)


@pytest.mark.parametrize(("top", "speed"), [(0.8, G / 60), (1, 0)])
def test_a_characters_centre_counts_and_not_its_feet(game, top, speed):
    level = [actor("PhysicsVolume", at=(0, top - 1, 0), props={"gravityScale": 0}), FALLERS[1]]
    assert fall_speed(game.run(level)) == approx(speed, rel=1e-3)


def test_it_wakes_a_body_that_was_asleep(game):
    level = [floor(), everywhere("v", gravityScale=-1, enabled=False), actor("Block", "it", (0, 0.5, 0))]
    assert fall_speed(game.run(level, [signal(201, "v", "enable")], steps=260)) == approx(-G, rel=0.02)


@pytest.mark.parametrize(("sprint", "speed"), [(False, 1.6), (True, 3)])
@pytest.mark.parametrize("depth", [1, 6], ids=["wading", "swimming"])
def test_a_character_moves_at_half_speed_in_water(game, depth, sprint, speed):
    steer = command(1, "input", seat=0, set={"move": [0, 1], "sprint": sprint})
    path = game.run(pool(depth), [join(), steer], steps=300, watch=["player0"]).path("player0")
    assert path[300][2] - path[240][2] == approx(speed, rel=1e-3)


@pytest.mark.parametrize("start", [-5.5, 4], ids=["from below", "from above"])
@pytest.mark.parametrize(("kind", "centre"), [("Player", 0.9), ("Block", 0), ("Ball", 0)])
def test_characters_and_bodies_settle_at_the_surface(game, kind, centre, start):
    path = game.run([*pool(), actor(kind, "it", (0, start, 0))], steps=900, watch=["it"]).path("it")
    assert -0.5 < path[600][1] + centre <= 0
    assert path[900] == approx(path[600], abs=1e-3)


def test_a_character_that_stands_on_the_bed_floats_up(game):
    level = [*pool(3), actor("Player", "it", (0, -3, 0))]
    run = game.run(level, [signal(1, "water", "disable"), signal(30, "water", "enable")], steps=400)
    assert -0.5 < run.actor("it")["position"][1] + 0.9 <= 0


def test_a_floating_body_sleeps_and_sinks_when_the_water_goes(game):
    level = [*pool(), actor("Block", "it", (0, -2, 0))]
    asleep = game.run(level, [signal(601, "water", "disable")], steps=600)
    assert asleep.actor("it")["velocity"] == [0, 0, 0]
    assert game.resume(asleep, 200).actor("it")["position"][1] == approx(-5.5, abs=0.05)


def test_water_does_not_lift_a_projectile(game):
    run = game.run([*pool(), actor("Projectile", "it", (0, -3, 0))], steps=60)
    assert run.actor("it")["position"] == approx([0, -3, 20], abs=1e-3)


def test_a_swimmer_walks_out_by_a_ramp(game):
    ramp = box("BlockingVolume", "ramp", (0, -0.5, 8), (5, 0.5, 12), rotation=pitch(-20))
    run = game.run([*pool(), ramp], [join(), walk(1, 0, 1)], steps=400, watch=["player0"])
    path = run.path("player0")
    assert path[400][1] > 0
    assert path[400][2] - path[370][2] == approx(3.2 / 2, rel=0.01)


def test_a_character_that_was_thrown_into_water_can_swim(game):
    throw = command(2, "setVelocity", actor="player0", velocity=[0, 2, 5])
    run = game.run(pool(), [join(), throw, walk(3, 1, 0)], steps=300)
    assert run.actor("player0")["velocity"] == approx([1.6, 0, 0], abs=0.01)


def test_floating_goes_on_exactly_after_a_save(game):
    level = [*pool(), actor("Block", at=(3, 1, 0)), actor("Player", at=(0, -3, 0))]
    whole = game.run(level, steps=400)
    assert game.resume(game.run(level, steps=50), 350).hashes == whole.hashes[50:]

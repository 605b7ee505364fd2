"""Spawners. One that starts by itself begins its first wave in step 1."""

import pytest
from pytest import approx

from scenes import actor, destroy, facing, hurt, signal


def spawner(*waves, **props):
    return actor("Spawner", "nest", props={"actorClass": "Probe", **({"waves": waves} if waves else {}), **props})


def births(run):
    return [e["step"] for e in run.events("construct") if e["actor"] != "nest"]


def test_by_default_it_spawns_one_actor_at_its_own_transform_and_owns_it(game):
    run = game.run([{**spawner(), "position": [1, 2, 3], "yaw": 90}], steps=200)
    (spawned,) = run.save["actors"][1:]
    assert (spawned["class"], spawned["position"], spawned["owner"]) == ("Probe", [1, 2, 3], "nest")
    assert spawned["rotation"] == approx(facing(90), abs=1e-6)


def test_batches_come_after_the_delay_an_interval_apart(game):
    run = game.run([spawner({"count": 5, "batch": 2, "interval": 0.5, "delay": 1})], steps=200)
    assert births(run) == [61, 61, 91, 91, 121]


def test_eight_are_alive_at_most(game):
    assert births(game.run([spawner({"count": 20, "batch": 20})], steps=200)) == [1] * 8


@pytest.mark.parametrize("end", [hurt(100, 100, "Probe#2"), destroy(100, "Probe#2")], ids=["death", "destruction"])
def test_a_spawn_that_was_held_back_follows_at_once_on(game, end):
    assert births(game.run([spawner({"count": 3}, maxAlive=1)], [end], steps=300)) == [1, 100]


def test_the_next_wave_waits_until_the_last_is_clear_and_may_have_its_own_class(game):
    script = [destroy(10, "Probe#2"), destroy(50, "Dummy#3"), destroy(60, "Probe#4")]
    run = game.run([spawner({}, {"actorClass": "Dummy", "delay": 0.5}, {})], script, steps=200)
    assert [(e["step"], e["class"]) for e in run.events("construct")[1:]] == [
        (1, "Probe"),
        (41, "Dummy"),
        (51, "Probe"),
    ]
    reports = [(e["step"], e["event"]) for e in run.events("waveClear", "allClear")]
    assert reports == [(10, "waveClear"), (50, "waveClear"), (60, "waveClear"), (60, "allClear")]


def test_a_loop_begins_again_when_all_is_clear(game):
    run = game.run([spawner(loop=True)], [destroy(10, "Probe#2"), destroy(20, "Probe#3")], steps=99)
    assert (births(run), run.steps("allClear")) == ([1, 11, 21], [10, 20])


def test_start_begins_it_and_stop_pauses_it(game):
    script = [signal(step, "nest", what) for step, what in ((10, "start"), (20, "start"), (80, "stop"), (180, "start"))]
    assert births(game.run([spawner({"count": 3}, autoStart=False)], script, steps=400)) == [10, 70, 230]


def test_start_runs_a_finished_spawner_again(game):
    assert births(game.run([spawner()], [destroy(5, "Probe#2"), signal(9, "nest", "start")], steps=20)) == [1, 9]


def test_it_takes_the_position_and_rotation_of_the_points_with_its_tag(game):
    points = [actor("TargetPoint", at=(x, 0, 0), yaw=x, tags=[tag]) for x, tag in ((10, "a"), (20, "b"), (30, "a"))]
    run = game.run([*points, spawner({"count": 3, "batch": 3}, points="a")])
    for spawned, x in zip(run.save["actors"][4:], (10, 30, 10), strict=True):
        assert spawned["position"] + spawned["rotation"] == approx([x, 0, 0, *facing(x)], abs=1e-6)


def test_a_full_table_is_reported_and_does_not_stall_the_wave(game):
    level = [spawner({"count": 3, "batch": 3}, actorClass="Record")]
    run = game.run(level, [destroy(5, "Record#2"), destroy(5, "Record#3")], steps=9)
    assert (run.steps("spawnFailed"), run.steps("allClear")) == ([1], [5])

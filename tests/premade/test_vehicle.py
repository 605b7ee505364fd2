"""The premade Vehicle. It stands 0.6 m above the ground."""

import math
import random

import pytest
from pytest import approx

from places import PAWN, G, slope, solid, start, turn, yaw_of
from scenes import actor, box, command, destroy, hurt, join, press, signal, teleport, walk

GROUND = solid((0, -1, 0), (2000, 1, 2000))


def car(name="car", at=(0, 0.6, 0), **props):
    return actor("Vehicle", name, at, props=props)


def drive(game, script, steps, others=(GROUND,), **props):
    """The pawn gets in in step 5."""
    level = [*others, car(**props), start(2, 0, 0)]
    return game.run(level, [join(), press(5), *script], steps=steps, watch=["car"])


def speed_of(run):
    return math.hypot(*run.actor("car")["velocity"])


def uprightness(saved):
    x, _, z, _ = saved["rotation"]
    return 1 - 2 * (x * x + z * z)


def handbrake(step, down=True):
    return command(step, "input", seat=0, set={"jump": down})


@pytest.mark.parametrize("mass", [200, 1200, 20000])
def test_it_gains_speed_by_its_acceleration_up_to_its_top_speed(game, mass):
    props = {"acceleration": 5, "topSpeed": 20, "mass": mass}
    assert speed_of(drive(game, [walk(11, 0, 1)], 130, **props)) == approx(10, abs=0.1)
    assert speed_of(drive(game, [walk(11, 0, 1)], 400, **props)) == approx(20, abs=0.1)


def test_it_reverses_at_a_third_of_its_top_speed(game):
    assert drive(game, [walk(11, 0, -1)], 200, topSpeed=18).actor("car")["velocity"] == approx([0, 0, -6], abs=0.1)


def test_it_brakes_nearly_as_hard_as_its_tyres_grip(game):
    path = drive(game, [walk(11, 0, 1), walk(301, 0, -1)], 500, grip=1).path("car")
    assert 1 < (max(p[2] for p in path.values()) - path[300][2]) / (25**2 / (2 * G)) < 1.25


def test_it_turns_slowly_on_the_circle_of_its_steering_angle(game):
    path = drive(game, [walk(11, -1, 0.1)], 1200, steeringDegrees=30).path("car")
    across = max(path[s][0] for s in range(200, 1200)) - min(path[s][0] for s in range(200, 1200))
    assert across / 2 == approx(math.hypot(2.6 / math.tan(math.radians(30)), 1.3), rel=0.03)


@pytest.mark.parametrize("throttle", [0.5, 1])
def test_at_speed_it_corners_nearly_as_hard_as_its_tyres_grip(game, throttle):
    path = drive(game, [walk(11, 0, throttle), walk(300, 1, throttle)], 500).path("car")
    sideways = math.hypot(*(a - 2 * b + c for a, b, c in zip(path[480], path[490], path[500], strict=True))) * 36
    assert 0.8 < sideways / (1.4 * G) < 1.01


def test_its_handbrake_swings_its_tail_out(game):
    script = [walk(11, 0, 0.7), walk(200, -1, 0)]
    gripping = yaw_of(drive(game, script, 260).actor("car"))
    assert yaw_of(drive(game, [*script, handbrake(200)], 260).actor("car")) > 1.5 * gripping > 0


def test_no_use_of_the_controls_turns_it_over_on_level_ground(game):
    rng = random.Random(1)
    script = []
    for step in range(10, 6000, 40):
        script += [walk(step, rng.choice([-1, 0, 1]), rng.choice([-1, 1, 1, 1])), handbrake(step, rng.random() < 0.15)]
    assert max(p[1] for p in drive(game, script, 6000).path("car").values()) < 0.7


def test_it_holds_on_a_slope_with_its_driver_and_climbs_it(game):
    hill = [slope((0, 0, 0), 25, size=200)]
    level = [*hill, actor("Vehicle", "car", (0, 0.7, 0), rotation=turn((1, 0, 0), -25)), start(2, 0, 0)]
    path = game.run(level, [join(), press(5), walk(301, 0, 1)], steps=420, watch=["car"]).path("car")
    assert math.dist(path[120], path[300]) < 0.01
    assert math.dist(path[300], path[420]) == approx((7 - G * math.sin(math.radians(25))) * 2, rel=0.05)


def test_it_is_in_reach_from_three_metres_on_any_side(game):
    for z, prompt in ((-2.9, "Drive"), (2.9, "Drive"), (3.1, None)):
        assert game.run([GROUND, car(), start(0, 0, z)], [join()], steps=3).seat().get("prompt") == prompt


def test_a_second_pawn_cannot_get_in(game):
    run = drive(game, [join(1, 10), teleport(11, "player1", (-2, 0, 0)), press(20, seat=1)], 30)
    assert (run.seat(0)["pawn"], run.seat(1)["pawn"], run.seat(1).get("prompt")) == ("car", "player1", None)


def test_the_driver_gets_out_and_not_into_the_next_car(game):
    run = drive(game, [press(20)], 30, [GROUND, car("other", (-2.5, 0.6, 0))])
    assert run.seat()["pawn"] == PAWN
    assert [(e["event"], e["step"]) for e in run.events("entered", "exited")] == [("entered", 5), ("exited", 20)]


@pytest.mark.parametrize("blocked", [solid((1.2, 1, 0), (0.01, 1, 3)), solid((1.6, 1, 0), (0.5, 1, 3))])
def test_the_driver_gets_out_on_the_side_that_has_no_wall(game, blocked):
    assert drive(game, [press(20)], 30, [GROUND, blocked]).actor(PAWN)["position"][0] < -1.2


def test_the_driver_does_not_get_out_over_a_drop(game):
    ledge = solid((-4, -1, 0), (5, 1, 10))
    assert drive(game, [press(20)], 90, [ledge]).actor(PAWN)["position"] == approx([-1.45, 0, 0], abs=0.05)


def test_the_driver_does_not_get_out_where_only_its_side_would_touch_an_edge(game):
    ledge = solid((-4, -1, 0), (5.1, 1, 10))
    assert drive(game, [press(20)], 90, [ledge]).actor(PAWN)["position"] == approx([-1.45, 0, 0], abs=0.05)


def test_a_driver_who_must_get_out_does_not_pass_through_a_ceiling(game):
    walls = [solid((x, 1, 0), (0.05, 1, 3)) for x in (-1, 1)] + [solid((0, 1, z), (1, 1, 0.05)) for z in (-2.1, 2.1)]
    run = drive(game, [destroy(20, "car")], 90, [GROUND, *walls, solid((0, 2.1, 0), (1, 0.1, 3))])
    assert run.actor(PAWN)["position"][1] == approx(0, abs=0.05)


def test_an_unloaded_level_takes_the_car_with_it_and_leaves_the_driver(game):
    run = drive(game, [command(20, "unloadLevel")], 21)
    assert run.seat()["pawn"] == PAWN
    assert run.steps("endPlay", actor="car") == [20]


def towing(game, script, steps):
    hitch = actor("Joint", at=(0, 0.6, -2.5), props={"first": "car", "second": "trailer"})
    level = [GROUND, car("trailer", (0, 0.6, -5), parkingBrake=False), hitch, actor("KillVolume", at=(50, 0, 0))]
    return drive(game, script, steps, level, acceleration=6)


def test_a_trailer_of_its_own_mass_halves_its_acceleration(game):
    assert speed_of(towing(game, [walk(11, 0, 1)], 130)) == approx(6, abs=0.2)


def test_it_respawns_with_its_trailer_behind_it_and_at_rest(game):
    run = towing(game, [walk(11, 0, 1), walk(100, 0, 0), teleport(100, "car", (50, 0.6, 0))], 200)
    (x, _, z), trailer = run.actor("car")["position"], run.actor("trailer")
    assert len(run.events("respawn")) == 1
    assert trailer["position"] == approx([x, 0.6, z - 5], abs=0.3)
    assert trailer["velocity"] == approx([0, 0, 0], abs=0.05)


def test_a_driver_who_is_walled_in_climbs_onto_the_roof_or_else_stays(game):
    walls = [solid((x, 1, 0), (0.05, 1, 3)) for x in (-1, 1)] + [solid((0, 1, z), (1, 1, 0.05)) for z in (-2.1, 2.1)]
    assert drive(game, [press(20)], 90, [GROUND, *walls]).actor(PAWN)["position"] == approx([0, 0.9, 0], abs=0.05)
    assert drive(game, [press(20)], 90, [GROUND, *walls, solid((0, 2, 0), (1, 0.1, 3))]).seat()["pawn"] == "car"


def test_a_driver_who_dies_leaves_the_car_and_respawns_on_foot(game):
    run = drive(game, [walk(11, 0, 1), hurt(120, 1000), walk(121, 0, 0)], 400)
    assert (run.seat()["pawn"], run.steps("respawn", actor=PAWN)) == (PAWN, [240])
    assert run.actor(PAWN)["position"] == approx([2, 0, 0], abs=0.01)
    assert speed_of(run) == 0


@pytest.mark.parametrize("loss", [command(120, "leave", seat=0), destroy(120, PAWN)])
def test_a_car_whose_driver_is_gone_stops_and_is_free_for_another(game, loss):
    script = [walk(11, 0, 1), loss, join(1, 130), teleport(300, "car", (0, 0.6, 0)), press(310, seat=1)]
    assert speed_of(drive(game, script, 290)) < 0.001
    assert drive(game, script, 320).seat(1)["pawn"] == "car"


def test_the_driver_walks_on_when_the_car_ends(game):
    run = drive(game, [destroy(20, "car"), walk(30, 0, 1)], 120)
    assert run.seat()["pawn"] == PAWN
    assert run.actor(PAWN)["velocity"] == approx([0, 0, 3.2], abs=0.01)


def test_a_signal_ejects_the_driver(game):
    assert drive(game, [signal(20, "car", "eject")], 21).seat()["pawn"] == PAWN


def test_it_comes_back_from_the_kill_height_upright_and_at_rest_with_its_driver(game):
    track = [solid((0, -1, 0), (5, 1, 5)), actor("LevelSettings", props={"killHeight": -20})]
    script = [walk(11, 0, 1), walk(150, 0, 0)]
    (step,) = drive(game, script, 300, track).steps("respawn")
    run = drive(game, script, step, track)
    assert (speed_of(run), uprightness(run.actor("car")), run.seat()["pawn"]) == (0, 1, "car")
    assert run.actor("car")["position"] == approx([2, 0.6, 0], abs=0.15)
    assert math.dist(run.actor(PAWN)["position"], run.actor("car")["position"]) < 1


def test_it_comes_back_after_lying_on_its_roof(game):
    flip = teleport(20, "car", (30, 0.31, 0), rotation=[0, 0, 1, 0])
    run = drive(game, [flip], 200)
    assert run.steps("respawn", actor="car") == [approx(140, abs=2)]
    assert uprightness(run.actor("car")) == approx(1)
    assert drive(game, [flip], 200, recoverSeconds=0).steps("respawn") == []


def test_it_comes_back_beside_a_car_that_is_in_its_place(game):
    others = [
        GROUND,
        box("KillVolume", None, (0, 0, 50), (5, 5, 5)),
        box("CheckpointVolume", None, (0, 1, 20), (9, 1, 1)),
    ]
    level = [*others, car("parked", (9, 0.6, -20))]
    script = [
        teleport(10, "car", (0, 0.6, 20)),
        teleport(20, "car", (0, 0.6, 30)),
        teleport(21, "parked", (0, 0.6, 20)),
    ]
    run = drive(game, [*script, teleport(30, "car", (0, 0.6, 50))], 120, level)
    assert run.actor("car")["position"] == approx([2.4, 0.6, 20], abs=0.02)
    assert run.actor("parked")["position"] == approx([0, 0.6, 20], abs=0.02)


def test_a_drive_continues_exactly_from_a_save(game):
    script = [walk(11, 0.5, 1), handbrake(100), press(150)]
    whole = drive(game, script, 200)
    for step in (5, 77, 150):
        assert game.resume(drive(game, script, step), 200 - step).hashes == whole.hashes[step:]

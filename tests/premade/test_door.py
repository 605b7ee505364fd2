"""Doors. One that is set going in step s makes its first move in step s + 1."""

import pytest
from pytest import approx

from driver import Game
from scenes import actor, floor, join, press, signal, teleport, walk

CLOSED = 1.2
SIDEWAYS = [2.4, 0, 0]


def door(at=(0, CLOSED, 1.5), yaw=0, **props):
    return actor("Door", "door", at, yaw=yaw, props=props)


def play(game, entry, script, steps):
    """The run, and how far the door has risen, by step."""
    run = game.run([floor(), entry], script, steps, watch=["door"])
    return run, {step: position[1] - CLOSED for step, position in run.path("door").items()}


def arrivals(run):
    return [(e["step"], e["event"]) for e in run.events("opened", "closed")]


def test_interacting_opens_it_evenly_and_closes_it(game):
    run, risen = play(game, door(seconds=1.5), [join(), press(10), press(110)], 210)
    assert [risen[10 + n] for n in range(91)] == approx([2.4 * n / 90 for n in range(91)], abs=1e-5)
    assert [risen[110 + n] for n in range(91)] == approx([2.4 - 2.4 * n / 90 for n in range(91)], abs=1e-5)
    assert arrivals(run) == [(100, "opened"), (200, "closed")]


def test_it_reverses_from_where_it_is(game):
    run, risen = play(game, door(), [join(), press(10), press(30)], 60)
    assert (risen[30], risen[40], risen[50]) == approx((0.8, 0.4, 0), abs=1e-5)
    assert arrivals(run) == [(50, "closed")]


def test_a_signal_for_the_way_that_it_is_going_does_not_hold_it_up(game):
    run, _ = play(game, door(), [signal(step, "door", "open") for step in range(1, 80)], 80)
    assert arrivals(run) == [(61, "opened")]


def test_it_closes_by_itself_counting_from_fully_open(game):
    run, risen = play(game, door(autoClose=0.5), [signal(1, "door", "open")], 200)
    assert (risen[91], risen[92]) == approx((2.4, 2.36), abs=1e-5)
    assert arrivals(run) == [(61, "opened"), (151, "closed")]


def test_reach_is_measured_from_its_closed_place(game):
    level = [floor(), door(yaw=90, openOffset=[0, 0, 9])]
    script = [join(), press(2), teleport(80, "player0", (9, 0, 0))]
    assert game.run(level, script, steps=79).seat()["prompt"] == "Open"
    assert game.run(level, script, steps=80).seat()["prompt"] is None


def test_signals_ignore_the_lock(game):
    signals = ("close", "open", "close", "toggle", "toggle")
    script = [signal(1 + 100 * index, "door", what) for index, what in enumerate(signals)]
    run, _ = play(game, door(lockedBy="key"), script, 500)
    assert arrivals(run) == [(161, "opened"), (261, "closed"), (361, "opened"), (461, "closed")]


def test_the_key_of_another_seat_does_not_unlock_it(game):
    starts = [actor("PlayerStart", at=(x, 0, 0)) for x in (-0.6, 0.6)]
    key = actor("Pickup", at=(1, 0.5, 0), props={"give": {"item": "key"}})
    script = [join(0), join(1), press(5, seat=0), press(10, seat=1)]
    run = game.run([floor(), *starts, key, door(lockedBy="key")], script, steps=70)
    assert [(e["step"], e["other"]) for e in run.events("locked")] == [(5, "player0")]
    assert arrivals(run) == [(70, "opened")]


@pytest.mark.parametrize("offset", [[0, 2.4, 0], SIDEWAYS], ids=["downward", "sideways"])
def test_it_opens_again_rather_than_close_on_a_character(game, offset):
    script = [join(), signal(1, "door", "open"), teleport(65, "player0", (0, 0, 1.5)), signal(70, "door", "close")]
    run, _ = play(game, door(openOffset=offset), script, 200)
    assert [event for _, event in arrivals(run)] == ["opened", "opened"]
    assert run.actor("player0")["position"] == approx([0, 0, 1.5], abs=0.02)


def test_it_closes_by_itself_once_the_way_is_clear(game):
    script = [join(), signal(1, "door", "open"), teleport(65, "player0", (0, 0, 1.5)), walk(400, 0, 1)]
    run, _ = play(game, door(autoClose=0.5), script, 600)
    (closed,) = run.steps("closed")
    assert closed > 400


@pytest.mark.parametrize("offset", [[0, 1, 0], [0.5, 0, 0]], ids=["downward", "sideways"])
def test_a_character_that_leans_on_it_is_not_in_its_way(game, offset):
    script = [join(), walk(1, 0, 1), signal(1, "door", "open"), signal(70, "door", "close")]
    assert arrivals(play(game, door(openOffset=offset), script, 140)[0]) == [(61, "opened"), (130, "closed")]


@pytest.mark.parametrize("offset", [[0, 2.4, 0], SIDEWAYS], ids=["downward", "sideways"])
def test_a_door_that_takes_no_time_does_not_close_on_a_character_either(game, offset):
    script = [join(), signal(1, "door", "open"), teleport(5, "player0", (0, 0, 1.5)), signal(7, "door", "close")]
    run, _ = play(game, door(openOffset=offset, seconds=0), script, 20)
    assert (run.steps("opened")[0], run.steps("closed")) == (2, [])


def test_it_comes_back_to_the_very_same_place_after_many_rounds(game):
    entry = door((100.1, 1.3, -77.7), yaw=37, openOffset=[0.7, 1.1, 0.3], seconds=0.12)
    run = game.run([entry], [signal(1 + 10 * n, "door", "toggle") for n in range(400)], steps=4010)
    assert len(run.steps("closed")) == 200
    assert run.actor("door")["position"] == game.run([entry]).actor("door")["position"]


def test_it_slides_from_where_it_has_been_put(game):
    script = [teleport(1, "door", (5, CLOSED, 5)), signal(2, "door", "open")]
    assert play(game, door(), script, 70)[0].actor("door")["position"] == approx([5, 3.6, 5], abs=1e-5)


def test_it_slides_within_a_parent_that_moves(game):
    ferry = actor("MovingPlatform", "ferry", props={"points": [[4, 0, 0]], "mode": "once"})
    run = game.run([ferry, {**door(), "attach": "ferry"}], [signal(1, "door", "open")], steps=130)
    assert run.actor("door")["position"] == approx([4, 3.6, 1.5], abs=1e-3)


def test_it_goes_on_after_a_save(game):
    earlier, _ = play(game, door(), [signal(1, "door", "open")], 30)
    assert arrivals(game.resume(earlier, 40)) == [(61, "opened")]


def test_one_that_a_save_puts_beyond_its_end_is_open(game: Game) -> None:
    earlier, _ = play(game, door(), [signal(1, "door", "open")], 30)
    earlier.actor("door")["state"]["travelled"] = 2**63 - 1
    run = game.run_with("--force", "--load", game.write("edited.json", earlier.save), "--steps", 1)
    assert arrivals(run) == [(31, "opened")]

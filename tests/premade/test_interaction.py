"""Pickups and interactables."""

import math

import pytest

from scenes import actor, command, destroy, floor, hurt, join, press, teleport, walk, wire

CENTRE = 0.9  # Of a pawn that stands on the floor.
MOST = 2**31 - 1  # Of one item in an inventory.


def pickup(name, give, **props):
    return actor("Pickup", name, (0, 0.5, 0), props={"give": give, **props})


def usable(name="it", at=(0, CENTRE, 1), **props):
    return actor("Interactable", name, at, props=props)


def two_players(*things):
    return [floor(), *(actor("PlayerStart", at=(x, 0, 0)) for x in (-0.6, 0.6)), *things]


def uses(run):
    return [(e["step"], e["actor"], e["other"]) for e in run.events("interact")]


def test_an_item_that_does_not_fit_stays_whole(game):
    level = [floor(), *(pickup(f"p{n}", {"item": "coin", "count": n}) for n in (MOST - 2, 3, 2))]
    run = game.run(level, [join()], steps=5)
    assert run.seat()["inventory"] == {"coin": MOST}
    assert [a["name"] for a in run.save["actors"] if a["class"] == "Pickup"] == ["p3"]


def test_a_pickup_goes_to_the_lowest_seat_that_can_use_it(game):
    run = game.run(two_players(pickup("kit", {"heal": 25})), [join(0), join(1), hurt(5, 40, "player1")], steps=9)
    assert [(e["step"], e["actor"], e["other"]) for e in run.events("taken")] == [(5, "kit", "player1")]
    assert (run.actor("player1")["health"], run.actor("kit")) == (85, None)


def test_only_a_living_pawn_takes_a_pickup(game):
    late = command(5, "spawn", actor=pickup("key", {"item": "key"}))
    run = game.run([floor(), actor("Probe")], [join(), hurt(2, 100), late], steps=130)
    assert run.steps("taken") == run.steps("respawn") == [122]


def test_a_second_medkit_stays_when_the_first_was_enough(game):
    run = game.run([floor(), pickup("a", {"heal": 25}), pickup("b", {"heal": 25})], [join(), hurt(2, 25)], steps=5)
    assert [e["actor"] for e in run.events("taken")] == ["a"]


@pytest.mark.parametrize(("gap", "taken"), [(-0.01, [1]), (0.01, [])])
def test_a_pickup_reaches_half_a_metre(game, gap, taken):
    level = [floor(), actor("Pickup", at=(0.5 + 0.35 + gap, CENTRE, 0), props={"give": {"item": "key"}})]
    assert game.run(level, [join()], steps=3).steps("taken") == taken


def at_bearing(degrees):
    return (math.sin(math.radians(degrees)), CENTRE, math.cos(math.radians(degrees)))


@pytest.mark.parametrize(
    ("at", "props", "in_reach"),
    [
        ((0, CENTRE, 1.97), {}, True),
        ((0, CENTRE, 2.03), {}, False),
        ((0, CENTRE, 4.9), {"range": 5}, True),
        ((0, CENTRE + 1.9, 0.1), {}, True),
        ((0, CENTRE + 1.5, 1.5), {}, False),
        ((0, CENTRE + 1.5, 0), {}, True),
        (at_bearing(74), {}, True),
        (at_bearing(-74), {}, True),
        (at_bearing(76), {}, False),
        (at_bearing(-76), {}, False),
        (at_bearing(11), {"facingDegrees": 20}, False),
        ((0, CENTRE, -1), {"facingDegrees": 360}, True),
    ],
)
def test_reach_is_a_range_from_the_centre_and_a_cone_seen_from_above(game, at, props, in_reach):
    run = game.run([floor(), usable(at=at, **props)], [join(), press(2)], steps=2)
    assert (run.seat()["prompt"], run.steps("interact")) == (("Use", [2]) if in_reach else (None, []))


@pytest.mark.parametrize(
    "change",
    [walk(3, 0, -1), teleport(3, "player0", (9, 0, 0)), teleport(3, "it", (9, 0, 0)), destroy(3, "it"), hurt(3, 100)],
    ids=["turning away", "leaving", "moving it", "destroying it", "dying"],
)
def test_the_prompt_goes_on(game, change):
    script = [join(), change, press(3)]
    assert game.run([floor(), usable()], script, steps=2).seat()["prompt"] == "Use"
    run = game.run([floor(), usable()], script, steps=3)
    assert (run.seat()["prompt"], uses(run)) == (None, [])


def test_each_seat_has_its_own_prompt(game):
    level = two_players(usable("a", (-0.6, CENTRE, 1), prompt="Left"), usable("b", (0.6, CENTRE, 1), prompt="Right"))
    run = game.run(level, [join(0), join(1), press(2, seat=1)], steps=2)
    assert (run.seat(0)["prompt"], run.seat(1)["prompt"], uses(run)) == ("Left", "Right", [(2, "b", "player1")])


def test_once_is_for_one_seat_and_for_good(game):
    script = [join(0), join(1), press(2, seat=1), press(2, seat=0), press(4), press(7)]
    run = game.run(two_players(usable(once=True)), script, steps=5)
    assert (uses(run), run.seat(0)["prompt"], run.seat(1)["prompt"]) == ([(2, "it", "player0")], None, None)
    assert uses(game.resume(run, 5)) == []


def test_it_answers_a_press_of_its_own_action_and_not_a_hold(game):
    script = [join(), press(2), command(4, "input", seat=0, set={"sprint": True})]
    assert game.run([floor(), usable(action="sprint")], script, steps=9).steps("interact") == [4]


def test_interact_can_be_connected(game):
    level = [floor(), usable("switch"), actor("PointLight", "lamp")]
    run = game.run(level, [join(), press(2)], steps=2, connections=[wire("switch", "interact", "lamp", "disable")])
    assert [e["event"] for e in run.events("interact", "signal")] == ["interact", "signal"]
    assert run.actor("lamp")["props"]["enabled"] is False

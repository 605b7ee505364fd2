"""`expect`, in scripts and in replays."""

import json

import pytest

from scenes import actor, command, floor, join

LEVEL = [floor(), actor("Probe", "p", (1, 2, 3)), actor("Record", "r", props={"partner": "p"})]
PLAY = [join(), command(2, "damage", actor="p", amount=30), command(3, "damage", actor="p", amount=30)]


def play(game, *expectations, args=(), status=0):
    game.write("level.json", {"format": 1, "actors": LEVEL})
    game.write("script.json", {"format": 1, "commands": [*expectations, *PLAY]})
    return game.call("run", "level.json", "--script", "script.json", *args, status=status)


def test_what_holds_after_its_step_passes(game):
    output = play(
        game,
        command(1, "expect", actor="p", health=100, position=[1, 2, 3.005]),
        command(2, "expect", actor="p", health=70.4, position={"x": 1, "y": 2, "z": 3.4}, within=0.5),
        command(2, "expect", actor="r", fields={"partner": "p", "gift": {"item": "coin"}, "where": {"y": 2}}),
        command(2, "expect", actor="nobody", exists=False),
        command(2, "expect", seat=0, pawn="player0", prompt=None),
        command(9, "expect", event="damage", count=2),
        command(9, "expect", event="damage", actor="r", count=0),
    )
    assert "checked 7 of 7 expectations" in output
    assert "step 9" in output


def test_to_expect_something_of_an_actor_that_never_was_gives_a_warning(game):
    gone = [command(2, "destroy", actor="r"), command(3, "expect", actor="r", exists=False)]
    misspelt = [
        command(3, "expect", actor="plyer0", exists=False),
        command(3, "expect", event="hit", actor="z", count=0),
    ]
    warnings = json.loads(play(game, *gone, *misspelt, args=["--json"]))["warnings"]
    assert len(warnings) == 2
    assert '"plyer0" to expect something of; did you mean "player0"?' in warnings[0]
    assert '"z"' in warnings[1]


def test_the_message_of_a_hud_can_be_expected_for_as_long_as_it_is_shown(game):
    door = actor("Door", "door", (0, 1, 1.5), props={"lockedBy": "key", "lockedMessage": "No."})
    shown = [(9, None), (10, "No."), (129, "No."), (130, None)]  # For two seconds.
    expectations = [command(step, "expect", seat=0, message=message, text=None) for step, message in shown]
    game.run([floor(), door], [join(), command(10, "press", seat=0, button="interact"), *expectations], steps=130)
    assert 'seat 0.text to be "Hi", but found null' in play(game, command(2, "expect", seat=0, text="Hi"), status=1)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"actor": "p", "health": 100}, "expected p.health to be 100, but found 70"),
        ({"actor": "p", "position": [1, 2, 4]}, "within 0.01 m of [1, 2, 4], but found it at [1, 2, 3]"),
        ({"actor": "q"}, "expected q to exist"),
        ({"actor": "p", "exists": False}, "expected p to be gone"),
        ({"actor": "r", "fields": {"mood": "angry"}}, 'r.mood to be "angry", but found "calm"'),
        ({"actor": "r", "fields": {"modo": "calm"}}, 'no such field; did you mean "mood"'),
        ({"seat": 1}, "seat 1 to have joined"),
        ({"event": "damage", "count": 2}, "the count of damage to be 2, but found 1"),
    ],
)
def test_a_failure_says_what_was_expected_and_found_and_the_replay_keeps_it(game, keys, message):
    assert message in play(game, command(2, "expect", **keys), args=["--record", "a.replay"], status=1)
    (game.folder / "script.json").unlink()
    verdict = json.loads(game.call("verify", "a.replay", "--json", status=1))["replays"][0]
    assert verdict["matches"]
    assert [message in line for line in verdict["unmet"]] == [True]


def test_a_run_with_one_that_fails_does_not_count_it_among_the_checked(game):
    wrong = command(2, "expect", actor="p", health=1, position=[9, 9, 9])
    output = play(game, wrong, command(2, "expect", actor="r"), command(3, "expect", actor="r"), status=1)
    assert "1 of 3 expectations failed" in output
    assert "checked" not in output


def test_after_a_load_those_that_are_past_are_left_out_and_events_are_counted_on(game):
    wrong, right = command(2, "expect", actor="q"), command(3, "expect", actor="p", health=40)
    counts = [command(3, "expect", event="damage", count=2), command(3, "expect", event="damage", actor="r", count=0)]
    play(game, wrong, right, *counts, args=["--steps", 2, "--save", "s"], status=1)
    game.call("run", "--load", "s", "--steps", 0, "--save", "s")
    assert "checked 3 of 4" in game.call("run", "--load", "s", "--script", "script.json", "--record", "a.replay")
    assert "1 of its expectations reach outside it" in game.call("verify", "a.replay")


def later(game, status, **expected):
    game.write("later.json", {"format": 1, "commands": [*PLAY, command(3, "expect", **expected)]})
    return game.call("run", "--load", "s", "--force", "--script", "later.json", status=status)


def test_a_save_counts_events_that_its_script_did_not_expect(game):
    play(game, args=["--steps", 2, "--save", "s"])
    later(game, 0, event="damage", count=2)
    later(game, 1, event="damage", count=1)
    later(game, 0, event="death", actor="p", count=0)
    assert "the save lacks that count" in later(game, 1, event="damage", actor="p", count=1)


def test_after_a_save_with_no_counts_they_begin_there_and_that_is_said(game):
    play(game, args=["--steps", 2, "--save", "s"])
    game.write("s", {key: value for key, value in json.loads(game.read("s")).items() if key != "eventCounts"})
    for count, status in ((1, 0), (2, 1)):
        assert "counted from step 3 on" in later(game, status, event="damage", count=count)


@pytest.mark.parametrize(
    ("keys", "word"),
    [
        ({}, '"actor"'),
        ({"event": "damge", "count": 1}, '"damage"'),
        ({"event": "damage"}, '"count"'),
        ({"actor": "p", "helth": 1}, '"health"'),
        ({"actor": "p", "exists": False, "health": 1}, "does not exist"),
        ({"globals": {"score": 1}}, '"score"'),
    ],
)
def test_a_faulty_one_is_located(game, keys, word):
    message = play(game, command(1, "expect", **keys), status=2)
    assert message.startswith("script.json:")
    assert word in message

"""Parts as the command line shows them: `expect`, `elapse` and `describe`."""

import json

import pytest

from driver import Game
from outsider import BUILD
from scenes import command, join


@pytest.fixture
def arena(tmp_path):
    """The game of tests/games/arena, with a save at step 1 in which seat 0 has items and its turn has 5 steps left."""
    game = Game(BUILD / "tests/arena_tool", tmp_path)
    save = game.run([], [join(0), join(1)]).save
    save["seats"][0]["inventory"] = {"arrow": 12, "coin": 2}
    save["parts"]["turns"].update(seat=0, round=1, remaining=5, order=[0, 1])
    game.write("start.json", save)
    return game


def play(arena, *commands, status=0):
    arena.write("script.json", {"format": 1, "commands": commands})
    return arena.call("run", "--load", "start.json", "--force", "--script", "script.json", status=status)


def test_what_holds_of_parts_and_inventories_passes(arena):
    output = play(
        arena,
        command(2, "expect", parts={"turns": {"seat": 0, "remaining": 4}, "story": {"escape": {"status": "inactive"}}}),
        command(2, "expect", seat=0, inventory={"arrow": 12, "pebble": 0}),
        command(2, "expect", seat=0, inventory={"gold": 2}),
        command(2, "expect", seat=1, inventory={}),
        command(3, "elapse", seconds=1),
        command(3, "expect", parts={"turns": {"seat": 0, "round": 2, "phase": "draw"}}),
    )
    assert "checked 5 of 5 expectations" in output


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"parts": {"turns": {"seat": 1}}}, 'parts.turns to be {"seat": 1}, but found {"seat": 0'),
        ({"seat": 0, "inventory": {"arrow": 10}}, 'seat 0.inventory to be {"arrow": 10}, but found {"arrow": 12'),
        ({"seat": 0, "inventory": {}}, "seat 0.inventory to be {}"),
    ],
)
def test_a_failure_says_what_was_expected_and_found(arena, keys, message):
    assert message in play(arena, command(2, "expect", **keys), status=1)


@pytest.mark.parametrize(
    ("keys", "word"),
    [
        ({"parts": {"trns": {}}}, '"turns"'),
        ({"parts": ["turns"]}, "mapping"),
        ({"parts": {"sparkle.client": {}}}, "no part"),
        ({"seat": 0, "inventory": {"arrow": -1}}, "inventory.arrow"),
        ({"inventory": {}}, '"seat"'),
    ],
)
def test_a_faulty_expectation_is_located(arena, keys, word):
    message = play(arena, command(2, "expect", **keys), status=2)
    assert message.startswith("script.json:")
    assert word in message


def test_describe_shows_the_settings_of_a_field(arena):
    assert "attack" in arena.call("describe", "Nest")
    assert '"maxAlive": 2' in json.dumps(json.loads(arena.call("describe", "Nest", "--json")))


def test_a_game_without_turns_refuses_elapse(game):
    (refusal,) = game.run([], [command(1, "elapse", seconds=1)]).events("commandFailed")
    assert "no part of type turns" in refusal["reason"]


def test_the_trace_shows_a_turn_run_out_and_the_next_begin(arena):
    run = arena.run_with("--load", "start.json", "--force", "--steps", 6)
    turns = [(line["step"], line["event"], line["seat"]) for line in run.events("turn.timeout", "turn.begin")]
    assert turns == [(6, "turn.timeout", 0), (6, "turn.begin", 1)]

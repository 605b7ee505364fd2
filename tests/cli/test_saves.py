"""Saves that are reformatted, edited and moved."""

import json
import shutil
import subprocess

import pytest

from scenes import actor, command, floor, join

JAVASCRIPT = "process.stdout.write(JSON.stringify(JSON.parse(require('fs').readFileSync(0, 'utf8'))))"
LARGE = [2**53 + 1, -(2**63), 2**63 - 1, 1234567890123456789, 10**18 + 1]


def through_doubles(text):
    """As jq 1.6 does, which writes a large number with an exponent if that is shorter."""
    return json.dumps(json.loads(text, parse_int=lambda digits: float(digits) if len(digits) > 15 else int(digits)))


def through_javascript(text):
    if not shutil.which("node"):
        pytest.skip("there is no node")
    return subprocess.run(["node", "-e", JAVASCRIPT], input=text, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("reformat", [through_doubles, through_javascript])
def test_large_integers_and_negative_zeros_survive_reformatting(game, reformat):
    actors = [actor("Record", at=(-0.0, 1e-45, 0), props={"big": big, "ratio": 1e17}) for big in LARGE]
    actors.append(actor("Mischief", props={"act": "roll"}))
    whole = game.run(actors, steps=10, args=["--seed", 2**64 - 12345])
    game.run(actors, steps=5, args=["--seed", 2**64 - 12345])
    game.write("reformatted.json", reformat(game.read("save.json")))
    assert game.run_with("--load", "reformatted.json", "--steps", 5).hashes == whole.hashes[5:]


def test_a_small_edit_of_a_large_integer_is_noticed_and_counts(game):
    save = game.run([actor("Record", "r", props={"big": 1234567890123456789})]).save
    save["actors"][0]["props"]["big"] += 1
    assert "checksum" in game.call("run", "--load", game.write("edited.json", save), status=2)
    run = game.run_with("--load", "edited.json", "--force", "--steps", 0)
    assert run.actor("r")["props"]["big"] == 1234567890123456790


@pytest.fixture
def midway(game):
    """A save in a folder of its own, whose game will ask for a level that places `late`."""
    game.write("game/levels/more.json", {"format": 1, "actors": [actor("Probe", "late")]})
    game.write("game/levels/first.json", {"format": 1, "actors": [actor("Mischief", props={"act": "load"})]})
    (game.folder / "game/saves").mkdir()
    game.call("run", "game/levels/first.json", "--steps", 5, "--save", "game/saves/a.json", "--record", "game/a.replay")
    return "game/saves/a.json"


def test_a_save_finds_its_levels_after_it_has_moved_with_them_and_so_does_one_that_follows_it(game, midway):
    (game.folder / "game").rename(game.folder / "moved")
    game.call("run", "--load", midway.replace("game", "moved"), "--steps", 5, "--save", "next.json")
    assert game.run_with("--load", "next.json", "--steps", 30).actor("late")


@pytest.mark.usefixtures("midway")
def test_a_save_from_a_replay_finds_them_too(game):
    game.call("run", "game/a.replay", "--save", "next.json")
    assert game.run_with("--load", "next.json", "--steps", 30).actor("late")


def test_a_save_that_has_moved_alone_fails_until_it_is_told_where_they_are(game, midway):
    (game.folder / midway).rename(game.folder / "alone.json")
    assert "more.json" in game.call("run", "--load", "alone.json", "--steps", 30, "--record", "a.replay", status=3)
    game.call("verify", "a.replay", status=3)
    assert game.run_with("--load", "alone.json", "--levels", "game/levels", "--steps", 30).actor("late")
    game.call("rebase", "a.replay", "--levels", "game/levels")
    game.call("verify", "a.replay")


def test_the_next_player_of_a_seat_that_was_taken_out_gets_a_pawn_of_their_own(game):
    save = game.run([floor(), actor("Pickup", props={"give": {"item": "key"}})], [join(), join(1)], steps=5).save
    game.write("edited.json", save | {"seats": save["seats"][1:]})
    game.write("again.json", {"format": 1, "commands": [join(step=6), command(7, "expect", seat=0, pawn="player0")]})
    run = game.run_with("--load", "edited.json", "--force", "--script", "again.json")
    assert run.steps("construct", actor="player0") == [6]
    assert (run.seat(0)["inventory"], run.seat(1)["pawn"]) == ({}, "player1")

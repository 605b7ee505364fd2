"""`--from` and `--threads`."""

import json

import pytest

from scenes import actor, pile


@pytest.fixture
def whole(game):
    """A run that is long enough for a keyframe, with its replay."""
    return game.run([actor("Mischief", props={"act": "roll"})], steps=1900, args=["--record", "run.replay"])


def test_a_replay_goes_on_from_any_step(game, whole):
    for step in (0, 700, 1850):
        assert game.run_with("run.replay", "--from", step).hashes == whole.hashes[step:]


def test_an_excerpt_is_a_replay_of_its_own(game, whole):
    game.call("run", "run.replay", "--from", 1850, "--steps", 20, "--record", "excerpt.replay")
    game.call("verify", "excerpt.replay")
    assert game.run_with("excerpt.replay").hashes == whole.hashes[1850:1870]


@pytest.mark.usefixtures("whole")
def test_only_a_step_of_a_replay_can_be_begun_from(game):
    assert "has steps 0 to 1900, and not step 1901" in game.call("run", "run.replay", "--from", 1901, status=2)
    assert "--from takes a step of a replay" in game.call("run", "level.json", "--from", 1, status=2)


@pytest.mark.usefixtures("whole")
def test_a_page_can_show_an_excerpt(game):
    page = json.loads(game.call("view", "run.replay", "--from", 1850, "--steps", 20, "--json"))
    assert (page["frames"], page["step"], page["warnings"]) == (21, 1870, [])


def test_the_number_of_threads_changes_no_hash(game):
    alone = game.run(pile(200), steps=60, args=["--record", "run.replay"])
    for threads in (0, 3):
        assert game.run(pile(200), steps=60, args=["--threads", threads]).hashes == alone.hashes
    game.call("verify", "run.replay", "--threads", 2)
    assert "from 0 to 256" in game.call("run", "level.json", "--threads", 257, status=2)

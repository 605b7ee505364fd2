"""`nettest`, on the sample games and on one with a fault."""

import json

import pytest

from driver import Game
from outsider import BUILD, REPOSITORY

CIRCUIT = REPOSITORY / "levels/circuit/level.yaml"


def result_of(game, *args, status=0):
    return json.JSONDecoder().raw_decode(game.call("nettest", *args, "--json", status=status))[0]


@pytest.fixture
def sample(tmp_path):
    return Game(BUILD / "troupe", tmp_path)


def test_four_players_on_the_circuit_need_8_kb_a_second_and_few_inputs_are_late(sample):
    result = result_of(sample, CIRCUIT, "--players", 4, "--latency", 100, "--jitter", 20, "--loss", 5)
    assert max(result["bytesPerSecond"].values()) <= 8000
    assert result["lateInputs"] < result["inputs"] / 100
    assert result["inputs"] > 0.99 * 4 * result["steps"]


def test_the_same_seed_gives_the_same_match_and_its_replay_verifies(sample):
    words = (CIRCUIT, "--loss", 10, "--steps", 300, "--record", "match.replay")
    first, again, other = (result_of(sample, *words, "--seed", seed) for seed in (1, 1, 2))
    assert first == again and first["hash"] != other["hash"]
    assert other["hash"] in sample.call("run", "match.replay")
    sample.call("verify", "match.replay")


def test_bots_play_the_heist_online(tmp_path):
    heist = Game(BUILD / "tests/examples/heist/heist", tmp_path)
    assert result_of(heist, "--bot", "--loss", 5, "--steps", 1500)["desyncs"] == 0


def test_state_outside_fields_gives_a_desync_with_its_fields_and_a_replay(tmp_path):
    game = Game(BUILD / "tests/debugging/planted", tmp_path)
    game.write("level.json", {"format": 1, "actors": [{"class": "Counter", "name": "counter"}]})
    assert result_of(game, "level.json", "--players", 1, "--steps", 600, status=1)["desyncs"] > 3
    fields = sorted(tmp_path.glob("desync-*.txt"))
    assert len(fields) == 3
    assert "counter: Counter." in fields[0].read_text(encoding="utf-8")
    assert "out of sync" in game.call("synctest", fields[0].with_suffix(".replay"), status=1)

"""examples/heist, and what of the command line it needs: bots, `--set`, `describe` and the trace."""

import json

import pytest

from driver import Game
from outsider import BUILD, REPOSITORY

LEVELS = REPOSITORY / "examples/heist/levels"
BOTS = ("--bots", 4, "--script", LEVELS / "bots.script.yaml")


@pytest.fixture
def heist(tmp_path):
    return Game(BUILD / "tests/examples/heist/heist", tmp_path)


def test_four_bots_win_at_least_18_of_20_seeds(heist):
    result = heist.call(
        "run", "--bots", 4, "--seeds", "0..19", "--steps", 3600, "--until", "stage=won", "--results", "r", "--json"
    )
    assert json.loads(result)["until"]["stage=won"] >= 18


def test_the_play_of_bots_is_in_sync(heist):
    assert "in sync" in heist.call("synctest", *BOTS, "--depth", 2, "--save-every", 120)


def test_a_tuned_run_is_lost_and_its_replay_keeps_the_tuning(heist):
    heist.call(
        "run",
        "--bots",
        4,
        "--steps",
        1500,
        "--set",
        "weapons.guardGun.damage=100",
        "--set",
        "weapons.rifle.damage=0",
        "--record",
        "a.replay",
    )
    heist.call("verify", "a.replay")
    assert heist.run_with("a.replay").events("death", **{"class": "Robber"})
    assert "the run is the same" in heist.call("rebase", "a.replay")
    assert not heist.run_with("a.replay", "--set", "weapons.guardGun.damage=0").events(
        "damage", type="guardGun", amount=100
    )


def test_diff_names_the_tuning_in_which_two_replays_differ(heist):
    for name, damage in (("a", 1), ("b", 2)):
        heist.call("run", "--steps", 1, "--set", f"weapons.rifle.damage={damage}", "--record", f"{name}.replay")
    assert "tuning.weapons.rifle.damage: 1 -> 2" in heist.call("diff", "a.replay", "b.replay", status=1)


def test_refreshing_a_replay_keeps_the_play_of_its_bots(heist):
    heist.call("run", *BOTS, "--steps", 200, "--record", "a.replay")
    assert "the run is the same" in heist.call("rebase", "--refresh", "a.replay")


def test_faulty_options_are_refused(heist):
    assert 'did you mean "rifle"' in heist.call("run", "--set", "weapons.rifl.damage=1", status=2)
    assert "TABLE.ROW.FIELD=VALUE" in heist.call("run", "--set", "weapons.rifle.damage", status=2)
    assert "only 2 are free" in heist.call("run", "--bots", 3, "--script", LEVELS / "human.script.yaml", status=2)


def test_the_trace_has_logs_and_messages(heist):
    run = heist.run_with("--bots", 4, "--steps", 900)
    assert any(line["text"].endswith("-> attack") for line in run.events("debug.log", **{"class": "Guard"}))
    assert run.events("message.sent", name="hitMarker")[0]["data"]["amount"] == 18


def test_describe_shows_the_game_file_and_a_table(heist):
    assert "aim: {" in heist.call("describe", "game")
    assert json.loads(heist.call("describe", "weapons", "--json"))["table"]["rows"]["pistol"]["range"] == 60

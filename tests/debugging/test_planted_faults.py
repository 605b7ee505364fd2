"""State that a hook keeps outside its fields. A changed default and a changed hook are in workflow/."""

import pytest

from games import Program
from outsider import REPOSITORY
from scenes import actor, floor, join, walk


@pytest.fixture
def planted(tmp_path):
    return Program("planted", tmp_path)


def level_with(game, class_name):
    return game.write("level.json", {"format": 1, "actors": [actor("TargetPoint"), actor(class_name, "culprit")]})


@pytest.mark.parametrize(("field", "step"), [("Counter.count", 20), ("Follower.seen", 30), ("Sundial.time", 40)])
def test_synctest_names_the_step_the_actor_the_field_and_both_values(planted, field, step):
    level = level_with(planted, field.split(".")[0])
    desync = planted.result("synctest", level, "--steps", 60, status=1)["desync"]
    (difference,) = desync["differences"]
    assert (desync["step"], difference["actor"], difference["field"]) == (step, "culprit", field)
    assert difference["before"] != difference["after"]


def test_synctest_says_so_in_words(planted):
    text = planted.call("synctest", level_with(planted, "Counter"), "--depth", 3, status=1)
    assert "step 20 differs when it is run again from step 17" in text
    assert "culprit: Counter.count: 1 -> 2" in text


def test_a_detailed_replay_names_the_actor_and_both_values_and_points_to_the_cpp(planted):
    planted.call("run", level_with(planted, "Sundial"), "--steps", 130, "--record", "a.replay", "--detail")
    verdict = planted.verdict("a.replay", status=1)
    (difference,) = verdict["differences"]
    assert (verdict["step"], verdict["fields"], verdict["changes"]) == (40, ["Sundial.time"], [])
    assert difference["actor"] == "culprit"
    assert 0 < difference["before"] < difference["after"]
    assert "look at the C++" in planted.call("verify", "a.replay", status=1)


def test_a_sound_game_is_in_sync_and_runs_as_it_does_untested(planted):
    plain = planted.run([floor()], [join(), walk(3, 1, 0)], steps=70)
    result = planted.result("synctest", "level.json", "--script", "script.json", "--steps", 70)
    assert (result["inSync"], f"70 {result['hash']}") == (True, plain.hashes[-1])


@pytest.mark.parametrize("level", ["third_person", "showcase"])
def test_the_sample_games_continue_exactly_from_a_save_of_every_step(tmp_path, level):
    replay = REPOSITORY / "levels" / level / "golden.replay"
    assert Program("troupe", tmp_path).result("synctest", replay, "--save-every", 1)["inSync"]


def test_the_race_continues_exactly_from_a_rollback_of_every_step_and_from_saves(tmp_path):
    replay = REPOSITORY / "levels/circuit/golden.replay"
    assert Program("troupe", tmp_path).result("synctest", replay, "--save-every", 7)["inSync"]

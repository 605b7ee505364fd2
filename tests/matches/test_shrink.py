"""`shrink`. Each fault needs a few commands and actors, which are all that may be left."""

import json
import random
import signal as signals

import pytest

from fields import batch, field, mine, result, script
from scenes import actor, command, hurt, join, press, signal, wire

SET_OFF = [signal(1200, "mine", "prime"), signal(5600, "mine", "arm"), hurt(10_000, 7, "mine")]
BYSTANDERS = [actor("Dud", f"dud{index}", (index, 0, 20)) for index in range(30)]


def noise(steps, count):
    chance = random.Random(1)
    kinds = [
        lambda step: signal(step, f"dud{chance.randrange(30)}", chance.choice(["prime", "arm"])),
        lambda step: hurt(step, 1, f"dud{chance.randrange(30)}"),
        lambda step: command(step, "spawn", actor=actor("Dud")),
    ]
    return [chance.choice(kinds)(chance.randrange(1, steps)) for _ in range(count)]


def record(tool, level, commands, *args, status=3):
    ordered = sorted(commands, key=lambda each: each["step"])
    tool.call("run", level, "--script", script(tool, ordered), "--record", "long.replay", *args, status=status)


def written(tool, name, key):
    return json.loads(tool.read(f"long.shrunk/{name}"))[key]


def test_a_fault_in_a_match_of_10000_steps_is_cut_down_to_its_three_commands(tool):
    level = field(tool, *BYSTANDERS[:15], mine(act="fail"), *BYSTANDERS[15:])
    record(tool, level, [*SET_OFF, *noise(10_000, 300), hurt(99, 1, "mine")], "--bots", 2, "--seed", 5)
    shrunk = result(tool, "shrink", "long.replay")
    assert shrunk["before"]["steps"] == 10_000 and shrunk["before"]["commands"] > 400
    assert (shrunk["commands"], shrunk["actors"]) == (3, 1) and shrunk["steps"] <= 2
    assert [each.get("signal", each["do"]) for each in written(tool, "script.json", "commands")] == [
        "prime",
        "arm",
        "damage",
    ]
    assert [each["name"] for each in written(tool, "level.json", "actors")] == ["mine"]
    assert "it went off" in tool.call(*shrunk["run"], status=3)
    assert "it went off" in tool.call("run", shrunk["replay"], status=3)


def test_the_result_does_not_depend_on_the_number_of_jobs(tool):
    set_off = [each | {"step": each["step"] // 100} for each in SET_OFF]
    record(tool, field(tool, *BYSTANDERS, mine(act="fail")), [*set_off, *noise(100, 50)], "--bots", 1)
    for jobs in (1, 5):
        tool.call("shrink", "long.replay", "--jobs", jobs, "-o", jobs)
    assert [tool.read(f"1/{name}.json") for name in ("level", "script")] == [
        tool.read(f"5/{name}.json") for name in ("level", "script")
    ]


def test_another_failure_does_not_take_the_place_of_the_first(tool):
    level = field(tool, mine("other", act="fail", fuse=2), mine(act="fail", fuse=30))
    record(tool, level, [command(1, "destroy", actor="other")], "--steps", 50)
    shrunk = result(tool, "shrink", "long.replay")
    assert '"mine"' in shrunk["failure"]
    assert (shrunk["commands"], shrunk["actors"], shrunk["steps"]) == (0, 1, 30)
    assert '"mine"' in tool.call(*shrunk["run"], status=3)


def test_a_crash_of_a_batch_is_shrunk(tool):
    pokes = [command(10 * times, "message", seat=0, name="poke", data={"times": times}) for times in range(1, 20)]
    (line,) = batch(tool, "--seeds", "4..4", "--bots", 2, "--script", script(tool, [join(), *pokes]), status=3)
    shrunk = result(tool, "shrink", line["replay"])
    assert (shrunk["commands"], shrunk["actors"], shrunk["steps"]) == (2, 0, 1)
    assert "in onMessage" in tool.call(*shrunk["run"], status=-signals.SIGABRT)


def test_a_missed_expectation_keeps_what_it_found_and_the_tuning_that_it_needs(tool):
    presses = [press(step, "jump") for step in (20, 40)]
    expects = [command(60, "expect", actor="dud3", exists=True), command(60, "expect", globals={"score": {"max": 5}})]
    commands = [join(), *presses, *noise(60, 20), *expects]
    record(tool, field(tool, *BYSTANDERS), commands, "--set", "rules.jump.worth=3", status=1)
    shrunk = result(tool, "shrink", "long.replay", "-o", "step 2/it's here")
    left = json.loads(tool.read("step 2/it's here/script.json"))["commands"]
    assert [each["do"] for each in left] == ["join", "press", "press", "expect"]
    assert shrunk["actors"] == 0 and "rules.jump.worth=3" in shrunk["run"]
    assert "score" in tool.call(*shrunk["run"], status=1)


def test_the_seed_stays_if_the_fault_needs_it(tool):
    lines = batch(tool, "--seeds", "0..9", "--steps", 1)
    line = next(each for each in lines if each["globals"]["luck"] != lines[0]["globals"]["luck"])
    level = field(tool, mine(act="fail", fuse=4, unlucky=line["globals"]["luck"]))
    record(tool, level, [], "--seed", line["seed"], "--steps", 9)
    assert result(tool, "shrink", "long.replay")["run"][-2:] == ["--seed", str(line["seed"])]


def test_commands_follow_an_actor_that_they_name_by_its_id(tool):
    level = field(tool, *BYSTANDERS, mine(None, act="fail"))
    label = f"Mine#{tool.run_with(level, '--steps', 0).save['actors'][-1]['id']}"
    record(tool, level, [signal(2, label, "prime"), signal(3, label, "arm"), hurt(4, 1, label)])
    shrunk = result(tool, "shrink", "long.replay")
    assert (shrunk["commands"], shrunk["actors"]) == (3, 1)


def test_only_the_connections_that_matter_stay(tool):
    needed = [wire("a", "rang", "mine", "prime"), wire("b", "rang", "mine", "arm")]
    actors = [mine("a", fuse=2), mine("b", fuse=4), mine(act="fail"), *BYSTANDERS]
    record(tool, field(tool, *actors, connections=[wire("a", "rang", "dud1", "prime"), *needed]), [hurt(9, 1, "mine")])
    assert result(tool, "shrink", "long.replay")["actors"] == 3
    assert written(tool, "level.json", "connections") == needed


def test_the_files_need_none_of_the_levels_that_the_run_loaded(tool):
    field(tool, mine("deep", act="fail", fuse=12), name="cellar.yaml")
    tool.write("more.json", {"format": 1, "actors": [mine("stairs", act="travel", fuse=6)]})
    record(tool, field(tool), [command(2, "loadLevel", level="more.json")], "--steps", 20)
    for name in ("cellar.yaml", "more.json", "level.json"):
        (tool.folder / name).unlink()
    assert '"deep"' in tool.call(*result(tool, "shrink", "long.replay")["run"], status=3)


def test_a_replay_that_begins_with_a_save_loses_commands_and_steps(tool):
    tool.call("run", field(tool, *BYSTANDERS, mine(act="fail")), "--steps", 1000, "--save", "save.json")
    commands = sorted([*SET_OFF, *noise(10_000, 50)], key=lambda each: each["step"])
    tool.call("run", "--load", "save.json", "--script", script(tool, commands), "--record", "long.replay", status=3)
    shrunk = result(tool, "shrink", "long.replay")
    assert shrunk["commands"] == 3 and shrunk["steps"] <= 2
    assert "it went off" in tool.call(*shrunk["run"], status=3)


@pytest.mark.parametrize(("name", "words"), [("fine.replay", "nothing to shrink"), ("level.json", "not a replay")])
def test_what_is_no_failing_replay_is_refused(tool, name, words):
    tool.call("run", field(tool), "--steps", 5, "--record", "fine.replay")
    assert words in tool.call("shrink", name, status=2)
    assert not list(tool.folder.glob("*.shrunk"))


def test_it_does_not_replace_files_that_it_has_not_written(tool):
    record(tool, field(tool, *BYSTANDERS, mine(act="fail", fuse=3)), [join()], "--steps", 5)
    before = tool.read("level.json"), tool.read("script.json")
    assert "name a new folder" in tool.call("shrink", "long.replay", "-o", ".", status=2)
    assert (tool.read("level.json"), tool.read("script.json")) == before

"""verify's reports, rebase and diff."""

import math
import random
import shutil
from xml.etree import ElementTree

import pytest

from games import Program
from scenes import actor, command, floor, join, press, teleport, walk


@pytest.fixture
def tool(tmp_path):
    return Program("planted", tmp_path)


def record(tool, name, actors, commands=(), steps=50, *options):
    tool.run(actors, commands, steps, args=["--record", name, *options])
    return (tool.folder / name).read_bytes()


def test_replays_are_verified_at_once_and_reported_in_order(tool):
    (tool.folder / "all").mkdir()
    for name, steps in (("a", 3000), ("b", 1), ("c", 2)):
        record(tool, f"all/{name}.replay", [floor()], [join(), walk(1, 0, 0.1)], steps)
    alone, together = (tool.call("verify", "all", "--jobs", jobs).splitlines() for jobs in (1, 3))
    assert alone[-3:] == together[-3:]
    assert [line.split(",")[0] for line in alone[-3:]] == [
        "all/a.replay: verified to step 3000",
        "all/b.replay: verified to step 1",
        "all/c.replay: verified to step 2",
    ]


def test_junit_has_a_case_for_each_replay_and_keeps_names_as_text(tool):
    awkward = '<b>&"é\x01.replay'
    record(tool, "good.replay", [floor()])
    record(tool, awkward, [actor("Sundial")])
    tool.write("bad.replay", "rubbish")
    tool.call("verify", "good.replay", awkward, "bad.replay", "--junit", "out.xml", status=2)
    suite = ElementTree.parse(tool.folder / "out.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["3", "1", "1"]
    good, red, bad = suite
    assert (good.get("name"), list(good)) == ("good.replay", [])
    assert red.get("name") == awkward.replace("\x01", "\ufffd")
    assert "differs at step 40" in red.find("failure").get("message")
    assert "Sundial.time" in red.find("failure").text
    assert "not a replay" in bad.find("error").text


def test_verify_warns_when_a_source_says_something_else_but_not_when_it_is_only_reformatted_or_gone(tool):
    record(tool, "a.replay", [floor()], [join()])
    tool.write("level.json", "// A comment.\n" + tool.read("level.json").replace("\n", " "))
    assert tool.result("verify", "a.replay")["warnings"] == []
    tool.write("script.json", {"format": 1, "commands": [join(step=2)]})
    moved = shutil.copytree(tool.folder, tool.folder.with_name(tool.folder.name + "-moved"))
    (warning,) = tool.result("verify", moved / "a.replay")["warnings"]
    assert warning.startswith(f"{moved}/script.json has changed")
    (tool.folder / "script.json").unlink()
    assert tool.result("verify", "a.replay")["warnings"] == []


@pytest.mark.parametrize("options", [[], ["--compact"], ["--detail"]])
def test_rebasing_an_unchanged_run_gives_the_same_bytes(tool, options):
    before = record(tool, "a.replay", [floor()], [join(), walk(9, 1, 0)], 100, *options)
    assert "the run is the same" in tool.call("rebase", ".")
    assert (tool.folder / "a.replay").read_bytes() == before


def test_refresh_reads_the_level_and_the_script_again_and_says_where_the_run_differs(tool):
    record(tool, "a.replay", [floor()], [join()])
    tool.write("script.json", {"format": 1, "commands": [join(), walk(31, 1, 0), walk(80, 0, 0)]})
    assert tool.result("rebase", "a.replay")["replays"][0]["differsFrom"] is None
    assert len(tool.result("verify", "a.replay")["warnings"]) == 1
    assert "differs from step 31" in tool.call("rebase", "a.replay", "--refresh")
    result = tool.result("verify", "a.replay")
    assert (result["replays"][0]["step"], result["warnings"]) == (80, [])


def test_rebase_refuses_when_an_expectation_fails_unless_it_is_forced(tool):
    before = record(tool, "a.replay", [actor("TargetPoint", "mark")], [command(7, "expect", actor="mark")])
    tool.write("level.json", {"format": 1, "actors": []})
    assert "expected mark to exist" in tool.call("rebase", "a.replay", "--refresh", status=1)
    assert (tool.folder / "a.replay").read_bytes() == before
    assert list(tool.folder.glob("*.partial")) == []
    tool.call("rebase", "a.replay", "--refresh", "--force")
    verdict = tool.verdict("a.replay", status=1)
    assert (verdict["matches"], len(verdict["unmet"])) == (True, 1)


def test_diff_of_saves_names_the_actors_and_fields(tool):
    level = [actor("Pickup", "gem", (9, 0, 0)), actor("TargetPoint"), actor("TargetPoint", "still")]
    tool.write("a.json", tool.run(level, steps=3).save)
    changes = [command(1, "setProps", actor="gem", props={"give": {"count": 4}}), teleport(1, "gem", (9, 1, 0))]
    tool.write("b.json", tool.run(level, [*changes, command(2, "destroy", actor="TargetPoint#2")], steps=3).save)
    assert tool.result("diff", "a.json", "b.json", status=1)["differences"] == [
        {"actor": "gem", "field": "Pickup.position", "before": [9, 0, 0], "after": [9, 1, 0]},
        {"actor": "gem", "field": "Pickup.give.count", "before": 1, "after": 4},
        {"actor": "TargetPoint#2", "field": "TargetPoint.id", "before": 2},
    ]
    assert "gem: Pickup.give.count: 4 -> 1" in tool.call("diff", "b.json", "a.json", status=1)
    assert "the same" in tool.call("diff", "a.json", "a.json")


def test_diff_of_replays_names_the_first_command_and_the_first_step(tool):
    level = [actor("TargetPoint", "mark")]
    for name, x in (("a", 1), ("b", 2)):
        record(tool, f"{name}.replay", level, [teleport(3, "mark", (5, 0, 0)), teleport(12, "mark", (x, 0, 0))])
    result = tool.result("diff", "a.replay", "b.replay", status=1)
    assert [result["command"][side]["position"][0] for side in ("before", "after")] == [1, 2]
    assert (result["start"], result["step"], result["fields"]) == ([], 12, ["TargetPoint.position"])
    assert "no step's hash differs" in tool.call("diff", "a.replay", "a.replay")
    assert "two saves, or two replays" in tool.call("diff", "a.replay", "save.json", status=2)


@pytest.mark.parametrize(("options", "most"), [([], 10_000_000), (["--compact"], 2_500_000)])
def test_an_hour_of_the_third_person_game_is_small(tmp_path, options, most):
    """The hero never stands still, changes his way twice a second, and now and then jumps or presses a button."""
    tool = Program("troupe", tmp_path)
    rng = random.Random(1)
    hour = range(2, 3600 * 60, 30)
    angles = [rng.uniform(0, math.tau) for _ in hour]
    commands = [walk(step, round(math.sin(a), 3), round(math.cos(a), 3)) for step, a in zip(hour, angles, strict=True)]
    commands += [press(step + rng.randrange(30), rng.choice(["jump", "interact"])) for step in hour[::6]]
    tool.write("script.json", {"format": 1, "commands": [join(), *commands]})
    tool.call("run", "--script", "script.json", "--steps", 3600 * 60, "--record", "hour.replay", *options)
    assert (tmp_path / "hour.replay").stat().st_size <= most

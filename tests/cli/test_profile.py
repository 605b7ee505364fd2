"""`run --profile`. What is counted follows from the step's rules; times are only held against each other."""

import json
import subprocess

import pytest

from driver import Game
from outsider import BUILD
from scenes import actor, floor, hurt, join

PHASES = [
    *("commands", "beginPlay", "timers", "tickLocal", "tick", "movement", "bodies", "attachments"),
    *("hits", "overlaps", "lifeSpans", "destruction", "hash", "client"),
]
FIGHT = ("level.json", "--script", "script.json", "--steps", 10)


@pytest.fixture
def horde(tmp_path):
    """Two players, and 7 enemies out of their range. The first enemy, `victim`, is killed in step 4."""
    game = Game(BUILD / "tests/examples/horde/horde_tool", tmp_path)
    far = (900, 0, 0)
    actors = [floor(), actor("PlayerStart"), actor("Enemy", "victim", far), actor("Lair", at=far, props={"enemies": 6})]
    game.write("level.json", {"format": 1, "actors": actors})
    game.write("script.json", {"format": 1, "commands": [join(0), join(1), hurt(4, 100, "victim")]})
    return game


def profile(game, *args):
    result = json.loads(game.call("run", *args, "--profile", "p.json", "--json"))
    return result["profile"], json.loads(game.read("p.json"))


def calls(tables):
    return {(row["class"], row["hook"]): row["calls"] for row in tables["hooks"]}


def slices(trace, category):
    return [event for event in trace["traceEvents"] if event["cat"] == category]


def holds(outer, inner):
    rounding = 1e-4
    return outer["ts"] <= inner["ts"] and inner["ts"] + inner["dur"] <= outer["ts"] + outer["dur"] + rounding


def test_every_phase_and_every_call_of_a_hook_is_counted(horde):
    tables, _ = profile(horde, *FIGHT)
    assert [(row["phase"], row["calls"]) for row in tables["phases"]] == [(phase, 10) for phase in PHASES]
    expected = {
        ("Player", "tick"): 2 * 10,
        ("Enemy", "tickLocal"): 3 + 6 * 9,  # The lair's begin play in step 2.
        ("Lair", "beginPlay"): 1,
        ("Lair", "attack.onSpawn"): 6,
        (None, "onDeath"): 2,  # The game's, and that of the premade classes.
        (None, "reinforce"): 10,
        (None, "spells"): 10,
    }
    assert expected.items() <= calls(tables).items()
    assert ("Bolt", "onHit") not in calls(tables)


def test_client_side_code_is_counted(tmp_path):
    game = Game(BUILD / "tests/parlour_tool", tmp_path)
    game.write("level.json", {"format": 1, "actors": [actor("Lamp")] * 3})
    tables, _ = profile(game, "level.json", "--steps", 5)
    expected = {("Lamp", "clientTick"): 15, ("Lamp", "tick"): 15, (None, "glitter"): 5, (None, "tally"): 10}
    assert expected.items() <= calls(tables).items()
    assert ("Lamp", "construct") not in calls(tables)  # Loading is no step.


def test_self_times_add_up_to_the_steps_and_leave_out_inner_hooks(horde):
    tables, _ = profile(horde, *FIGHT)
    assert sum(row["selfSeconds"] for row in tables["phases"] + tables["hooks"]) == pytest.approx(tables["seconds"])
    assert sum(row["share"] for row in tables["phases"]) == pytest.approx(1)
    hooks = {row["hook"]: row for row in tables["hooks"]}
    inner = hooks["reinforce"]["totalSeconds"] - hooks["reinforce"]["selfSeconds"]
    assert inner == pytest.approx(hooks["attack.onSpawn"]["totalSeconds"])


def test_the_trace_nests_one_slice_for_each_hook_in_phases_and_those_in_steps(horde):
    _, trace = profile(horde, *FIGHT)
    steps, phases, hooks = (slices(trace, category) for category in ("step", "phase", "hook"))
    assert [step["args"]["step"] for step in steps] == list(range(1, 11))
    assert [phase["name"] for phase in phases] == PHASES * 10
    assert all(holds(steps[i // len(PHASES)], phase) for i, phase in enumerate(phases))
    assert all(any(holds(phase, hook) for phase in phases) for hook in hooks)
    assert [hook["args"]["calls"] for hook in hooks if hook["name"] == "Enemy.tickLocal"] == [1, 7, 7] + [6] * 7


def test_a_profile_changes_no_hash_and_can_be_taken_of_a_replay(horde):
    horde.call("run", *FIGHT, "--hashes", "plain.txt", "--record", "a.replay")
    live, _ = profile(horde, *FIGHT, "--hashes", "live.txt")
    replayed, _ = profile(horde, "a.replay", "--hashes", "replayed.txt")
    assert horde.read("plain.txt") == horde.read("live.txt") == horde.read("replayed.txt")
    assert calls(live) == calls(replayed)


def test_a_long_trace_stops_at_a_whole_step_and_says_so(horde):
    output = horde.call("run", "level.json", "--steps", 15_000, "--profile", "p.json")
    trace = json.loads(horde.read("p.json"))
    traced = len(slices(trace, "step"))
    assert trace["otherData"] == {"steps": 15_000, "tracedSteps": traced}
    assert 200_000 <= len(trace["traceEvents"]) < 200_100
    assert len(slices(trace, "phase")) == traced * len(PHASES)
    assert f"the first {traced} of 15000 steps" in output
    assert ["hash", "15000"] in [line.split()[:2] for line in output.splitlines()]


def test_on_standard_output_it_is_json_even_of_no_steps(horde):
    line = [horde.executable, "run", "level.json", "--steps", "0", "--profile", "-"]
    done = subprocess.run(line, cwd=horde.folder, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["traceEvents"] == []
    assert "total ms" in done.stderr


def test_it_does_not_replace_the_level(horde):
    assert "the same file" in horde.call("run", "level.json", "--profile", "level.json", status=2)

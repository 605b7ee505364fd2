"""`run --seeds` and `--until`."""

import json
import signal
import subprocess
import time

import pytest

from fields import batch, field, mine, result, script
from scenes import command, join, press


def seeds_with_luck(tool, luck, last):
    seeds = [
        line["seed"] for line in batch(tool, "--seeds", f"1..{last}", "--steps", 1) if line["globals"]["luck"] == luck
    ]
    assert 0 < len(seeds) < last
    return seeds


def test_each_line_has_the_hash_of_a_single_run_of_its_seed(heist_tool):
    options = ("--bots", 4, "--steps", 300, "--set", "weapons.rifle.damage=40")
    lines = batch(heist_tool, "--seeds", "3..6", *options)
    assert [line["seed"] for line in lines] == [3, 4, 5, 6]
    assert len({line["hash"] for line in lines}) == 4
    for line in lines:
        alone = heist_tool.run_with("--seed", line["seed"], *options)
        assert (line["step"], line["hash"], line["globals"]) == (300, alone.save["hash"], alone.save["globals"])
        assert line["seats"] == [
            {key: seat[key] for key in ("seat", "state", "inventory")} for seat in alone.save["seats"]
        ]


def test_the_lines_do_not_depend_on_jobs_or_threads(tool):
    options = ("--seeds", "1..40", "--bots", 2, "--steps", 100, "--until", "rang:second")
    assert batch(tool, *options, "--jobs", 1) == batch(tool, *options, "--jobs", 7, "--threads", 2)


def test_the_lines_go_to_standard_output_and_the_summary_apart(tool):
    done = subprocess.run([tool.executable, "run", "--seeds", "1..3"], capture_output=True, text=True, check=True)
    assert [json.loads(line)["seed"] for line in done.stdout.splitlines()] == [1, 2, 3]
    assert "played 3 matches" in done.stderr


@pytest.mark.parametrize(
    ("conditions", "step", "met"),
    [(["rang"], 5, "rang"), (["rang:late"], 9, "rang:late"), (["rang:late", "score=2"], 7, "score=2")],
)
def test_a_match_ends_with_the_first_step_that_meets_a_condition(tool, conditions, step, met):
    run = [field(tool, mine("early", fuse=5), mine("late", fuse=9)), "--script"]
    run += [script(tool, [join(), press(3, "jump"), press(7, "jump")]), *(f"--until={each}" for each in conditions)]
    (line,) = batch(tool, *run, "--seeds", "0..0")
    alone = result(tool, "run", *run)
    assert (line["step"], line["until"]) == (alone["step"], alone["until"]) == (step, met)


def test_a_condition_that_is_never_met_ends_after_ten_minutes_of_play(tool):
    (line,) = batch(tool, field(tool), "--seeds", "1..1", "--until", "stage=won")
    assert (line["ok"], line["until"], line["step"]) == (True, None, 10 * 60 * 60)


@pytest.mark.parametrize(("act", "kind", "words"), [("fail", "step", "it went off"), ("crash", "crash", "crashed")])
def test_a_match_that_fails_leaves_its_replay_and_the_rest_go_on(tool, act, kind, words):
    unlucky = seeds_with_luck(tool, 3, 30)
    lines = batch(tool, field(tool, mine(act=act, fuse=20, unlucky=3)), "--seeds", "1..30", "--bots", 1, status=3)
    assert [line["seed"] for line in lines] == list(range(1, 31))
    assert [line["seed"] for line in lines if not line["ok"]] == unlucky
    assert {path.name for path in tool.folder.glob("failures/*")} == {f"seed-{seed}.replay" for seed in unlucky}
    failed = lines[unlucky[0] - 1]
    assert (failed["failure"], failed["step"]) == (kind, 20)
    assert words in failed["error"] and '"mine"' in failed["error"]
    assert words in tool.call("run", failed["replay"], status=3 if act == "fail" else -signal.SIGABRT)


def test_a_match_that_misses_an_expectation_has_a_replay_that_misses_it_too(tool):
    unlucky = seeds_with_luck(tool, 9, 30)
    expects = script(tool, [command(5, "expect", globals={"luck": {"max": 8}})])
    lines = batch(tool, "--seeds", "1..30", "--script", expects, "--failures", "a/b", status=1)
    assert [line["seed"] for line in lines if line.get("failure") == "expectation"] == unlucky
    assert "luck" in tool.call("verify", f"a/b/seed-{unlucky[0]}.replay", status=1)


def test_a_refused_command_is_a_warning_in_its_line(tool):
    lines = batch(tool, "--seeds", "1..2", "--script", script(tool, [command(2, "destroy", actor="nobody")]))
    assert [(line["ok"], line["warnings"]["count"]) for line in lines] == [(True, 1)] * 2
    assert "nobody" in lines[0]["warnings"]["first"]


def test_expectations_that_a_match_ends_before_are_counted_and_warned_of(tool):
    expects = script(tool, [command(step, "expect", actor="first") for step in (9, 50, 60)])
    run = ["run", "--seeds", "1..2", "--script", expects, "--until", "rang:first", "--results", "r"]
    assert "2 matches ended before the script's last expectation" in tool.call(*run)
    assert [json.loads(line)["unchecked"] for line in tool.read("r").splitlines()] == [2, 2]


@pytest.mark.parametrize("seeds", [[], ["--seeds", "1..2"]])
def test_an_actor_that_never_existed_is_warned_of(tool, seeds):
    run = ["run", *seeds, "--steps", 5, "--bots", 1]
    assert 'did you mean "first"' in tool.call(*run, "--until", "rang:frist")
    gone = script(tool, [command(2, "expect", actor="frist", exists=False)])
    assert 'did you mean "first"' in tool.call(*run, "--script", gone)
    brief = script(tool, [command(1, "destroy", actor="first")])
    assert "warning" not in tool.call(*run, "--until", "death:player0", "--until", "rang:first", "--script", brief)


def test_a_crash_is_noticed_even_if_the_launcher_ignores_the_end_of_children(tool):
    arguments = [tool.executable, "run", field(tool, mine(act="crash", fuse=2)), "--seeds", "1..1"]
    done = subprocess.run(
        arguments,
        cwd=tool.folder,
        capture_output=True,
        check=False,
        preexec_fn=lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN),
    )
    assert json.loads(done.stdout)["failure"] == "crash"


def test_a_long_match_does_not_hold_up_those_after_it(tool):
    """The first seed never ends, and the failures of later ones still leave their replays."""
    lucks = [line["globals"]["luck"] for line in batch(tool, "--seeds", "1..9", "--steps", 1)]
    level = field(tool, *(mine(f"m{luck}", act="fail", fuse=1, unlucky=luck) for luck in set(lucks) - {lucks[0]}))
    awaited = tool.folder / f"failures/seed-{lucks.index(next(each for each in lucks if each != lucks[0])) + 1}.replay"
    arguments = [tool.executable, "run", level, "--seeds", "1..9", "--steps", str(10**12), "--jobs", "10"]
    with subprocess.Popen(arguments, cwd=tool.folder, stderr=subprocess.DEVNULL) as process:
        deadline = time.monotonic() + 60
        while not awaited.exists() and time.monotonic() < deadline:
            time.sleep(0.02)
        process.kill()
    assert awaited.exists()


def test_an_interrupted_batch_keeps_the_lines_of_the_matches_that_ended(tool):
    arguments = [tool.executable, "run", "--seeds", "1..1000000000"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        lines = [process.stdout.readline() for _ in range(5)]
        process.send_signal(signal.SIGINT)
        lines += process.stdout.readlines()
    assert process.returncode == 130
    assert [json.loads(line)["seed"] for line in lines] == list(range(1, len(lines) + 1))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--seeds", "5..1"], "FIRST..LAST"),
        (["--seeds", "1-5"], "FIRST..LAST"),
        (["--seeds", "100"], "FIRST..LAST"),
        (["--seeds", "1.."], "FIRST..LAST"),
        (["--seeds", "1..2", "--record", "a.replay"], "excludes"),
        (["--seeds", "1..2", "--bots", 5], "only 4 are free"),
        (["--seeds", "1..2", "--until", "rung"], 'did you mean "rang"'),
        (["--seeds", "1..2", "--until", "stag=won"], 'did you mean "stage"'),
        (["--seeds", "1..2", "--until", "stage=wan"], "playing or won"),
        (["--until", "stage="], "GLOBAL=VALUE"),
        (["--jobs", 2], "--seeds"),
    ],
)
def test_a_faulty_option_is_refused_before_any_match(tool, arguments, words):
    assert words in tool.call("run", *arguments, status=2)
    assert list(tool.folder.iterdir()) == []


@pytest.mark.parametrize("input_file", ["level.json", "script.json"])
def test_the_results_do_not_replace_an_input(tool, input_file):
    run = [field(tool), "--script", script(tool, [join()])]
    before = tool.read(input_file)
    tool.call("run", *run, "--seeds", "1..2", "--results", input_file, status=2)
    assert tool.read(input_file) == before

"""The options and outputs of `run`."""

import json
import signal
import subprocess

import pytest

from scenes import actor, command, pile


@pytest.fixture
def level(game):
    return game.write("level.json", {"format": 1, "actors": [actor("Probe", "p")]})


def script(game, *commands):
    return game.write("script.json", {"format": 1, "commands": list(commands)})


def result(game, *args, status=0):
    return json.loads(game.call(*args, "--json", status=status))


def test_it_runs_to_the_last_command_or_else_600_steps(game, level):
    assert result(game, "run", level)["step"] == 600
    unsorted = script(game, command(12, "destroy", actor="p"), command(3, "damage", actor="p", amount=1))
    assert result(game, "run", level, "--script", unsorted, "--save", "s.json")["step"] == 12
    assert result(game, "run", "--load", "s.json", "--steps", "010")["step"] == 22


def test_the_seed_is_state(game, level):
    hashes = [result(game, "run", level, "--steps", 0, *seed)["hash"] for seed in ([], ["--seed", 0], ["--seed", 1])]
    assert hashes[0] == hashes[1] != hashes[2]


def test_a_replay_keeps_the_widest_seed(game, level):
    game.call("run", level, "--steps", 1, "--seed", 2**64 - 1, "--record", "a.replay")
    assert "step 1" in game.call("verify", "a.replay")


def test_a_dash_is_standard_output_and_moves_the_summary_aside(game, level):
    line = [game.executable, "run", level, "--steps", "2", "--hashes", "-"]
    done = subprocess.run(line, cwd=game.folder, capture_output=True, text=True, check=True)
    assert [row.split()[0] for row in done.stdout.splitlines()] == ["1", "2"]
    assert "steps a second" in done.stderr


def test_a_refused_command_is_a_warning_and_changes_nothing(game):
    level = [actor("Record", "r")]
    half_right = command(1, "setProps", actor="r", props={"count": 5, "mood": "sad"})
    run = game.run(level, [half_right, command(1, "signal", actor="r", signal="jump")])
    assert [("sad" in e["reason"], "jump" in e["reason"]) for e in run.events("commandFailed")] == [
        (True, False),
        (False, True),
    ]
    assert "warning: step 1" in game.call("run", "level.json", "--script", "script.json")
    assert run.hashes == game.run(level).hashes


def test_a_run_from_a_save_records_a_replay_that_needs_no_save(game):
    game.run(pile(), steps=30)
    game.call("run", "--load", "save.json", "--steps", 70, "--record", "rest.replay")
    whole = game.run(pile(), steps=100)
    (game.folder / "save.json").unlink()
    assert result(game, "verify", "rest.replay")["replays"][0]["hash"] == whole.save["hash"]


def test_a_script_loads_levels_from_its_own_folder_and_the_replay_holds_them(game, level):
    (game.folder / "act two").mkdir()
    game.write("act two/more.yaml", "format: 1\nactors: [{class: Probe, name: guest, owner: p}]\n")
    game.write("act two/script.yaml", "format: 1\ncommands: [{step: 2, do: loadLevel, level: more.yaml}]\n")
    game.call("run", level, "--script", "act two/script.yaml", "--record", "a.replay", "--compact")
    (game.folder / "act two/more.yaml").unlink()
    assert game.run_with("a.replay").actor("guest")["owner"] == "p"


def test_a_save_may_be_reformatted_and_an_edited_one_forced(game):
    run = game.run([actor("Record", "r", (-0.0, 1e-7, 3), props={"ratio": 1.2345679e10, "limit": 3e38})])
    game.write("sorted.json", json.dumps(run.save, sort_keys=True, indent=8))
    assert result(game, "run", "--load", "sorted.json", "--steps", 0)["hash"] == run.save["hash"]
    run.actor("r")["props"]["count"] = 77
    edited = game.write("edited.json", run.save)
    assert "--force" in game.call("run", "--load", edited, status=2)
    assert game.run_with("--load", edited, "--force", "--steps", 1).actor("r")["props"]["count"] == 77


def test_an_interrupted_run_leaves_a_whole_replay(game, level):
    line = [game.executable, "run", level, "--steps", str(10**12), "--record", "a.replay", "--hashes", "-"]
    with subprocess.Popen(line, cwd=game.folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as run:
        first = run.stdout.readline()
        run.send_signal(signal.SIGINT)
        last = (first + run.stdout.read()).splitlines()[-1]
    assert run.returncode == 130
    verdict = result(game, "verify", "a.replay")["replays"][0]
    assert f"{verdict['step']} {verdict['hash']}" == last


@pytest.mark.parametrize(
    ("args", "word"),
    [
        (["--steps", "-1"], "--steps"),
        (["--seed", "1.5"], "--seed"),
        (["--watch", "p"], "--trace"),
        (["--load", "save.json"], "--load"),
        (["--save", "level.json"], "same file"),
        (["--save", "out", "--trace", "./out"], "same file"),
        (["--save", "out", "--trace", "out.partial"], "same file"),
        (["--save", "missing/save.json"], "missing/save.json"),
        (["--hashes", "/dev/full"], "/dev/full"),
        (["--frobnicate"], "--frobnicate"),
    ],
)
def test_bad_usage_is_status_2_and_leaves_no_file(game, level, args, word):
    before = game.read(level)
    assert word in game.call("run", level, *args, status=2)
    assert [(file.name, file.read_text()) for file in game.folder.iterdir()] == [(level, before)]


def test_rebase_keeps_a_failure_that_is_still_there(game):
    game.write("a.json", {"format": 1, "actors": [actor("Mischief", props={"act": "throw"})]})
    game.call("run", "a.json", "--record", "a.replay", status=3)
    before = (game.folder / "a.replay").read_bytes()
    assert "still ends in a step that fails" in game.call("rebase", "a.replay", status=3)
    assert (game.folder / "a.replay").read_bytes() == before

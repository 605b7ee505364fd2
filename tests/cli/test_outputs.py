"""No output destroys anything."""

import json
import signal
import subprocess

import pytest

from scenes import actor, command

ENDLESS = ["run", "level.json", "--steps", str(10**9), "--record", "a.replay"]


@pytest.fixture(autouse=True)
def level(game):
    game.write("level.json", {"format": 1, "actors": [actor("Probe", "p")]})


def shell(game, line):
    return subprocess.run(["bash", "-c", line, game.executable], cwd=game.folder, capture_output=True, check=True)


@pytest.mark.parametrize("words", ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log", "log >> log"])
def test_a_file_that_the_shell_has_opened_is_written_as_the_shell_chose(game, words):
    game.write("log", "earlier\n")
    shell(game, f'"$0" run level.json --steps 2 --hashes {words}')
    assert [line.split()[0] for line in game.read("log").splitlines()] == ["earlier", "1", "2"]


def test_a_replay_that_is_piped_through_standard_output_is_whole(game):
    shell(game, '"$0" run level.json --steps 90 --record /dev/stdout | cat > a.replay')
    assert "step 90" in game.call("verify", "a.replay")


def test_two_outputs_cannot_share_standard_output_under_two_names(game):
    assert "same file" in game.call("run", "level.json", "--hashes", "-", "--trace", "/dev/stdout", status=2)


@pytest.mark.parametrize("output", ["--save", "--record", "--trace"])
@pytest.mark.parametrize("victim", ["first.json", "script.json", "annex.json", "more.json", "assets.json", "tree.glb"])
def test_an_output_replaces_no_file_that_the_run_needs(game, output, victim):
    game.write("tree.glb", "a model")
    game.write("assets.json", {"format": 1, "assets": [{"id": "tree", "type": "model", "src": "tree.glb"}]})
    game.write("annex.json", {"format": 1, "assets": "assets.json"})
    game.write("more.json", {"format": 1})
    game.write("first.json", {"format": 1, "actors": [actor("Mischief", props={"act": "load"})]})
    game.write("script.json", {"format": 1, "commands": [command(30, "loadLevel", level="annex.json")]})
    before = game.read(victim)
    assert "same file" in game.call("run", "first.json", "--script", "script.json", output, victim, status=2)
    assert game.read(victim) == before


def test_an_output_replaces_no_file_that_a_replay_was_recorded_from(game):
    game.call("run", "level.json", "--steps", 2, "--record", "a.replay")
    assert "same file" in game.call("run", "a.replay", "--hashes", "level.json", status=2)


def test_a_replay_is_not_cut_short_by_recording_over_it(game):
    game.call("run", "level.json", "--record", "a.replay")
    game.call("run", "a.replay", "--steps", 5, "--record", "a.replay", status=2)
    game.call("verify", "a.replay", "--junit", "level.json", status=2)
    assert "step 600" in game.call("verify", "a.replay")
    game.call("validate", "level.json")


@pytest.mark.parametrize("broken", ["--hashes", "--trace", "--save", "--profile"])
def test_the_other_outputs_are_completed_when_one_fails(game, broken):
    outputs = {"--record": "a.replay", "--save": "a.json", "--hashes": "a.txt", "--trace": "a.jsonl"}
    words = [word for pair in (outputs | {broken: "/dev/full"}).items() for word in pair]
    assert "/dev/full" in game.call("run", "level.json", "--steps", 900, *words, status=2)
    game.call("verify", "a.replay")
    assert [name for flag, name in outputs.items() if flag != broken and not (game.folder / name).exists()] == []


def test_a_link_that_leads_nowhere_yet_is_written_through(game):
    (game.folder / "saves").mkdir()
    (game.folder / "latest.json").symlink_to("saves/one.json")
    game.call("run", "level.json", "--steps", 3, "--save", "latest.json")
    assert (game.folder / "latest.json").is_symlink()
    assert json.loads(game.read("saves/one.json"))["step"] == 3


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP, signal.SIGPIPE], ids=lambda each: each.name)
def test_a_hang_up_and_a_closed_pipe_end_a_run_with_whole_files(game, ending):
    words = [game.executable, *ENDLESS, "--save", "a.json", "--hashes", "-"]
    with subprocess.Popen(words, cwd=game.folder, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        if ending == signal.SIGPIPE:
            process.stdout.close()
        else:
            process.send_signal(ending)
            process.stdout.read()
    assert process.returncode == 130
    assert f"step {json.loads(game.read('a.json'))['step']}," in game.call("verify", "a.replay")


def test_under_nohup_a_hang_up_ends_nothing(game):
    words = ["nohup", game.executable, "run", "level.json", "--steps", "50000", "--hashes", "-"]
    with subprocess.Popen(words, cwd=game.folder, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGHUP)
        assert len(process.stdout.readlines()) == 50000 - 1


def test_the_partial_replay_is_that_of_the_latest_crash(game):
    for seed in (1, 2):
        words = [game.executable, *ENDLESS, "--seed", str(seed), "--hashes", "-"]
        with subprocess.Popen(words, cwd=game.folder, stdout=subprocess.PIPE) as process:
            process.stdout.readline()
            process.kill()
    for name, seed in (("a.replay.partial", 2), ("a.replay.1.partial", 1)):
        run = game.run_with(name, "--partial", "--steps", 1, "--record", "a.replay")
        assert run.save["runtime"]["run"][0]["seed"] == seed

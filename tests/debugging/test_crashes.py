"""Runs that are killed, or run out of space."""

import resource
import subprocess
import time

import pytest

from games import Program
from scenes import actor, floor, join, walk

ENDLESS = ["run", "level.json", "--script", "script.json", "--steps", str(10**9)]


@pytest.fixture
def tool(tmp_path):
    """With an earlier replay and an earlier save, which must stay as they are."""
    made = Program("troupe", tmp_path)
    marks = [actor("TargetPoint") for _ in range(300)]
    made.run([floor(), *marks], [join(), walk(2, 0, 0.001)], steps=5, args=["--record", "a.replay"])
    earlier = {name: (tmp_path / name).read_bytes() for name in ("a.replay", "save.json")}
    yield made
    assert {name: (tmp_path / name).read_bytes() for name in earlier} == earlier


def test_a_killed_run_leaves_all_but_its_last_second(tool):
    outputs = ["--record", "a.replay", "--save", "save.json", "--hashes", "-"]
    with subprocess.Popen([tool.executable, *ENDLESS, *outputs], cwd=tool.folder, stdout=subprocess.PIPE) as process:
        shown = [process.stdout.readline() for _ in range(1000)]
        process.kill()
        shown += process.stdout.readlines()
    assert "cut short" in tool.call("verify", "a.replay.partial", status=2)
    verdict = tool.verdict("a.replay.partial", "--partial")
    assert verdict["step"] >= len(shown) - 60

    tool.call("run", "a.replay.partial", "--partial", "--record", "mended.replay")
    assert tool.verdict("mended.replay")["hash"] == verdict["hash"]


def test_a_run_that_is_killed_as_it_saves_leaves_the_earlier_save(tool):
    tool.write("big.json", {"format": 1, "actors": [{"class": "TargetPoint"}] * 30_000})
    command = [tool.executable, "run", "big.json", "--steps", "1", "--save", "save.json"]
    partial = tool.folder / "save.json.partial"
    with subprocess.Popen(command, cwd=tool.folder) as process:
        while not partial.exists() and process.poll() is None:
            time.sleep(0.001)
        process.kill()
    assert partial.exists()


def run_with_room(tool, room, *args):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    return subprocess.run(
        [tool.executable, *args], cwd=tool.folder, preexec_fn=limit, capture_output=True, text=True, check=False
    )


def test_without_space_the_replay_is_kept_up_to_its_last_second(tool):
    done = run_with_room(tool, 50_000, *ENDLESS, "--record", "a.replay", "--hashes", "-")
    assert done.returncode == 2
    assert "cannot write a.replay" in done.stderr
    assert "a.replay.partial" in done.stderr
    assert tool.verdict("a.replay.partial", "--partial")["step"] >= len(done.stdout.splitlines()) - 60 > 0


def test_without_space_a_save_is_an_error_and_leaves_nothing(tool):
    done = run_with_room(tool, 5000, "run", "level.json", "--steps", "1", "--save", "save.json")
    assert (done.returncode, "cannot write save.json" in done.stderr) == (2, True)
    assert list(tool.folder.glob("*.partial")) == []


@pytest.mark.parametrize("tail", [b"", bytes(5000)], ids=["cut", "zeros after a power cut"])
def test_wherever_a_replay_is_cut_partial_takes_whole_seconds(tool, tail):
    tool.call(*ENDLESS[:-1], 300, "--record", "long.replay")
    whole = (tool.folder / "long.replay").read_bytes()
    steps = []
    for missing in range(1, 2500, 97):
        tool.write("cut.replay", whole[:-missing] + tail)
        steps.append(tool.verdict("cut.replay", "--partial")["step"])
    assert steps == sorted(steps, reverse=True)
    assert steps[0] == 300 > steps[-1]
    assert {step % 60 for step in steps} == {0}

"""`World` of a game's Python package."""

import copy
import gc
import pickle
import random
import shutil
import signal
import subprocess
import sys
import threading

import heist
import numpy as np
import pytest

import minefield
from fields import batch, field, mine, script
from minefield import World
from outsider import BUILD
from scenes import actor, command, join, press, walk

PLAY = [join(), walk(2, 1, 0), press(9, "jump"), command(20, "spawn", actor=actor("PhysicsProp", at=(3, 4, 0)))]


def playing(**options):
    world = World(seed=11, **options)
    for each in PLAY:
        world.submit(each)
    return world


def hashes(world, count):
    return [world.step() or world.hash() for _ in range(count)]


def test_it_has_the_hashes_the_trace_and_the_save_of_the_command_line(tool):
    run = tool.run_with("--seed", 11, "--script", script(tool, PLAY), "--bots", 2, "--steps", 60)
    assert hashes(playing(bots=[1, 2]), 60) == [line.split()[1] for line in run.hashes[-60:]]
    world = playing(bots=[1, 2])
    assert world.trace(60) == [line for line in run.trace if line["step"] > 0]
    assert world.state()["actors"] == run.save["actors"]


def test_a_sweep_has_the_lines_of_the_command_line(heist_tool):
    until = ["stage=won", "stage=lost"]
    options = ["--bots", 4, "--set", "weapons.guardGun.damage=50", *(f"--until={each}" for each in until)]
    for line in batch(heist_tool, "--seeds", "1..2", *options):
        world = heist.World(seed=line["seed"], bots=4, tuning={"weapons.guardGun.damage": 50})
        assert {"seed": line["seed"], "ok": True, "until": world.step(36_000, until=until)} | world.standing() == line


@pytest.mark.parametrize("bots", [[], [1, 2]])
def test_a_restore_a_pickle_or_a_copy_at_any_step_continues_exactly(bots):
    expected = hashes(playing(bots=bots), 80)
    world = playing(bots=bots)
    for step in range(40):
        assert hashes(pickle.loads(pickle.dumps(world)), 80 - step) == expected[step:]
        assert hashes(copy.deepcopy(world), 3) == expected[step : step + 3]
        snapshot = world.snapshot()
        world.submit(walk(step + 1, 0, -1) if step else join(3))
        world.step(random.Random(step).randrange(9))
        world.restore(snapshot)
        for each in PLAY:
            if each["step"] > step:
                world.submit(each)
        assert hashes(world, 1) == [expected[step]]


def test_bots_go_on_exactly_in_another_world_that_takes_a_snapshot():
    world, other = heist.World(seed=2, bots=4), heist.World(seed=9)
    world.step(400)
    snapshot, expected = world.snapshot(), hashes(world, 200)
    del world
    gc.collect()
    other.restore(snapshot)
    assert hashes(pickle.loads(pickle.dumps(other)), 200) == hashes(other, 200) == expected


def test_a_pickle_opens_in_another_process_without_its_level(tool):
    level = tool.folder / field(tool, actor("PhysicsProp", at=(0, 9, 0)))
    world = World(level, tuning={"rules.jump.worth": 4})
    for each in PLAY:
        world.submit(each)
    world.step(5)
    level.unlink()
    program = "import pickle, sys; w = pickle.load(sys.stdin.buffer); w.step(30); print(w.hash())"
    there = subprocess.run(
        [sys.executable, "-B", "-c", program],
        input=pickle.dumps(world),
        cwd=BUILD / "python",
        capture_output=True,
        check=True,
    )
    world.step(30)
    assert there.stdout.decode().strip() == world.hash()
    assert world.standing()["globals"]["score"] == 4


def test_a_pickle_finds_the_levels_of_a_package_that_has_moved(tmp_path):
    shutil.copytree(BUILD / "python/heist", tmp_path / "here/heist")

    def run(folder, program, given=b""):
        command = [sys.executable, "-B", "-c", f"import heist, pickle, sys; {program}"]
        return subprocess.run(command, input=given, cwd=folder, stdout=subprocess.PIPE, check=True).stdout

    pickled = run(tmp_path / "here", "pickle.dump(heist.World(bots=4), sys.stdout.buffer)")
    there = (tmp_path / "here").rename(tmp_path / "there")
    assert run(there, "print(pickle.load(sys.stdin.buffer).step(4000, until='stage=won'))", pickled) == b"stage=won\n"


def test_a_copy_of_a_world_with_bots_follows_it_through_other_tunings():
    world = playing(bots=[1], tuning={"rules.jump.worth": 5})
    for worth in (2, 1):
        world.step(30)
        world, snapshot = World(tuning={"rules.jump.worth": worth}), world.snapshot()
        world.restore(snapshot)
        world.submit(press(world.now + 3, "jump"))
    assert hashes(copy.copy(copy.copy(world)), 9) == hashes(world, 9)
    assert world.standing()["globals"]["score"] >= 5 + 2 + 1


def test_saves_pass_between_it_and_the_command_line(tool):
    world = playing()
    world.step(30)
    world.save(tool.folder / "from python é.json")
    world.step(20)
    assert tool.run_with("--load", "from python é.json", "--steps", 20).save["hash"] == world.hash()
    assert hashes(World.load(tool.folder / "save.json"), 9) == hashes(world, 9)


@pytest.mark.parametrize("first", [0, 12])
def test_a_recording_verifies_also_across_a_restore(tool, first):
    world = playing(bots=[1])
    world.step(first)
    with world.record(tool.folder / "a.replay"):
        world.step(25)
        snapshot = world.snapshot()
        world.submit(join(3, step=world.now + 1))
        world.step(5)
        world.restore(snapshot)
        world.step(10)
    tool.call("verify", "a.replay")
    assert tool.run_with("a.replay").save["hash"] == world.hash()


def test_a_column_has_a_class_and_its_subclasses_in_spawn_order():
    world = World()
    assert world.column("Mine", "position").tolist() == [[1, 0, 9], [2, 0, 9], [3, 0, 9]]
    assert world.column("Mine", "fuse").tolist() == [40, 25, 0]
    assert world.column("Mine", "act").tolist() == [0, 0, 1]
    assert world.column("Mine", "name").tolist() == ["first", "second", "third"]
    assert world.column("Mine", "unlucky").tolist() == [None, 3, None]
    assert world.column("Player", "rotation").shape == (0, 4)


def test_a_column_outlives_its_world_and_cannot_be_written():
    world = World()
    positions = world.column("Mine", "position")
    for _ in range(200):
        world.submit({"do": "spawn", "actor": actor("Dud", at=np.float32([7, 7, 7]))})
    world.submit({"do": "destroy", "actor": "first"})
    world.step()
    assert world.column("Mine", "position")[:, 0].tolist() == [2, 3, *[7] * 200]
    del world
    gc.collect()
    assert positions[:, 0].tolist() == [1, 2, 3]
    with pytest.raises(ValueError, match="WRITEABLE"):
        positions.flags.writeable = True


def test_a_faulty_level_raises_with_the_words_of_the_command_line(tool):
    level = tool.folder / field(tool, mine(fuze=3))
    with pytest.raises(minefield.InputError, match='did you mean "fuse"') as raised:
        World(level)
    assert str(raised.value) in tool.call("run", level, status=2)


def test_a_failed_step_raises_and_leaves_a_replay_and_a_restore_mends_the_world(tool):
    world = World(tool.folder / field(tool, mine(act="fail", fuse=7)))
    start = world.snapshot()
    with pytest.raises(minefield.StepError) as raised, world.record(tool.folder / "a.replay"):
        world.step(20)
    assert str(raised.value) in tool.call("run", "a.replay", status=3)
    with pytest.raises(minefield.Error):
        world.step()
    world.restore(start)
    world.submit({"do": "destroy", "actor": "mine"})
    world.step(20)
    assert world.now == 20


@pytest.mark.parametrize(
    ("misuse", "words"),
    [
        (lambda world: world.submit({"do": "jion", "seat": 0}), 'did you mean "join"'),
        (lambda world: world.submit(join(step=1)), "step 1 is over"),
        (lambda world: world.submit({"do": "damage", "actor": "first", "amount": float("nan")}), "NaN"),
        (lambda world: world.column("Mien", "fuse"), 'did you mean "Mine"'),
        (lambda world: world.column("Mine", "fuze"), 'did you mean "fuse"'),
        (lambda world: world.step(5, until="rung"), 'did you mean "rang"'),
        (lambda world: world.step(-1), "at least 0"),
        (lambda _: World(seed=-1), "seed"),
        (lambda _: World(tuning={"rules.jump.wort": 1}), 'did you mean "worth"'),
        (lambda _: World("nowhere.yaml"), "nowhere.yaml"),
    ],
)
def test_bad_input_raises_and_changes_nothing(misuse, words):
    world, untouched = World(), World()
    assert hashes(world, 2) == hashes(untouched, 2)
    with pytest.raises(minefield.InputError, match=words):
        misuse(world)
    assert hashes(world, 2) == hashes(untouched, 2)


def test_a_command_is_one_dict():
    with pytest.raises(TypeError, match="not a dict"):
        World().submit([join(0), join(1)])


def test_a_refused_command_warns():
    world = World()
    world.submit({"do": "destroy", "actor": "nobody"})
    with pytest.warns(minefield.RefusalWarning, match="step 1: commandFailed.*nobody"):
        world.step()


def test_two_games_in_one_program_keep_their_own_types():
    with pytest.raises(heist.InputError):
        heist.World().column("Mine", "fuse")
    with pytest.raises(heist.Error, match="another game"):
        heist.World().restore(World().snapshot())


def test_a_long_step_lets_other_threads_run_keeps_them_out_and_can_be_interrupted():
    world, refusals = World(), []

    def meddle():
        while not refusals:
            try:
                world.hash()
            except minefield.Error as error:
                refusals.append(str(error))
        signal.raise_signal(signal.SIGINT)

    threading.Thread(target=meddle, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        world.step(10**12)
    assert "in the middle of a step" in refusals[0]
    assert hashes(copy.copy(world), 2) == hashes(world, 2)

"""`Batch` of a game's Python package."""

import multiprocessing

import heist
import numpy as np
import pytest

import minefield
from fields import batch, field, mine
from minefield import Batch, World
from scenes import join


@pytest.mark.parametrize("threads", [1, 3])
def test_arrays_of_inputs_give_the_hashes_of_the_same_commands_in_single_worlds(threads):
    chance, seeds = np.random.default_rng(1), range(5, 12)
    many = Batch(seeds=seeds, seats=2, bots=1, threads=threads)
    worlds = [World(seed=seed, bots=[2]) for seed in seeds]
    for world in worlds:
        world.submit(join(0))
        world.submit(join(1))
    for _ in range(20):
        move, jump = chance.uniform(-1, 1, (7, 2, 2)).astype(np.float32), chance.random((7, 2)) < 0.3
        gear, dial = chance.integers(0, 3, (7, 2)), chance.integers(2, 6, (7, 2))
        many.step(3, {"move": move, "jump": jump, "gear": gear, "dial": dial})
        for at in np.ndindex(7, 2):
            values = {"move": move[at], "jump": jump[at], "gear": ["low", "middle", "high"][gear[at]], "dial": dial[at]}
            worlds[at[0]].submit({"do": "input", "seat": at[1], "set": values})
        for world in worlds:
            world.step(3)
        assert many.hashes() == [world.hash() for world in worlds]
    assert np.array_equal(many.pawn_field("position"), [world.column("Player", "position") for world in worlds])
    assert many.standing(-1) == worlds[-1].standing()


def test_each_world_stops_where_the_command_line_does(tool):
    lines = batch(tool, "--seeds", "1..30", "--bots", 2, "--until", "rang")
    many = Batch(seeds=range(1, 31), bots=2, until="rang")
    many.step(100)
    assert many.hashes() == [line["hash"] for line in lines]
    assert many.now().tolist() == np.where(many.global_field("luck") == 3, 25, 40).tolist()
    assert many.over().all() and many.endings() == ["rang"] * 30


def test_observations_have_a_row_for_each_world_and_zeros_for_what_is_missing():
    many = Batch(seeds=range(3), seats=1, tuning={"rules.jump.worth": 5})
    assert not many.pawn_field("position").any()
    many.submit(1, {"do": "destroy", "actor": "first"})
    many.step(1, {"jump": [True, False, True]})
    assert many.count("Mine").tolist() == [3, 2, 3]
    assert many.column("Mine", "fuse").tolist() == [[40, 25, 0], [25, 0, 0], [40, 25, 0]]
    assert many.column("Mine", "position", rows=2)[:, :, 0].tolist() == [[1, 2], [2, 3], [1, 2]]
    assert many.seat_field("jumps").tolist() == [[1], [0], [1]]
    assert many.global_field("score").tolist() == [5, 0, 5]


def test_a_world_that_is_reset_at_any_step_is_as_a_new_one_and_the_others_go_on():
    for steps in range(0, 50, 7):
        many, new, kept = (Batch(seeds=seeds, seats=1, bots=1) for seeds in ([1, 2], [9], [1]))
        for each in (many, kept):
            each.step(steps, {"move": [1, 0]})
        many.reset([9], only=[False, True])
        for each in (many, new, kept):
            each.step(30)
        assert (many.hashes(), many.seeds()) == (kept.hashes() + new.hashes(), [1, 9])


def test_a_mask_leaves_worlds_as_they_are():
    many = Batch(seeds=range(3))
    many.step(4, only=np.array([True, False, True]))
    assert many.now().tolist() == [4, 0, 4]


def test_a_world_that_fails_does_not_stop_the_others(tool):
    many = Batch(tool.folder / field(tool, mine(act="fail", fuse=5, unlucky=3)), range(30))
    unlucky = many.global_field("luck") == 3
    with pytest.raises(minefield.StepError, match=f"world {unlucky.argmax()}: .*it went off"):
        many.step(10)
    many.step(10)
    assert many.over().tolist() == [error is not None for error in many.errors()] == unlucky.tolist()
    assert (many.now()[~unlucky] == 20).all()
    many.reset(only=unlucky)
    assert not many.over().any()


@pytest.mark.parametrize(
    ("misuse", "words"),
    [
        (lambda many: many.step(1, {"mvoe": [0, 1]}), 'did you mean "move"'),
        (lambda many: many.step(1, {"move": np.zeros((2, 2))}), r"shape \(3, 1, 2\), not \(2, 2\)"),
        (lambda many: many.step(1, {"move": [np.nan, 0]}), "NaN"),
        (lambda many: many.step(1, {"gear": "high"}), "its index"),
        (lambda many: many.step(1, {"dial": 2.5}), "int32"),
        (lambda many: many.step(1, only=[0, 1, 2]), "a bool for each"),
        (lambda many: many.reset([1]), "3 worlds"),
        (lambda many: many.column("Mine", "name"), "not made of numbers"),
        (lambda many: many.global_field("scor"), 'did you mean "score"'),
    ],
)
def test_bad_input_raises_and_changes_nothing(misuse, words):
    many = Batch(seeds=range(3), seats=1)
    before = many.hashes()
    with pytest.raises(minefield.InputError, match=words):
        misuse(many)
    assert many.hashes() == before


def test_an_input_that_a_world_refuses_warns():
    with pytest.warns(minefield.RefusalWarning, match="world 1: step 1"):
        Batch(seeds=range(2), seats=1).step(1, {"gear": [2, 3]})


def test_an_item_that_the_game_does_not_declare_warns():
    with pytest.warns(UserWarning, match='did you mean "bullets"'):
        heist.Batch(bots=1).item_count("bulets")


def test_a_forked_process_can_step_and_drop_a_batch():
    batches = [Batch(seeds=range(8), threads=2)]
    batches[0].step(5)
    child = multiprocessing.get_context("fork").Process(target=lambda: batches.pop().step(5), daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0

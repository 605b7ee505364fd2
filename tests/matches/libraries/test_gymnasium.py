"""The submodule `gym` of a game's package."""

from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from minefield.gym import Env, Task, VectorEnv

from minefield import InputError, World
from scenes import join

pytestmark = pytest.mark.filterwarnings("error")

TASK = Task(
    inputs=["move", "jump", "gear", "dial"],
    observe=lambda batch: np.column_stack([batch.pawn_field("position")[:, 0], batch.global_field("luck")]),
    score=lambda batch: batch.global_field("score"),
    until="stage=won",
    max_steps=41,
    steps_per_action=2,
    bots=1,
    tuning={"rules.jump.worth": 2},
)


def test_one_environment_passes_the_checks_of_gymnasium():
    check_env(Env(TASK), skip_render_check=True)


def test_the_vector_does_what_gymnasium_makes_of_single_environments():
    ours, theirs = VectorEnv(TASK, 6), gymnasium.vector.SyncVectorEnv([lambda: Env(TASK)] * 6)
    assert (ours.action_space, ours.observation_space) == (theirs.action_space, theirs.observation_space)
    assert ours.metadata["autoreset_mode"] == theirs.metadata["autoreset_mode"]
    assert np.array_equal(ours.reset(seed=3)[0], theirs.reset(seed=3)[0])
    ours.action_space.seed(1)
    endings = np.zeros(2)
    for _ in range(120):
        actions = ours.action_space.sample()
        found, expected = ours.step(actions), theirs.step(actions)
        assert found[0] in ours.observation_space
        assert all(map(np.array_equal, found[:4], expected[:4]))
        endings += [found[2].sum(), found[3].sum()]
    assert endings.all()
    masked = [envs.reset(seed=40, options={"reset_mask": np.arange(6) % 2 == 1})[0] for envs in (ours, theirs)]
    assert np.array_equal(*masked)
    assert all(map(np.array_equal, ours.step(actions)[:4], theirs.step(actions)[:4]))


def test_an_episode_is_the_match_of_its_seed_and_its_rewards_add_up_to_the_score():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(VectorEnv(TASK, 2))
    envs.reset(seed=7)
    world = World(seed=8, bots=[1], tuning=TASK.tuning)
    world.submit(join())
    world.step()
    assert envs.unwrapped.batch.hashes()[1] == world.hash()
    for turn in range(9):  # Five jumps win.
        *_, terminated, _, info = envs.step({"jump": np.full(2, 1 - turn % 2)})
    assert terminated.all() and info["episode"]["r"].tolist() == [10, 10]


def test_the_action_space_has_the_limits_of_the_inputs():
    spaces = gymnasium.spaces
    assert Env(TASK).action_space == spaces.Dict(
        move=spaces.Box(-1, 1, (2,)), jump=spaces.Discrete(2), gear=spaces.Discrete(3), dial=spaces.Discrete(4, start=2)
    )


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"ranges": {"mvoe": (0, 1)}}, "mvoe"),
        ({"steps_per_action": 0}, "at least 1"),
        ({"observe": lambda batch: batch.pawn_field("position")[0, 0]}, "a row for each world"),
    ],
)
def test_a_faulty_task_is_refused(change, words):
    with pytest.raises(InputError, match=words):
        VectorEnv(replace(TASK, **change), 2).reset()


def test_an_observation_that_changes_its_shape_is_refused():
    envs = VectorEnv(replace(TASK, observe=lambda batch: batch.column("Mine", "position")), 1)
    envs.reset()
    envs.batch.submit(0, {"do": "destroy", "actor": "first"})
    with pytest.raises(InputError, match="rows="):
        envs.step({})

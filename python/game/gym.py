"""The game as Gymnasium environments, in which an agent plays seat 0."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.utils.seeding import np_random
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._native import InputError
from .arguments import Conditions, File, Tuning
from .batch import Batch

Observation = NDArray[np.float32]
Action = Mapping[str, Any]
Info = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Task:
    """What an agent does, sees and is rewarded for. Its two functions give arrays with a row for each world."""

    inputs: Sequence[str]
    observe: Callable[[Batch], ArrayLike]
    score: Callable[[Batch], ArrayLike]
    """An action's reward is what it has added to this."""
    level: File | None = None
    until: Conditions = ()
    """What terminates an episode."""
    max_steps: int = 3600
    """The step of the world at which an episode is truncated."""
    steps_per_action: int = 1
    ranges: Mapping[str, tuple[ArrayLike, ArrayLike]] = field(default_factory=dict)
    """The least and the most of inputs that are numbers, in place of their own limits or else -1 and 1."""
    bots: int = 0
    tuning: Tuning | None = None

    def __post_init__(self) -> None:
        if unused := self.ranges.keys() - set(self.inputs):
            raise InputError(f"error: ranges has {', '.join(sorted(unused))}, which inputs does not")
        if self.steps_per_action < 1:
            raise InputError(f"error: steps_per_action must be at least 1, not {self.steps_per_action}")


def _space_of(name: str, task: Task, batch: Batch) -> spaces.Space[Any]:
    form = batch.input_form(name)
    own = (-1 if form.least is None else form.least, 1 if form.most is None else form.most)
    least, most = (np.full(form.shape, limit, np.float32) for limit in task.ranges.get(name, own))
    if form.dtype == "float32":
        return spaces.Box(least, most)
    return spaces.Discrete(int(most) - int(least) + 1, start=int(least))


class VectorEnv(gymnasium.vector.VectorEnv[Observation, Action, NDArray[Any]]):
    """Many environments in one `batch`. One whose episode has ended begins the next in its following step."""

    def __init__(self, task: Task, num_envs: int, *, threads: int = 0) -> None:
        self.task = task
        self.num_envs = num_envs
        self.metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}
        self.batch = Batch(
            task.level, range(num_envs), seats=1, bots=task.bots, tuning=task.tuning, until=task.until, threads=threads
        )
        self.batch.step()
        largest = float(np.finfo(np.float32).max)  # No field is ever infinite.
        self.single_observation_space = spaces.Box(-largest, largest, np.shape(task.observe(self.batch))[1:])
        self.single_action_space = spaces.Dict({name: _space_of(name, task, self.batch) for name in task.inputs})
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._seeders = [np_random()[0] for _ in range(num_envs)]
        self._scores = self._score()
        self._have_ended = np.zeros(num_envs, bool)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """With a seed, the worlds have that seed and those after it. Later episodes draw theirs."""
        super().reset(seed=seed)
        which = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        seeds = None
        if seed is not None:
            seeds = [seed + int(index) for index in np.flatnonzero(which)]
            for own in seeds:
                self._seeders[own - seed] = np_random(own)[0]
        self._begin(which, seeds)
        self._scores = self._score()
        self._have_ended &= ~which
        return self._observe(), {}

    def step(self, actions: Action) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        going_on = ~self._have_ended
        self.batch.step(self.task.steps_per_action, actions, only=going_on)
        if self._have_ended.any():
            self._begin(self._have_ended, None)
        before, self._scores = self._scores, self._score()
        terminated = going_on & self.batch.over()
        truncated = going_on & ~terminated & (self.batch.now() >= self.task.max_steps)
        self._have_ended = terminated | truncated
        return self._observe(), np.where(going_on, self._scores - before, 0), terminated, truncated, {}

    def _begin(self, which: NDArray[np.bool_], seeds: Sequence[int] | None) -> None:
        """The first step is taken, in which the seats join."""
        drawn = seeds or [int(self._seeders[index].integers(2**53)) for index in np.flatnonzero(which)]
        self.batch.reset(drawn, only=which)
        self.batch.step(only=which)

    def _observe(self) -> Observation:
        observations = np.array(self.task.observe(self.batch), np.float32)
        if observations.shape != self.observation_space.shape:
            raise InputError(
                f"error: observe must give the shape {self.observation_space.shape}, not {observations.shape}; "
                "it needs a row for each world, and a column needs rows="
            )
        return observations

    def _score(self) -> NDArray[np.float64]:
        return np.array(self.task.score(self.batch), np.float64).reshape(self.num_envs)


class Env(gymnasium.Env[Observation, Action]):
    """One environment, for a library that takes no vector of them."""

    def __init__(self, task: Task) -> None:
        self._one = VectorEnv(task, 1, threads=1)
        self.batch = self._one.batch
        self.observation_space = self._one.single_observation_space
        self.action_space = self._one.single_action_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        return self._one.reset(seed=seed)[0][0], {}

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, Info]:
        observations, rewards, terminated, truncated, _ = self._one.step(action)
        return observations[0], float(rewards[0]), bool(terminated[0]), bool(truncated[0]), {}

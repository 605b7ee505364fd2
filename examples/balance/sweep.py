"""Matches of the heist as Ray tasks."""

import itertools
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

import heist
import ray

Line = dict[str, Any]

MOST_STEPS = 36_000
MOST_PENDING = 10_000  # Enough to keep a large cluster busy.


# A match depends only on its arguments, so Ray may play it again when its worker has died.
@ray.remote(max_retries=5)
def play(field: str, value: float, seed: int) -> Line:
    world = heist.World(seed=seed, bots=4, tuning={field: value})
    return {"until": world.step(MOST_STEPS, until=["stage=won", "stage=lost"])} | world.standing()


def sweep(field: str, values: Iterable[float], seeds: range, address: str | None) -> Iterator[Line]:
    """A line for each match, in order, as `run --seeds` writes it and with its `value`."""
    if address is None:
        ray.init("local", include_dashboard=False)
    else:
        ray.init(address, runtime_env={"py_modules": [heist]})  # That sends the game and its levels to every node.
    tasks = ((value, seed, play.remote(field, value, seed)) for value in values for seed in seeds)
    pending = deque(itertools.islice(tasks, MOST_PENDING))
    while pending:
        value, seed, task = pending.popleft()
        pending.extend(itertools.islice(tasks, 1))
        try:
            outcome: Line = {"ok": True} | ray.get(task)
        except (heist.Error, ray.exceptions.WorkerCrashedError) as error:
            outcome = {"ok": False, "error": str(getattr(error, "cause", error))}
        yield {"value": value, "seed": seed} | outcome

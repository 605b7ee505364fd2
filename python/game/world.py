"""One run of the game."""

import json
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from .arguments import (
    LEVELS,
    Conditions,
    File,
    Tuning,
    as_array,
    as_conditions,
    as_count,
    as_json,
    as_seed,
    level_or_default,
)


class RefusalWarning(UserWarning):
    """A world refused a command or a spawn, and went on."""


def warn_of(refusals: Iterable[str], stacklevel: int) -> None:
    for refusal in refusals:
        warnings.warn(refusal, RefusalWarning, stacklevel=stacklevel + 1)


@dataclass(frozen=True)
class _Past:
    """How to make a world again. What bots remember is not state, so with bots that means playing it from its start."""

    seed: int
    bots: tuple[int, ...]
    tunings: tuple[tuple[int, str], ...]
    """Each with the step after which it began to count."""
    start: str = ""
    commands: tuple[tuple[int, str], ...] = ()


@dataclass(frozen=True)
class Snapshot:
    """A world's state and its bots' memory, for `World.restore`."""

    _moment: _native.Moment
    _past: _Past


class World:
    """One run of the game, from a level or else from the game file's.

    `bots` is how many of the first seats bots play, or which. `tuning` changes fields of data tables, as in
    `{"weapons.rifle.damage": 25}`.
    """

    def __init__(
        self, level: File | None = None, seed: int = 0, *, bots: int | Iterable[int] = 0, tuning: Tuning | None = None
    ) -> None:
        self._make(level_or_default(level), seed, bots, as_json(tuning or {}))
        self._note_start()
        warn_of(self._match.take_warnings(), 2)

    @classmethod
    def load(cls, save: File, seed: int = 0, *, bots: int | Iterable[int] = 0, tuning: Tuning | None = None) -> "World":
        """A world that goes on from a save. The seed is only that of its bots, who begin anew."""
        world = cls.__new__(cls)
        world._make(None, seed, bots, as_json(tuning or {}))
        world._match.load_file(Path(save))
        world._note_start()
        return world

    def _make(self, level: Path | None, seed: int, bots: int | Iterable[int], tuning: str) -> None:
        seats = tuple(bots if isinstance(bots, Iterable) else range(as_count(bots, "bots")))
        self._tuning = tuning
        self._past = _Past(as_seed(seed), seats, ((0, tuning),))
        self._commands: list[tuple[int, str]] = []
        self._match = _native.Match(_native.Rules(tuning, level, seats), self._past.seed)

    def _note_start(self) -> None:
        if self._past.bots:
            self._past = replace(self._past, start=self._match.content())

    def submit(self, command: Mapping[str, object]) -> None:
        """Queues a command, written as in a script. Without a `step`, it is for the next one."""
        text = as_json(command)
        self._commands.append((self._match.submit(text), text))

    def step(self, count: int = 1, *, until: Conditions = ()) -> str | None:
        """Runs so many steps, or stops after the first that meets a condition, and returns that condition."""
        return self._run(count, until, traces=False)

    def trace(self, count: int = 1, *, until: Conditions = ()) -> list[dict[str, Any]]:
        """Steps in the same way, and returns the events of those steps as a trace has them."""
        return list(json.loads(self._run(count, until, traces=True) or "[]"))

    def _run(self, count: int, until: Conditions, traces: bool) -> str | None:
        result = self._match.step(as_count(count, "count"), as_conditions(until), traces)
        if self._commands and not self._past.bots:
            now = self.now
            self._commands = [queued for queued in self._commands if queued[0] > now]
        warn_of(self._match.take_warnings(), 3)
        return result

    @property
    def now(self) -> int:
        """The last step that has run."""
        return self._match.now()

    def hash(self) -> str:
        """The hash of the state, as the commands print it."""
        return self._match.hash()

    def column(self, actor_class: str, field: str) -> NDArray[Any]:
        """A read-only copy of one field of the actors of a class and its subclasses, in spawn order."""
        found = self._match.column(actor_class, field)
        if not isinstance(found, str):
            numbers: NDArray[Any] = as_array(found)[0]
            return numbers
        values = np.fromiter(json.loads(found), object)
        values.flags.writeable = False
        return values

    def standing(self) -> dict[str, Any]:
        """The `step`, the `hash`, the `globals`, and the `state` and `inventory` of each of the `seats`."""
        return dict(json.loads(self._match.standing()))

    def state(self) -> dict[str, Any]:
        """The whole state, as a save has it."""
        return dict(json.loads(self._match.content()))

    def snapshot(self) -> Snapshot:
        """A copy of the state, without the commands that are queued."""
        now = self.now
        return Snapshot(
            self._match.moment(), replace(self._past, commands=tuple(c for c in self._commands if c[0] <= now))
        )

    def restore(self, snapshot: Snapshot) -> None:
        """Goes back to a snapshot of this world or another, with the bots that it had. Queued commands are dropped."""
        self._match.restore(snapshot._moment)
        tunings = snapshot._past.tunings
        if tunings[-1][1] != self._tuning:
            tunings += ((self.now, self._tuning),)
        self._past = replace(snapshot._past, tunings=tunings, commands=())
        self._commands = list(snapshot._past.commands)

    def save(self, path: File) -> None:
        self._match.save(Path(path))

    @contextmanager
    def record(self, path: File) -> Iterator[None]:
        """Records the steps of a `with` block as a replay. If a step fails, the replay leads up to it."""
        self._match.record(Path(path))
        try:
            yield
        finally:
            self._match.finish_recording()

    def __getstate__(self) -> tuple[_Past, Path, int, str]:
        content, now, levels = self._match.content(), self.now, self._match.level_folder()
        past = replace(self._past, commands=tuple(c for c in self._commands if self._past.bots or c[0] > now))
        if not past.bots:
            past = replace(past, start=content, tunings=((now, self._tuning),))
        return past, levels.relative_to(LEVELS) if levels.is_relative_to(LEVELS) else levels, now, self.hash()

    def __setstate__(self, state: tuple[_Past, Path, int, str]) -> None:
        past, levels, now, expected = state
        moment = None
        for (_, tuning), (end, _) in pairwise([*past.tunings, (now, "")]):
            self._make(None, past.seed, past.bots, tuning)
            self._match.load_content(past.start, LEVELS / levels)
            if moment:
                self._match.restore(moment)
            for step, command in past.commands:
                if step > self.now:
                    self._match.submit(as_json(json.loads(command) | {"step": step}))
            self._match.step(end - self.now, (), False)
            moment = self._match.moment()
        self._match.take_warnings()
        self._past, self._commands = replace(past, commands=()), list(past.commands)
        if self.hash() != expected:
            raise _native.Error("the world has not come out as it was pickled; has the game or a level changed?")

"""Many runs of one level, which step on every core."""

import json
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from .arguments import Conditions, File, Tuning, as_array, as_conditions, as_count, as_json, as_seed, level_or_default
from .world import warn_of

_MOST_TO_NAME = 20


class InputForm(NamedTuple):
    """What one seat gives for an input. A button is a bool, and an enum its index."""

    dtype: str
    shape: tuple[int, ...]
    least: float | None
    most: float | None


class Batch:
    """A world for each seed. Arrays have an axis for the worlds, and then any for seats or actors.

    The program plays the first `seats`, which join in the first step, and `bots` play so many after those. A world is
    over once it has met a condition of `until` or has failed, and then stands still. With 0 for `threads`, there is one
    for each core.
    """

    def __init__(
        self,
        level: File | None = None,
        seeds: Iterable[int] = (0,),
        *,
        seats: int = 0,
        bots: int = 0,
        tuning: Tuning | None = None,
        until: Conditions = (),
        threads: int = 0,
    ) -> None:
        self._seeds = [as_seed(seed) for seed in seeds]
        self._seats = seats
        self._filled = seats + as_count(bots, "bots")
        rules = _native.Rules(as_json(tuning or {}), level_or_default(level), range(seats, self._filled))
        self._matches = _native.Matches(rules, self._seeds, seats, as_conditions(until), threads)

    def __len__(self) -> int:
        return len(self._seeds)

    def reset(self, seeds: Iterable[int] | None = None, *, only: ArrayLike | None = None) -> None:
        """Begins the worlds again, or `only` those of a mask. `seeds` has one for each that begins."""
        mask = self._mask(only)
        chosen = [index for index in range(len(self)) if not mask or mask[index]]
        given = [self._seeds[index] for index in chosen] if seeds is None else [as_seed(seed) for seed in seeds]
        if len(given) != len(chosen):
            raise _native.InputError(f"error: {len(chosen)} worlds begin again, and there are {len(given)} seeds")
        for index, seed in zip(chosen, given, strict=True):
            self._seeds[index] = seed
        self._matches.restart(self._seeds, mask)

    def submit(self, world: int, command: Mapping[str, object]) -> None:
        """Queues a command for one world, written as in a script."""
        self._matches.submit(range(len(self))[world], as_json(command))

    def step(
        self, count: int = 1, inputs: Mapping[str, ArrayLike] | None = None, *, only: ArrayLike | None = None
    ) -> None:
        """Sets the inputs, and runs so many steps of each world, or `only` of those of a mask.

        If steps fail, the other worlds finish theirs, and then this raises a StepError.
        """
        packed = {name: self._packed(name, values) for name, values in (inputs or {}).items()}
        failures = self._matches.step(as_count(count, "count"), packed, self._mask(only))
        warn_of(self._matches.take_warnings()[:_MOST_TO_NAME], 2)
        if failures:
            raise _native.StepError("\n".join(failures[:_MOST_TO_NAME]))

    def input_form(self, name: str) -> InputForm:
        dtype, shape, least, most = self._matches.input_form(name)
        return InputForm(dtype, tuple(shape), least, most)

    def _packed(self, name: str, values: ArrayLike) -> bytes:
        form = self.input_form(name)
        given, shape = np.asarray(values), (len(self), self._seats, *form.shape)
        if self._seats == 0:
            raise _native.InputError(f"error: no seat can take {name}; make the batch with seats=1")
        if given.shape not in (shape, form.shape, (len(self), *form.shape) if self._seats == 1 else shape):
            raise _native.InputError(f"error: {name} must have the shape {shape}, not {given.shape}")
        if given.dtype.kind not in "biuf":
            raise _native.InputError(f"error: {name} takes numbers, and an enum its index")
        with np.errstate(all="ignore"):
            typed = given.astype(form.dtype)
        if not (np.isfinite(typed) if form.dtype == "float32" else typed == given).all():
            raise _native.InputError(
                f"error: {name} was given a NaN, an infinity or another value that is no {form.dtype}"
            )
        return np.broadcast_to(typed if typed.shape == form.shape else typed.reshape(shape), shape).tobytes()

    def _mask(self, only: ArrayLike | None) -> bytes:
        if only is None:
            return b""
        mask = np.asarray(only)
        if mask.dtype != bool or mask.shape != (len(self),):
            raise _native.InputError(f"error: only must have a bool for each of the {len(self)} worlds")
        return mask.tobytes()

    def column(self, actor_class: str, field: str, rows: int | None = None) -> NDArray[Any]:
        """One field of the first `rows` actors of a class, or of as many as any world has. The missing are zeros."""
        return as_array(self._matches.column(actor_class, field, None if rows is None else as_count(rows, "rows")))

    def count(self, actor_class: str) -> NDArray[np.int32]:
        """How many actors of a class and its subclasses each world has."""
        return as_array(self._matches.count(actor_class))

    def pawn_field(self, field: str) -> NDArray[Any]:
        """One field of the pawn of each seat, the bots' too. It is zero for a seat without one."""
        return as_array(self._matches.pawn_field(field, self._filled))

    def seat_field(self, field: str) -> NDArray[Any]:
        """One field of each seat's `seatState`."""
        return as_array(self._matches.seat_field(field, self._filled))

    def item_count(self, item: str) -> NDArray[np.int32]:
        """How many of an item each seat has."""
        if doubt := self._matches.doubt_of_item(item):
            warnings.warn(doubt, stacklevel=2)
        return as_array(self._matches.item_count(item, self._filled))

    def global_field(self, name: str) -> NDArray[Any]:
        return as_array(self._matches.global_field(name))

    def now(self) -> NDArray[np.int64]:
        """The last step that each world has run."""
        return as_array(self._matches.steps())

    def over(self) -> NDArray[np.bool_]:
        return as_array(self._matches.are_over())

    def seeds(self) -> list[int]:
        return list(self._seeds)

    def hashes(self) -> list[str]:
        return self._matches.hashes()

    def endings(self) -> list[str | None]:
        """The condition of `until` that each world has met."""
        return self._matches.endings()

    def errors(self) -> list[str | None]:
        """Why each world has failed."""
        return self._matches.errors()

    def standing(self, world: int) -> dict[str, Any]:
        """As `World.standing`."""
        return dict(json.loads(self._matches.standing(range(len(self))[world])))

    def state(self, world: int) -> dict[str, Any]:
        """As `World.state`."""
        return dict(json.loads(self._matches.content(range(len(self))[world])))

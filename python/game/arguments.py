"""Turns what a program gives into what the C++ half takes, and its arrays into NumPy's."""

import json
import operator
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._build import SOURCE_LEVELS

File = str | os.PathLike[str]
Tuning = Mapping[str, object]
Conditions = str | Iterable[str]

LEVELS = Path(__file__).parent / "levels"
"""The game's folder of levels, which is installed with the package."""


def level_or_default(level: File | None) -> Path:
    if level is not None:
        return Path(level)
    if not (named := _native.default_level()):
        raise _native.Error("give a level; the game file names none")
    default = Path(os.path.normpath(named))
    return LEVELS / default.relative_to(SOURCE_LEVELS) if default.is_relative_to(SOURCE_LEVELS) else default


def as_json(value: Mapping[str, object]) -> str:
    """NumPy's numbers and arrays count as Python's."""
    if not isinstance(value, Mapping):
        raise TypeError(f"{value!r} is not a dict")
    try:
        return json.dumps(dict(value), allow_nan=False, default=_as_plain)
    except ValueError as error:
        raise _native.InputError(f"error: {value} has a NaN or an infinity") from error


def _as_plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    raise TypeError(f"{value!r} is not a number, a text, a list or a dict")


def as_seed(seed: int) -> int:
    if not 0 <= operator.index(seed) < 2**64:
        raise _native.InputError(f"error: a seed must be a whole number from 0 to {2**64 - 1}, not {seed}")
    return int(seed)


def as_count(count: int, what: str) -> int:
    if operator.index(count) < 0:
        raise _native.InputError(f"error: {what} must be at least 0, not {count}")
    return int(count)


def as_conditions(until: Conditions) -> list[str]:
    return [until] if isinstance(until, str) else list(until)


def as_array(array: "_native.Array") -> NDArray[Any]:
    """It is over bytes of its own, so nothing can change it or take its memory away."""
    content, dtype, shape = array
    return np.frombuffer(content, dtype).reshape(shape)

"""A game made with Troupe: `World` is one run of it, and `Batch` is many. The submodule `gym` is for Gymnasium."""

from ._native import Error, InputError, StepError
from .arguments import LEVELS
from .batch import Batch
from .world import RefusalWarning, Snapshot, World

__all__ = ["LEVELS", "Batch", "Error", "InputError", "RefusalWarning", "Snapshot", "StepError", "World"]

"""The commands that a script or a host can give to a world."""

from dataclasses import dataclass

from .. import SOURCES
from .descriptions import Description, load, take_all


@dataclass(frozen=True)
class Command:
    doc: str
    required: dict[str, str]  # The kind of each key.
    optional: dict[str, str]


def _command(verb: str, keys: Description) -> Command:
    command = Command(keys.pop("doc"), keys.pop("keys", {}), keys.pop("optional", {}))
    take_all(keys, verb)
    for key, kind in (command.required | command.optional).items():
        if kind in ("rotation", "scale") and key != kind:  # They are read as in a level.
            message = f"the key {key} of {verb} must be called {kind}"
            raise ValueError(message)
    return command


COMMANDS = {verb: _command(verb, keys) for verb, keys in load(SOURCES / "intake" / "commands.yaml").items()}

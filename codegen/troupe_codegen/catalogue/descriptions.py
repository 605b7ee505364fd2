"""Finds and loads the runtime's descriptions. They are Troupe's own files, so a fault in one is an exception."""

from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

Description = dict[str, Any]


def load(path: Path) -> Description:
    description: Description = YAML(typ="safe").load(path)
    return description


def take_all(description: Description, owner: str) -> None:
    """To be called when every known key has been popped."""
    if description:
        message = f"the description of {owner} has unknown keys: {', '.join(description)}"
        raise ValueError(message)

"""Reads a whole folder of definitions."""

from pathlib import Path

from ..faults import Faults
from ..model import Definitions, visible_classes
from ..read.folder import read_folder
from .classes import read_classes
from .game_file import read_layers, read_rules, split_sources


def read_definitions(
    folder: Path, faults: Faults, premade: Definitions | None = None, *, needs_hook_files: bool = True
) -> Definitions:
    """Those of a game or, without `premade`, the premade ones themselves."""
    game_file, class_files = split_sources(read_folder(folder, faults))
    layers = read_layers(game_file)
    classes = read_classes(class_files, premade.classes if premade else None, layers, needs_hook_files=needs_hook_files)
    if not game_file:
        return Definitions(classes)
    visible = visible_classes(classes, premade.classes if premade else [])
    return Definitions(classes, read_rules(game_file, folder, visible, layers, premade=premade is None))

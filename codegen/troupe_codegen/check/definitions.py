"""Reads a whole folder of definitions."""

from pathlib import Path

from ..faults import Faults
from ..model import Definitions, visible_classes
from ..read.folder import read_folder
from .classes import ClassReader
from .data import data_kind, read_data
from .game_file import read_layers, read_rules, split_sources
from .signatures import check_signatures


def read_definitions(
    folder: Path, faults: Faults, premade: Definitions | None = None, *, needs_hook_files: bool = True
) -> Definitions:
    """Those of a game or, without `premade`, the premade ones themselves."""
    sources = read_folder(folder, faults)
    game_file, class_files = split_sources([source for source in sources if not data_kind(source)])
    layers = read_layers(game_file)
    reader = ClassReader(class_files, premade.classes if premade else None)
    scope, types, tables = read_data(list(filter(data_kind, sources)), reader.lineages, reader.own_names)
    classes = reader.read(scope, layers, needs_hook_files=needs_hook_files)
    visible = visible_classes(classes, premade.classes if premade else [])
    rules = read_rules(game_file, folder, visible, scope, layers, premade=premade is None) if game_file else None
    definitions = Definitions(classes, rules, types, tables)
    if not faults:
        check_signatures(definitions, folder, faults)
    return definitions

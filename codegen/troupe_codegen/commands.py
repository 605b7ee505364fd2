"""What each command does. It returns the files that it needs outside its folders of definitions."""

import argparse
from pathlib import Path

from .check.definitions import read_definitions
from .emit.files import game_files, premade_files, runtime_files
from .emit.output import update_folder
from .faults import Faults
from .model import Definitions


def game(options: argparse.Namespace, faults: Faults) -> list[Path]:
    # The premade hooks are compiled into the library, so an installation need not have their sources.
    base = read_definitions(options.premade, faults, needs_hook_files=False) if options.premade else Definitions()
    own = read_definitions(options.definitions, faults, base)
    if not faults:
        update_folder(options.output, game_files(options.name, own, base))
    return [options.definitions / own.rules.level] if own.rules and own.rules.level else []


def premade(options: argparse.Namespace, faults: Faults) -> list[Path]:
    own = read_definitions(options.definitions, faults)
    if not faults:
        update_folder(options.output / "troupe" / "premade", premade_files(own))
    return []


def runtime(options: argparse.Namespace, _: Faults) -> list[Path]:
    update_folder(options.output, runtime_files())
    return []

"""The command line that the CMake functions call."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from .check.definitions import read_definitions
from .emit.files import game_files, premade_files, runtime_files
from .emit.output import SCHEMA_SUFFIX, generated_files, update_folder
from .faults import Faults
from .model import Definitions

BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    faults = Faults()
    try:
        options.run(options, faults)
    except OSError as error:
        print(f"{error.filename or options.output}: error: {error.strerror}", file=sys.stderr)
        return BAD_INPUT
    for line in faults.lines():
        print(line, file=sys.stderr)
    return BAD_INPUT if faults else 0


def _game(options: argparse.Namespace, faults: Faults) -> None:
    # The premade hooks are compiled into the library, so an installation need not have their sources.
    premade = read_definitions(options.premade, faults, needs_hook_files=False) if options.premade else Definitions()
    own = read_definitions(options.definitions, faults, premade)
    if not faults:
        update_folder(options.output, game_files(options.name, own, premade))


def _premade(options: argparse.Namespace, faults: Faults) -> None:
    premade = read_definitions(options.definitions, faults)
    if not faults:
        update_folder(options.output / "troupe" / "premade", premade_files(premade))


def _runtime(options: argparse.Namespace, _: Faults) -> None:
    update_folder(options.output, runtime_files())


def _mirror(options: argparse.Namespace, _: Faults) -> None:
    files = generated_files(options.source)
    if options.schemas:
        update_folder(options.schemas, {name: files.pop(name) for name in [*files] if name.endswith(SCHEMA_SUFFIX)})
    update_folder(options.output, files)


def _folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"{text} is not a folder")
    return Path(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="troupe_codegen", description="Generates C++ from actor definitions.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    game = commands.add_parser("game", help="generate a game's classes, schemas and class reference")
    game.add_argument("definitions", type=_folder)
    game.add_argument("output", type=Path)
    game.add_argument("--name", required=True, help="the name of the game")
    game.add_argument("--premade", type=_folder, help="the definitions of the premade classes")
    game.set_defaults(run=_game)

    premade = commands.add_parser("premade", help="generate the premade classes, in OUTPUT/troupe/premade")
    premade.add_argument("definitions", type=_folder)
    premade.add_argument("output", type=Path)
    premade.set_defaults(run=_premade)

    runtime = commands.add_parser("runtime", help="generate the headers that the runtime's descriptions give")
    runtime.add_argument("output", type=Path)
    runtime.set_defaults(run=_runtime)

    mirror = commands.add_parser("mirror", help="keep a copy of generated files up to date")
    mirror.add_argument("source", type=_folder)
    mirror.add_argument("output", type=Path)
    mirror.add_argument("--schemas", type=Path, help="a folder of their own for the schemas")
    mirror.set_defaults(run=_mirror)
    return parser

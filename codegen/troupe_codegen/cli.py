"""The command line that the CMake functions call."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from .emit.output import SCHEMA_SUFFIX, generated_files, update_folder
from .faults import Faults
from .stamp import Stamp

BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    options = _parser().parse_args(arguments)
    faults = Faults()
    try:
        _mirror(options) if options.command == "mirror" else _generate(arguments, options, faults)
    except OSError as error:
        print(f"{error.filename or options.output}: error: {error.strerror}", file=sys.stderr)
        return BAD_INPUT
    for line in faults.lines():
        print(line, file=sys.stderr)
    return BAD_INPUT if faults else 0


def _generate(arguments: Sequence[str], options: argparse.Namespace, faults: Faults) -> None:
    folders = [folder for key in ("definitions", "premade") if (folder := getattr(options, key, None))]
    stamp = Stamp(options.stamp, arguments, folders, options.output) if options.stamp else None
    if stamp and stamp.holds():
        return
    from . import commands  # To import it takes longer than all of the above.

    needed = getattr(commands, options.command)(options, faults)
    if stamp and not faults:
        stamp.write(needed)


def _mirror(options: argparse.Namespace) -> None:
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
    parser.add_argument("--stamp", type=Path, help="a file by which the next run can tell that nothing has changed")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    game = commands.add_parser("game", help="generate a game's classes, schemas and class reference")
    game.add_argument("definitions", type=_folder)
    game.add_argument("output", type=Path)
    game.add_argument("--name", required=True, help="the name of the game")
    game.add_argument("--premade", type=_folder, help="the definitions of the premade classes")

    premade = commands.add_parser("premade", help="generate the premade classes, in OUTPUT/troupe/premade")
    premade.add_argument("definitions", type=_folder)
    premade.add_argument("output", type=Path)

    runtime = commands.add_parser("runtime", help="generate the headers that the runtime's descriptions give")
    runtime.add_argument("output", type=Path)

    mirror = commands.add_parser("mirror", help="keep a copy of generated files up to date")
    mirror.add_argument("source", type=_folder)
    mirror.add_argument("output", type=Path)
    mirror.add_argument("--schemas", type=Path, help="a folder of their own for the schemas")
    return parser

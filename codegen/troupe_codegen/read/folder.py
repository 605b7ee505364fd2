"""Finds the definitions in a folder. `troupe_add_game.cmake` must find the same ones, to know the outputs' names."""

from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ..faults import Faults, Place, quoted
from .document import read_document
from .node import Node

#: These cannot stand in an #include, or in a CMake list.
FORBIDDEN_IN_PATHS = '"\\;<>[]'


@dataclass(frozen=True)
class Source:
    """One YAML file. Its paths are relative to the folder."""

    root: Node
    file: PurePosixPath
    hook_file: PurePosixPath | None


def read_folder(folder: Path, faults: Faults) -> list[Source]:
    sources = []
    by_stem: dict[str, Path] = {}
    for file in _definition_files(folder):
        path = folder / file
        start = Place(faults, str(path))
        hook_file = file.with_suffix(".cpp") if path.with_suffix(".cpp").is_file() else None
        if bad := [c for c in str(file) if c in FORBIDDEN_IN_PATHS or not c.isprintable()]:
            start.report(f"the path of a definition cannot have the character '{bad[0]}'; rename it")
        if not file.suffix.islower():
            start.report(f"the extension of a definition must be {quoted(file.suffix.lower())}; rename it")
        if (first := by_stem.setdefault(file.stem.casefold(), path)) != path:
            start.report(f"this file and {first} would both generate {quoted(file.stem + '.gen.hpp')}; rename one")
        if hook_file == PurePosixPath("classes.cpp"):
            start.report('the generator writes a "classes.cpp" of its own; rename this file and its hook file')
        if root := read_document(path, faults):
            sources.append(Source(root, file, hook_file))
    return sources


def _definition_files(folder: Path) -> list[PurePosixPath]:
    paths = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml") and not path.is_dir())
    files = (PurePosixPath(path.relative_to(folder).as_posix()) for path in paths)
    return sorted(file for file in files if not any(part.startswith(".") for part in file.parts))

"""Tells that a run would change nothing, far sooner than the run could."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from . import SOURCES
from .emit.output import is_generated

_GENERATOR = Path(__file__).parent


class Stamp:
    """A file with digests of all that the last faultless run read and wrote."""

    def __init__(self, path: Path, arguments: Sequence[str], definitions: Iterable[Path], output: Path) -> None:
        self._path = path
        self._output = output
        sources = [*_files(_GENERATOR, ".py", ".j2"), *_files(SOURCES, ".yaml")]
        for folder in definitions:
            sources += [file for file in _files(folder, ".yaml", ".yml", ".cpp") if not is_generated(file)]
        # Before the run, so that an edit during it counts as a change.
        self._inputs = [*arguments, _digest(sources)]

    def holds(self) -> bool:
        try:
            state, needed = json.loads(self._path.read_bytes())
        except (FileNotFoundError, ValueError):
            return False
        return bool(state == self._state()) and all(Path(file).is_file() for file in needed)

    def write(self, needed: Iterable[Path]) -> None:
        self._path.write_text(json.dumps([self._state(), [str(file) for file in needed]]), encoding="ascii")

    def _state(self) -> list[str]:
        return [*self._inputs, _digest(filter(is_generated, sorted(self._output.rglob("*"))))]


def _files(folder: Path, *suffixes: str) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in suffixes and not path.is_dir())


def _digest(files: Iterable[Path]) -> str:
    """A file that is too large to be a definition, or is no plain file, is left for the run to refuse."""
    digest = hashlib.sha256()
    for file in files:
        content = file.read_bytes() if file.is_file() and file.stat().st_size < 2**26 else b""
        digest.update(bytes(file) + b"\0" + hashlib.sha256(content).digest())
    return digest.hexdigest()

"""Brings a folder up to date. The banner at the top of a file is the proof that the generator may replace it."""

import errno
from pathlib import Path, PurePath

FOLDER_BANNER = "Generated from the definitions. Edit those, not this file."
_FOLDER_FILES = ("classes.cpp", "classes.hpp", "classes.md")
SCHEMA_SUFFIX = ".schema.json"
_BANNER_BYTES = 1024


def class_banner(definition: PurePath) -> str:
    return f"Generated from {definition.name}. Edit that file, not this one."


def generated_files(folder: Path) -> dict[str, str]:
    """What the generator has written in a folder."""
    return {path.name: path.read_bytes().decode() for path in sorted(folder.iterdir()) if is_generated(path)}


def update_folder(folder: Path, files: dict[str, str]) -> None:
    """Writes the files that differ, so that the rest keep their dates, and removes generated files that are gone."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in (folder / name for name in files):
        if path.exists() and not is_generated(path):
            raise FileExistsError(errno.EEXIST, "the generator did not write this file, and will not replace it", path)
    for path in folder.iterdir():
        if path.name not in files and is_generated(path):
            path.unlink()
    for name, text in files.items():
        _write_on_change(folder / name, text.encode())


def is_generated(path: Path) -> bool:
    if path.name in _FOLDER_FILES or path.name.endswith(SCHEMA_SUFFIX):
        banners = [FOLDER_BANNER]
    elif path.name.endswith((".gen.hpp", ".gen.cpp")):
        stem = path.name[: -len(".gen.hpp")]
        banners = [class_banner(PurePath(stem + suffix)) for suffix in (".yaml", ".yml")]
    else:
        return False
    if not path.is_file():
        return False
    with path.open("rb") as file:
        top = file.read(_BANNER_BYTES)
    return any(banner.encode() in top for banner in banners)


def _write_on_change(path: Path, content: bytes) -> None:
    if path.exists() and path.read_bytes() == content:
        return
    draft = path.with_name(f".{path.name}.tmp")  # An interrupted build must not leave half a file.
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)

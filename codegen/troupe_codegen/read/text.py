"""From a file to its text."""

import io
import json
from dataclasses import replace
from pathlib import Path

from ..faults import Place

MAX_BYTES = 16 * 2**20


class UnreadableError(Exception):
    """A fault after which the rest of the file cannot be understood."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__(message)
        self.place = place


def read_text(path: Path, start: Place) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnreadableError(start, f"cannot read the file: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise UnreadableError(start, "the file is larger than the limit of 16 MiB")
    try:
        return _decoded(data, json.detect_encoding(data))  # YAML tells its encoding in the same way as JSON.
    except UnicodeDecodeError as error:
        place = place_after(_decoded(error.object[: error.start], error.encoding), start)
        raise UnreadableError(place, f"the file is not valid {error.encoding.upper()}; save it as UTF-8") from error


def place_after(text: str, start: Place) -> Place:
    return replace(start, line=text.count("\n") + 1, column=len(text) - text.rfind("\n"))


def _decoded(data: bytes, encoding: str) -> str:
    """Without byte order marks, and with a line feed for every kind of line end."""
    return io.TextIOWrapper(io.BytesIO(data), encoding).read().lstrip("\ufeff")

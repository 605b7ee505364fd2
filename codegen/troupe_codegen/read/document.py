"""Reads one YAML file. It works from the parser's events, so that it can refuse a bomb before building it."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from ..faults import Faults, Place, quoted
from .node import Node
from .scalars import resolve
from .unclosed import find_unclosed

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 64
SPARE_NODES = 1_000_000
STRING_TAGS = ("!", "tag:yaml.org,2002:str")
#: Text that is copied from a web page has these, and YAML would take them for part of a word.
NO_BREAK_SPACE = re.compile(r"^[ -]*(?:\w+:)?\xa0", re.MULTILINE)
#: Within brackets it hides the closing one, and the fault shows lines later.
BARE_COLOUR = re.compile(r"(?<=: )#[0-9a-fA-F]{6,8} *[,}]")


class UnreadableError(Exception):
    """A fault after which the rest of the file cannot be understood."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__(message)
        self.place = place


def read_document(path: Path, faults: Faults) -> Node | None:
    start = Place(faults, str(path))
    try:
        return _Composer(_read_text(path, start), start).document()
    except UnreadableError as error:
        error.place.report(str(error))
        return None


def _read_text(path: Path, start: Place) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnreadableError(start, f"cannot read the file: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise UnreadableError(start, "the file is larger than the limit of 16 MiB")
    encoding = _encoding(data)
    try:
        text = data.decode(encoding).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        place = _place_after(data[: error.start].decode(encoding), start)
        raise UnreadableError(place, f"the file is not valid {encoding}; save it as UTF-8") from error
    if "\xa0" in text and (stray := NO_BREAK_SPACE.search(text)):
        place = _place_after(text[: stray.end() - 1], start)
        raise UnreadableError(place, "this is a no-break space (U+00A0); type an ordinary space")
    return text


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_BE, b"\0")):
        return "UTF-16BE"
    return "UTF-16LE" if data.startswith(codecs.BOM_UTF16_LE) or data[1:2] == b"\0" else "UTF-8"


def _place_after(text: str, start: Place) -> Place:
    return replace(start, line=text.count("\n") + 1, column=len(text) - text.rfind("\n"))


@dataclass(frozen=True)
class _Tree:
    """A node, with the size and height that it has once its aliases are expanded."""

    node: Node
    size: int = 1
    height: int = 0


class _Composer:
    def __init__(self, text: str, start: Place) -> None:
        self._text = text
        self._start = start
        self._latest = start
        self._events: Iterator[Any] = YAML(typ="safe", pure=True).parse(text)
        self._anchors: dict[str, _Tree] = {}

    def document(self) -> Node:
        self._next()
        if isinstance(self._next(), events.StreamEndEvent):
            return Node(None, self._start)
        root = self._tree(self._next(), depth=0).node
        self._next()
        if not isinstance(self._next(), events.StreamEndEvent):
            raise UnreadableError(self._latest, "a file holds one document; move this one to a file of its own")
        return root

    def _next(self) -> Any:
        try:
            event = next(self._events)
        except MarkedYAMLError as error:
            raise self._explained(error) from error
        except ReaderError as error:
            place = _place_after(self._text[: error.position], self._start)
            raise UnreadableError(place, f"YAML does not allow the character U+{error.character:04X}") from error
        except (ValueError, OverflowError, AssertionError) as error:  # An impossible escape or %YAML version.
            raise UnreadableError(self._latest, f"invalid YAML after this point: {error}") from error
        self._latest = self._place(event.start_mark)
        return event

    def _explained(self, error: MarkedYAMLError) -> UnreadableError:
        place = self._place(error.problem_mark)
        if "'\\t'" in error.problem:
            return UnreadableError(place, "a tab cannot stand here; use spaces")
        if colour := BARE_COLOUR.search(self._text, 0, error.problem_mark.index):
            place = _place_after(self._text[: colour.start()], self._start)
            return UnreadableError(place, 'a "#" starts a comment; put the colour in quotes')
        if (unclosed := find_unclosed(self._text)) and unclosed[0] < error.problem_mark.index:
            return UnreadableError(_place_after(self._text[: unclosed[0]], self._start), unclosed[1])
        context = f" ({error.context} on line {error.context_mark.line + 1})" if error.context_mark else ""
        return UnreadableError(place, f"invalid YAML: {error.problem}{context}")

    def _place(self, mark: Any) -> Place:
        return replace(self._start, line=mark.line + 1, column=mark.column + 1)

    def _tree(self, event: Any, depth: int) -> _Tree:
        place = self._latest
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                raise UnreadableError(place, f"no complete anchor {quoted(event.anchor)} comes before this alias")
            tree = self._anchors[event.anchor]
        else:
            is_scalar = isinstance(event, events.ScalarEvent)
            if event.tag and not (is_scalar and event.tag in STRING_TAGS):
                place.report(f"the tag {quoted(event.tag)} is not supported; remove it")
            tree = _Tree(_scalar(event, place)) if is_scalar else self._collection(event, place, depth)
            if event.anchor:
                self._anchors[event.anchor] = tree
        _check_depth(depth + tree.height, place)
        if tree.size > 10 * len(self._text) + SPARE_NODES:
            raise UnreadableError(place, "aliases expand to over 10 times the file plus a million nodes")
        return tree

    def _collection(self, opening: Any, place: Place, depth: int) -> _Tree:
        _check_depth(depth + 1, place)
        children = []
        while not isinstance(event := self._next(), events.CollectionEndEvent):
            children.append(self._tree(event, depth + 1))
        nodes = [child.node for child in children]
        node = Node(_mapping(nodes) if isinstance(opening, events.MappingStartEvent) else nodes, place)
        return _Tree(node, 1 + sum(c.size for c in children), 1 + max((c.height for c in children), default=0))


def _check_depth(depth: int, place: Place) -> None:
    if depth > MAX_DEPTH:
        raise UnreadableError(place, f"the nesting is deeper than the limit of {MAX_DEPTH}")


def _scalar(event: Any, place: Place) -> Node:
    try:  # Escapes may spell a character as a surrogate pair, as in JSON.
        text = event.value.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError as error:
        raise UnreadableError(place, "this text has half of a surrogate pair") from error
    return Node(text if event.style or event.tag else resolve(text), place, text)


def _mapping(keys_and_values: list[Node]) -> dict[str, Node]:
    entries: dict[str, Node] = {}
    for key, value in zip(keys_and_values[::2], keys_and_values[1::2], strict=True):
        if isinstance(key.value, (list, dict)):
            key.called("a key").expected("a word")
        elif first := entries.get(key.text):
            key.place.report(f"duplicate key {quoted(key.text)}; the first is on line {first.key_place.line}")
        else:
            is_absent = value.value is None and not value.text  # The parser puts it at the next token.
            entries[key.text] = replace(value, key=key, place=key.place if is_absent else value.place)
    merged: dict[str, Node] = {}
    if merge := entries.pop("<<", None):
        for source in merge.value if isinstance(merge.value, list) else [merge]:
            for name, node in source.called('what "<<" merges').entries().items():
                merged.setdefault(name, node)
    return merged | entries

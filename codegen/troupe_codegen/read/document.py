"""Reads one YAML file. It works from the parser's events, so that it can refuse a bomb before building it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from ..faults import Faults, Place, quoted
from .mistakes import check_unquoted, explain
from .node import Node
from .scalars import resolve
from .text import UnreadableError, place_after, read_text

MAX_DEPTH = 64
SPARE_NODES = 1_000_000
STRING_TAGS = ("!", "tag:yaml.org,2002:str")


def read_document(path: Path, faults: Faults) -> Node | None:
    start = Place(faults, str(path))
    try:
        return _Composer(read_text(path, start), start).document()
    except UnreadableError as error:
        error.place.report(str(error))
        return None


@dataclass(frozen=True)
class _Tree:
    """A node, with the size and height that it has once its aliases are expanded."""

    node: Node
    size: int = 1
    height: int = 0
    is_merge_key: bool = False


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
            raise self._fault(*explain(self._text, error)) from error
        except ReaderError as error:
            raise self._fault(error.position, f"YAML does not allow the character U+{error.character:04X}") from error
        except (ValueError, OverflowError, AssertionError) as error:  # An impossible escape or %YAML version.
            raise UnreadableError(self._latest, f"invalid YAML after this point: {error}") from error
        self._latest = self._place(event.start_mark)
        is_unquoted = isinstance(event, events.ScalarEvent) and not event.style
        if is_unquoted and (mistake := check_unquoted(self._text, event.start_mark.index, event.end_mark.index)):
            raise self._fault(*mistake)
        return event

    def _fault(self, index: int, message: str) -> UnreadableError:
        return UnreadableError(place_after(self._text[:index], self._start), message)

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
            tree = _scalar(event, place) if is_scalar else self._collection(event, place, depth)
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
        is_mapping = isinstance(opening, events.MappingStartEvent)
        node = Node(_mapping(children) if is_mapping else [child.node for child in children], place)
        return _Tree(node, 1 + sum(c.size for c in children), 1 + max((c.height for c in children), default=0))


def _check_depth(depth: int, place: Place) -> None:
    if depth > MAX_DEPTH:
        raise UnreadableError(place, f"the nesting is deeper than the limit of {MAX_DEPTH}")


def _scalar(event: Any, place: Place) -> _Tree:
    try:  # Escapes may spell a character as a surrogate pair, as in JSON.
        text = event.value.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError as error:
        raise UnreadableError(place, "this text has half of a surrogate pair") from error
    if event.style or event.tag:
        return _Tree(Node(text, place, text))
    return _Tree(Node(resolve(text), place, text), is_merge_key=text == "<<")


def _mapping(children: list[_Tree]) -> dict[str, Node]:
    keys_and_values = [child.node for child in children]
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
    if any(key.is_merge_key for key in children[::2]):
        merge = entries.pop("<<")
        for source in merge.value if isinstance(merge.value, list) else [merge]:
            for name, node in source.called('what "<<" merges').entries().items():
                merged.setdefault(name, node)
    return merged | entries

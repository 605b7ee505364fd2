"""Identifiers, lists of them, and their earlier spellings."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Protocol

from .. import cpp_names, reserved
from ..faults import Place, quoted
from ..field_types import Named
from ..read.node import Node


class Renamable(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def place(self) -> Place | None: ...
    @property
    def renamed_from(self) -> tuple[str, ...]: ...


def check_identifier(name: str, place: Place, what: str, forbidden: Collection[str] = ()) -> None:
    if not re.fullmatch(r"[a-z][A-Za-z0-9_]*", name):
        place.report(f'the {what} name {quoted(name)} must be a lower-case letter, then letters, digits or "_"')
    elif name in forbidden:
        place.report(f"the {what} name {quoted(name)} is reserved; choose another")


def check_class_name(name: str, place: Place, what: str = "class") -> None:
    if not re.fullmatch(r"[A-Z][A-Za-z0-9]*", name):
        place.report(f"the {what} name {quoted(name)} must be a capital letter, then letters or digits")
    elif name in reserved.CLASS_NAMES:
        place.report(f"the {what} name {quoted(name)} is reserved; choose another")


def read_name(node: Node) -> str | None:
    """A value of the type `name`."""
    text = node.string("a name")
    if text and re.search(r"[\x00-\x1f\x7f-\x9f]", text):
        node.expected("a name without control characters")
        return None
    return text


def read_renamed_from(entries: dict[str, Node]) -> tuple[str, ...]:
    if not (node := entries.get("renamedFrom")):
        return ()
    return tuple(read_words(node.items() if isinstance(node.value, list) else [node], read_word))


def read_word(node: Node) -> str | None:
    """A name that is not empty."""
    if (word := read_name(node)) == "":
        node.expected("a name")
    return word


def read_words(nodes: list[Node], read: Callable[[Node], str | None]) -> dict[str, Place]:
    """Words that must all differ, with the place of each."""
    words: dict[str, Place] = {}
    for node in nodes:
        if (word := read(node)) in words:
            node.place.report(f"{quoted(node.text)} is listed twice")
        elif word:
            words[word] = node.place
    return words


def read_constants(node: Node, what: str, forbidden: Collection[str] = (), renamable: bool = False) -> list[Named]:
    """Enum values, timers, signals or events: each a name or, if renamable, `{name: ..., renamedFrom: ...}`."""
    constants = []
    for item in node.items():
        entries = item.entries(("name", "renamedFrom")) if renamable and isinstance(item.value, dict) else {}
        name_node = entries.get("name", item)
        if (name := name_node.string("a name")) is not None:
            check_identifier(name, name_node.place, what, forbidden)
            constants.append(Named(name, name_node.place, read_renamed_from(entries)))
    check_constants(constants, what)
    return constants


def check_constants(constants: Sequence[Named], what: str) -> None:
    seen: dict[str, Named] = {}
    for named in constants:
        first = seen.setdefault(cpp_names.constant(named.name), named)
        if first is not named and first.name == named.name:
            named.place.report(f"{quoted(named.name)} is listed twice")
        elif first is not named:
            named.place.report(f"{quoted(named.name)} and {quoted(first.name)} have the same C++ name; rename one")
    check_renames(constants, what)


def check_renames(things: Iterable[Renamable], what: str) -> None:
    """A name in an old file must mean one thing."""
    everything = list(things)
    meanings = {thing.name: thing.name for thing in everything}
    for thing in everything:
        for old in thing.renamed_from:
            if thing.place and (old == thing.name or meanings.setdefault(old, thing.name) != thing.name):
                thing.place.report(
                    f"{quoted(thing.name)} cannot be renamed from {quoted(old)}, "
                    f"which already means the {what} {quoted(meanings[old])}"
                )

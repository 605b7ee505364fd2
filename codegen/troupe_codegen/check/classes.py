"""Reads a set of classes: first their names and parents, and then each class after its parent."""

from dataclasses import dataclass

from ..faults import quoted, suggestion
from ..field_types import ClassId
from ..model import DEFAULT_CAPACITY, MAX_CAPACITY, ActorClass
from ..read.folder import Source
from ..read.node import Node
from .actor import CLASS_KEYS, read_class
from .behaviour import check_hook_file
from .names import check_class_name, check_renames
from .scope import Scope

NAMELESS = "this class"


@dataclass(eq=False)
class _Draft:
    """A class of which only the name and the parent have been read."""

    name: str
    source: Source
    entries: dict[str, Node]
    parent: "_Draft | ActorClass | None" = None


class ClassReader:
    """Reads the classes of a game or, without `premade`, the premade classes themselves."""

    def __init__(self, sources: list[Source], premade: list[ActorClass] | None) -> None:
        self._is_premade = premade is None
        self._drafts = [_draft(source) for source in sources]
        own = _by_name(self._drafts)
        outer = {cls.name: cls for cls in premade or []}
        for draft in self._drafts:
            draft.parent = _find_parent(draft, own, outer)
        for draft in self._drafts:
            _break_cycle(draft)
        visible: dict[str, _Draft | ActorClass] = {**outer, **own}
        self.own_names = set(own)
        self.lineages = {name: tuple(ancestor.name for ancestor in _lineage(cls)) for name, cls in visible.items()}

    def read(self, scope: Scope, layers: tuple[str, ...], *, needs_hook_files: bool) -> list[ActorClass]:
        """In order of name."""
        done: dict[_Draft, ActorClass] = {}
        for draft in sorted(self._drafts, key=lambda draft: len(_lineage(draft))):
            parent = done[draft.parent] if isinstance(draft.parent, _Draft) else draft.parent
            id_ = ClassId(draft.name, self._is_premade)
            done[draft] = read_class(id_, draft.source, draft.entries, parent, scope, layers)
            if needs_hook_files:
                check_hook_file(done[draft], draft.entries)
        check_renames(done.values(), "class")
        _check_capacities(list(done.values()))
        return sorted(done.values(), key=lambda cls: cls.name)


def _check_capacities(classes: list[ActorClass]) -> None:
    """As in a level, only the capacities that are raised count."""
    raised = [cls for cls in classes if cls.capacity > DEFAULT_CAPACITY]
    if (total := sum(cls.capacity for cls in raised)) > MAX_CAPACITY:
        largest = max(raised, key=lambda cls: cls.capacity)
        largest.place.report(f"the capacities of the classes add up to {total}, more than {MAX_CAPACITY}; lower one")


def _draft(source: Source) -> _Draft:
    entries = source.root.entries(CLASS_KEYS)
    name = None
    if "actor" not in entries:
        source.root.place.report(
            'a definition needs the key "actor" with the name of its class, or "game", "table", "enum" or "struct"'
        )
    elif (name := entries["actor"].string("a class name")) is not None:
        check_class_name(name, entries["actor"].place)
    return _Draft(name or NAMELESS, source, entries)


def _by_name(drafts: list[_Draft]) -> dict[str, _Draft]:
    named: dict[str, _Draft] = {}
    for draft in drafts:
        if draft.name != NAMELESS and (first := named.setdefault(draft.name, draft)) is not draft:
            where = first.entries["actor"].place
            draft.entries["actor"].place.report(f"duplicate class {quoted(draft.name)}; the first is at {where}")
    return named


def _find_parent(draft: _Draft, own: dict[str, _Draft], outer: dict[str, ActorClass]) -> _Draft | ActorClass | None:
    node = draft.entries.get("extends")
    if not node or (name := node.string("a class name")) is None:
        return None
    if name == draft.name and name in outer:
        return outer[name]
    parent = own.get(name) or outer.get(name)
    if not parent:
        node.place.report(f"unknown class {quoted(name)}{suggestion(name, sorted({*own, *outer} - {draft.name}))}")
    return parent


def _break_cycle(draft: _Draft) -> None:
    lineage = _lineage(draft)
    if lineage[-1].parent is draft:
        names = [cls.name for cls in (*lineage, draft)]
        draft.entries["extends"].place.report(f'"extends" forms a cycle: {" -> ".join(names)}')
        draft.parent = None


def _lineage(cls: _Draft | ActorClass) -> list[_Draft | ActorClass]:
    """The class and its ancestors, up to where they would repeat."""
    lineage = {id(cls): cls}
    while cls.parent and id(cls.parent) not in lineage:
        cls = cls.parent
        lineage[id(cls)] = cls
    return list(lineage.values())

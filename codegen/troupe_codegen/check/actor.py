"""Reads one class, on top of its parent."""

from dataclasses import replace

from ..field_types import ClassId, Type
from ..model import MAX_CAPACITY, ActorClass
from ..read.folder import Source
from ..read.node import Node
from .behaviour import read_behaviour
from .columns import read_columns
from .components import read_components
from .declarations import read_audience, read_doc
from .names import read_renamed_from, read_word, read_words
from .scope import Scope
from .values import read_bool, read_integer, read_number

CLASS_KEYS = (
    *("actor", "doc", "extends", "renamedFrom", "capacity", "unique", "components", "props", "state", "cosmetic"),
    *("timers", "signals", "events", "tags", "health", "destroyOnDeath", "overlaps", "lifeSpan"),
    *("hooks", "methods", "localWrites"),
)


def read_class(
    id_: ClassId,
    source: Source,
    entries: dict[str, Node],
    parent: ActorClass | None,
    scope: Scope,
    layers: tuple[str, ...],
) -> ActorClass:
    cls = ActorClass(id_, entries.get("actor", source.root).place, source.file, source.hook_file, parent)
    if parent:
        cls = _inheriting(cls, parent)
    cls.layers = layers
    cls.doc = read_doc(entries)
    cls.renamed_from = read_renamed_from(entries)
    _read_constants(cls, entries)
    read_columns(cls, entries, scope)
    read_components(cls, entries.get("components"))
    read_behaviour(cls, entries)
    return cls


def _inheriting(cls: ActorClass, parent: ActorClass) -> ActorClass:
    return replace(
        parent,
        id=cls.id,
        place=cls.place,
        file=cls.file,
        hook_file=cls.hook_file,
        parent=parent,
        columns=list(parent.columns),
        own_hooks=[],
        methods=[],
    )


def _read_health(cls: ActorClass, node: Node) -> None:
    entries = node.entries(("default", "replicate")) if isinstance(node.value, dict) else {"default": node}
    cls.replicates_health = read_audience(entries) or cls.replicates_health
    if amount := entries.get("default"):
        cls.health = read_number(amount, Type("float"))
        if cls.health is not None and cls.health <= 0:
            amount.expected("more than 0")


def _read_constants(cls: ActorClass, entries: dict[str, Node]) -> None:
    if node := entries.get("capacity"):
        cls.capacity = read_integer(node, 0, MAX_CAPACITY) or 0
    if node := entries.get("unique"):
        cls.unique = bool(read_bool(node)) or cls.unique
    if node := entries.get("tags"):
        cls.tags = list(dict.fromkeys([*cls.tags, *read_words(node.items(), read_word)]))
    if node := entries.get("health"):
        _read_health(cls, node)
    if node := entries.get("destroyOnDeath"):
        cls.destroy_on_death = bool(read_bool(node))
    if node := entries.get("lifeSpan"):
        cls.life_span = read_number(node, Type("float", minimum=0.0)) or 0.0
    if node := entries.get("overlaps"):
        if isinstance(node.value, bool):
            cls.overlaps = "shape" if node.value else "none"
        elif node.value == "point":
            cls.overlaps = "point"
        else:
            node.expected("true, false or point")

"""Reads the declaration of a gameplay part, in the game file or as a field."""

from dataclasses import replace

from ..field_types import UNKNOWN, Field, Part, PartEntry, PartSettings, Type
from ..part_catalogue import MAX_NAMES, PARTS, Names, Number, Records, Settings
from ..read.node import Node
from .declarations import read_doc
from .names import check_constants, check_identifier, read_constants, read_renamed_from
from .values import read_number


def declared_part_kind(node: Node) -> str | None:
    kind = node.value["type"].value if isinstance(node.value, dict) and "type" in node.value else None
    return kind if isinstance(kind, str) and kind in PARTS else None


def read_part(name: str, node: Node, seats: int | None = None, inherited: Field | None = None) -> Field:
    """`seats` is given for a part of the game file. A subclass adds to what it inherits, and overrides numbers."""
    base = inherited.type.part if inherited else None
    kind = base.kind if base else _read_kind(node)
    if not kind:
        return Field(name, Type(UNKNOWN), None, node.key_place)
    spec = PARTS[kind]
    entries = node.entries(("type", "doc", "renamedFrom", *(("on",) if seats is not None else ()), *spec.settings))
    on = entries["on"].choice(("authority", "client", "both"), "role") if "on" in entries else None
    if on not in (None, "authority") and not spec.cosmetic:
        entries["on"].place.report(f"only timers and tweens can run on the client, not {kind}")
    part = Part(kind, _read_settings(spec.settings, entries, base.settings if base else {}, seats), on or "authority")
    field = inherited or Field(name, Type(kind), None, node.key_place)
    return replace(
        field,
        type=replace(field.type, part=part),
        doc=read_doc(entries) or field.doc,
        renamed_from=field.renamed_from + read_renamed_from(entries),
    )


def _read_kind(node: Node) -> str | None:
    if isinstance(node.value, dict) and "type" in node.value:
        return node.value["type"].called('"type"').choice(PARTS, "part type")
    node.expected(f'a mapping with a "type", which is one of {", ".join(PARTS)}')
    return None


def _read_settings(specs: Settings, entries: dict[str, Node], base: PartSettings, seats: int | None) -> PartSettings:
    settings: PartSettings = {}
    for key, spec in specs.items():
        node, inherited = entries.get(key), base.get(key)
        earlier = inherited if isinstance(inherited, tuple) else ()
        if isinstance(spec, Number):
            default = max(seats, 1) if spec.per_seat and seats is not None else spec.default
            given = read_number(node, spec.type) if node else None
            settings[key] = next(value for value in (given, inherited, default) if value is not None)
        elif not node:
            settings[key] = earlier
        elif isinstance(spec, Records):
            settings[key] = tuple(
                PartEntry("", item.place, settings=_read_settings(spec.settings, item.entries(spec.settings), {}, None))
                for item in node.items()
            )
        else:
            settings[key] = _read_names(spec, node, earlier)
    return settings


def _read_names(spec: Names, node: Node, inherited: tuple[PartEntry, ...]) -> tuple[PartEntry, ...]:
    merged = {entry.name: entry for entry in inherited}

    def add(entry: PartEntry, keys: dict[str, Node]) -> None:
        base = merged.get(entry.name, replace(entry, renamed_from=()))
        settings = _read_settings(spec.settings, keys, base.settings, None)
        merged[entry.name] = replace(entry, renamed_from=base.renamed_from + entry.renamed_from, settings=settings)

    if isinstance(node.value, dict):
        for name, item in node.entries().items():
            check_identifier(name, item.key_place, spec.what, spec.forbidden)
            keys = item.entries(("renamedFrom", *spec.settings))
            add(PartEntry(name, item.key_place, read_renamed_from(keys)), keys)
    else:
        for named in read_constants(node, spec.what, spec.forbidden, renamable=True):
            add(PartEntry(named.name, named.place, named.renamed_from), {})
    check_constants(list(merged.values()), spec.what)
    if len(merged) > MAX_NAMES:
        node.key_place.report(f"{node.label} can have at most {MAX_NAMES} names")
    return tuple(merged.values())

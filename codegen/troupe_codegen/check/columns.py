"""Adds a class's `props`, `state` and `cosmetic` to the columns that it inherits."""

from dataclasses import replace

from .. import cpp_names, reserved
from ..faults import quoted
from ..field_types import AUDIENCES, UNKNOWN, Field, Type
from ..model import ActorClass, Column
from ..read.node import Node
from .declarations import FIELD_KEYS, completed, inferred_kind, is_spelled_out, read_field, read_type
from .names import check_identifier, check_renames
from .parts import declared_part_kind, read_part
from .scope import Scope

#: The kinds of field that a bare value can be meant for, by the kind that would be inferred from it.
PLAUSIBLE_KINDS = {
    "bool": ("bool",),
    "int": ("int", "int64", "float"),
    "float": ("float",),
    "name": ("name", "text", "enum", "row", "class", "color"),
    "vec3": ("vec3", "color", "list", "struct"),
}


def read_columns(cls: ActorClass, entries: dict[str, Node], scope: Scope) -> None:
    inherited = cls.visible_columns()
    type_names = {cls.name, cls.parent.name if cls.parent else ""}
    declared: dict[str, str] = {}
    for section in ("props", "state", "cosmetic"):
        for name, node in (entries[section].entries() if section in entries else {}).items():
            if name in declared:
                node.key_place.report(f'{quoted(name)} is in both "{declared[name]}" and "{section}"; keep one')
            elif name not in inherited or _redeclare(cls, inherited[name], section, node, scope).shadowed:
                check_identifier(name, node.key_place, "field", reserved.FIELD_NAMES)
                field = _read_own(name, node, section, scope)
                type_ = cpp_names.name_types(field.type, cpp_names.capitalized(name), type_names)
                cls.columns.append(Column(replace(field, type=type_), section, cls.id))
            declared.setdefault(name, section)
    _check_setters(cls)
    check_renames([column.field for column in cls.columns if column.owner.premade == cls.id.premade], "field")


def _read_own(name: str, node: Node, section: str, scope: Scope) -> Field:
    if not declared_part_kind(node):
        audiences = () if section == "cosmetic" else AUDIENCES
        return read_field(name, node, scope, is_prop=section == "props", audiences=audiences)
    if section != "state":
        node.key_place.report(f'{quoted(name)} is a part, so it belongs under "state"')
    return read_part(name, node)


def _redeclare(cls: ActorClass, index: int, section: str, node: Node, scope: Scope) -> Column:
    """Overrides an inherited column or, if it is premade and the declaration is of something else, shadows it."""
    column = cls.columns[index]
    may_shadow = column.owner.premade and not cls.id.premade
    field = _overridden(column.field, node, scope, may_shadow) if section == column.section else None
    if field:
        cls.columns[index] = replace(column, field=field)
    elif may_shadow:
        cls.columns[index] = replace(column, shadowed=True)
    elif section != column.section:
        node.key_place.report(f"{node.label} is in {quoted(column.section)} of {column.owner.name}, and cannot move")
    else:
        node.key_place.report(
            f"{node.label} cannot change the {column.field.type.kind} type that {column.owner.name} gives it; "
            f'write "{column.name}: VALUE" to change its default'
        )
    return cls.columns[index]


def _overridden(field: Field, node: Node, scope: Scope, may_shadow: bool) -> Field | None:
    """The inherited field as the node changes it, or None if the node declares another type."""
    field = replace(field, place=node.key_place)
    if field.type.kind == UNKNOWN:
        return field
    if field.type.part:
        same = isinstance(node.value, dict) and (
            "type" not in node.value or declared_part_kind(node) == field.type.kind
        )
        return read_part(field.name, node, inherited=field) if same else None
    if declared_part_kind(node) and _is_declaration(node, field.type):
        return None
    spelled_out = _is_declaration(node, field.type)
    entries = node.entries(FIELD_KEYS) if spelled_out else {"default": node}
    if may_shadow and "type" not in entries and "default" in entries and not _suits(entries["default"], field.type):
        return None
    declared = read_type(node, entries, scope, field.type)
    if declared.kind != UNKNOWN and declared.unbounded() != field.type.unbounded():
        return None
    return completed(replace(field, type=field.type.narrowed_to(declared)), entries, scope)


def _is_declaration(node: Node, inherited: Type) -> bool:
    """Tells `{type: struct, ...}` from a value such as `{x: 1, y: 2}` or `{type: fire, amount: 2}`."""
    if not is_spelled_out(node) or not isinstance(node.value, dict):
        return False
    if "type" in node.value and node.value["type"].value == "struct":
        return True
    return any(key in FIELD_KEYS for key in node.value.keys() - {member.name for member in inherited.fields})


def _suits(node: Node, type_: Type) -> bool:
    kind = inferred_kind(node)
    return kind is None or type_.kind in PLAUSIBLE_KINDS[kind]


def _check_setters(cls: ActorClass) -> None:
    fields = {name: cls.columns[index].field for name, index in cls.visible_columns().items()}
    for name in ("props", *fields):
        if clash := fields.get(cpp_names.setter(name)):
            clash.place.report(f"{quoted(clash.name)} is also the name of the setter of {quoted(name)}; rename it")

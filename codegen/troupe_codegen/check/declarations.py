"""Reads the declaration of one field: `name: default`, or a mapping that spells out its type."""

from dataclasses import replace
from decimal import Decimal

from .. import reserved
from ..faults import quoted
from ..field_types import AUDIENCES, KINDS, UNKNOWN, Field, Type, Value
from ..part_catalogue import PARTS
from ..read.node import Node
from .names import check_identifier, check_renames, read_constants, read_renamed_from, read_word
from .scope import Scope
from .values import clamped, read_bool, read_integer, read_number, read_value

MAX_FIELD_BYTES = 64 * 1024
MAX_ENUM_VALUES = 256
DEFAULT_MAX_LENGTH = {"text": 128, "list": 16}

KIND_KEYS = ("min", "max", "maxLength", "values", "of", "fields")
TYPE_KEYS = ("type", "optional", *KIND_KEYS)
FIELD_KEYS = (*TYPE_KEYS, "default", "required", "unit", "doc", "renamedFrom", "replicate")


def inferred_kind(node: Node) -> str | None:
    match node.value:
        case bool():
            return "bool"
        case int():
            return "int"
        case Decimal():
            return "float"
        case str():
            return "name"
        case list(items) if len(items) == 3 and all(item.number is not None for item in items):
            return "vec3"
        case dict(entries) if entries.keys() == {"x", "y", "z"}:
            return "vec3"
    return None


def is_spelled_out(node: Node) -> bool:
    return isinstance(node.value, dict) and inferred_kind(node) is None


def read_field(name: str, node: Node, scope: Scope, *, is_prop: bool = False, audiences: tuple[str, ...] = ()) -> Field:
    """`audiences` are those to whom it can be replicated."""
    entries = node.entries(FIELD_KEYS) if is_spelled_out(node) else {"default": node}
    if "required" in entries and not is_prop:
        entries["required"].key_place.report('only a prop can be "required"')
    if (audience := entries.get("replicate")) and audience.value in AUDIENCES and audience.value not in audiences:
        audience.place.report(
            f'{quoted(name)} can only be replicated to "{audiences[0]}"'
            if audiences
            else "only a prop, a state field, a global or a seat's field can be replicated"
        )
    type_ = read_type(node, entries, scope)
    if type_.packed_size() > MAX_FIELD_BYTES:
        node.key_place.report(
            f'{quoted(name)} takes {type_.packed_size()} bytes, more than {MAX_FIELD_BYTES}; lower a "maxLength"'
        )
        type_ = Type(UNKNOWN)
    return completed(Field(name, type_, type_.zero(), node.key_place), entries, scope)


def completed(field: Field, entries: dict[str, Node], scope: Scope) -> Field:
    """The field with the default, doc, unit and earlier names that the entries give."""
    default: Value = clamped(field.default, field.type)
    if "default" in entries:
        default = read_value(entries["default"].called(quoted(field.name)), field.type, scope, field.default)
    elif default != field.default:
        field.place.report(f'{quoted(field.name)} needs a "default" that is {field.type.range_text()}')
    return replace(
        field,
        default=default,
        doc=read_doc(entries) or field.doc,
        unit=(read_word(entries["unit"]) if "unit" in entries else None) or field.unit,
        required=bool(read_bool(entries["required"]))
        if "required" in entries
        else field.required and "default" not in entries,
        renamed_from=tuple(dict.fromkeys(field.renamed_from + read_renamed_from(entries))),
        replicate=read_audience(entries) or field.replicate,
    )


def read_audience(entries: dict[str, Node]) -> str:
    return (entries["replicate"].choice(AUDIENCES, "audience") or "") if "replicate" in entries else ""


def read_doc(entries: dict[str, Node]) -> str:
    return (entries["doc"].string() or "").strip() if "doc" in entries else ""


def read_type(node: Node, entries: dict[str, Node], scope: Scope, inherited: Type | None = None) -> Type:
    """The type that the entries declare. What they leave out is taken from an inherited type of the same kind."""
    kind = _read_kind(node, entries, scope, inherited)
    if kind is None:
        return Type(UNKNOWN)
    if kind in scope.types:
        for key in entries.keys() & KIND_KEYS:
            entries[key].key_place.report(f"{quoted(key)} does not apply to {kind}, which has its own definition")
        shared = scope.types[kind]
        return _with_key(shared, "optional", entries["optional"], scope) if "optional" in entries else shared
    type_ = Type(kind, max_length=DEFAULT_MAX_LENGTH.get(kind, 0))
    if inherited and inherited.kind == kind:
        type_ = inherited.unbounded()
    for key, entry in entries.items():
        if key == "optional" or key in KINDS[kind].keys:
            type_ = _with_key(type_, key, entry, scope)
        elif key in KIND_KEYS:
            entry.key_place.report(f"{quoted(key)} does not apply to the type {kind}")
    if type_.minimum is not None and type_.maximum is not None and type_.minimum > type_.maximum:
        entries["max"].expected('at least "min"')
        return type_.unbounded()
    needed = {"enum": "values", "row": "of", "list": "of", "struct": "fields"}.get(kind)
    if needed and not (type_.values or type_.element or type_.fields):
        if kind != "row" or "of" not in entries:
            node.place.report(f"{node.label} needs {quoted(needed)} that is not empty, as its type is {kind}")
        return Type(UNKNOWN)
    return type_


def _read_kind(node: Node, entries: dict[str, Node], scope: Scope, inherited: Type | None) -> str | None:
    if "type" in entries:
        kind = entries["type"].choice([*KINDS, *scope.types, *PARTS], "type")
        if kind not in PARTS:
            return kind
        entries["type"].place.report(f'{kind} is a part, so it belongs under "state" or the game file\'s "parts"')
        return None
    if inherited:
        return inherited.kind
    kind = inferred_kind(entries["default"]) if "default" in entries else None
    if kind is None:
        node.place.report(f'{node.label} needs a "type"; only bool, int, float, name and vec3 follow from a default')
    return kind


def _with_key(type_: Type, key: str, node: Node, scope: Scope) -> Type:
    match key:
        case "optional":
            return replace(type_, optional=bool(read_bool(node)) and type_.kind not in ("actor", "class"))
        case "min":
            return replace(type_, minimum=read_number(node, type_.unbounded()))
        case "max":
            return replace(type_, maximum=read_number(node, type_.unbounded()))
        case "maxLength":
            return replace(type_, max_length=read_integer(node, 1, MAX_FIELD_BYTES) or type_.max_length)
        case "values":
            values = read_constants(node, "value", renamable=True)
            if len(values) > MAX_ENUM_VALUES:
                node.expected(f"a list of at most {MAX_ENUM_VALUES}")
            return replace(type_, values=tuple(values))
        case "fields":
            return replace(type_, fields=read_members(node, scope))
        case "of" if type_.kind == "name":
            return replace(type_, is_item=bool(node.choice(["item"], "kind of name")))
        case "of" if type_.kind == "row":
            table = node.choice(scope.tables, "table")
            return replace(scope.tables[table], optional=type_.optional) if table else type_
        case "of" if type_.kind == "list":
            entries = node.entries(TYPE_KEYS) if isinstance(node.value, dict) else {"type": node}
            return replace(type_, element=read_type(node, entries, scope))
    return replace(type_, base=node.choice(sorted(scope.classes), "class") or "")


def read_members(node: Node, scope: Scope) -> tuple[Field, ...]:
    members = tuple(read_field(name, entry, scope) for name, entry in node.entries().items())
    for member in members:
        check_identifier(member.name, member.place, "field", reserved.CPP_NAMES)
    check_renames(members, "field")
    return members

"""Reads a node as a value of a given type."""

import math
import re
from decimal import Decimal

from .. import float32
from ..faults import quoted
from ..field_types import AXES, INTEGER_LIMITS, Type, Value
from ..read.node import Node
from .names import read_name
from .scope import Scope

UNIT_TOLERANCE = 0.01


def read_value(node: Node, type_: Type, scope: Scope, base: Value = None) -> Value:
    """The value, or after a fault a valid stand-in. A struct's missing members come from `base`, or else its type."""
    if node.value is None and type_.nullable:
        return None
    value = _read_kind(node, type_, scope, base)
    return clamped(type_.blank(), type_) if value is None else value


def clamped(value: Value, type_: Type) -> Value:
    """The nearest value within the type's range."""
    if type_.kind in AXES and isinstance(value, list):
        return [clamped(component, type_) for component in value]
    if isinstance(value, (int, float)):
        if type_.minimum is not None and value < type_.minimum:
            return type_.minimum
        if type_.maximum is not None and value > type_.maximum:
            return type_.maximum
    return value


def read_bool(node: Node) -> bool | None:
    if isinstance(node.value, bool):
        return node.value
    node.expected("true or false")
    return None


def read_integer(node: Node, lowest: float, highest: float) -> int | None:
    number = node.number
    if number is None or not number.is_finite() or number != number.to_integral_value():
        node.expected("a whole number")
    elif not Decimal(lowest) <= number <= Decimal(highest):
        node.expected(f"at least {lowest}" if number < Decimal(lowest) else f"at most {highest}")
    else:
        return int(number)
    return None


def read_number(node: Node, type_: Type) -> float | None:
    """A number of the type, or one component of it."""
    if type_.kind in INTEGER_LIMITS:
        return read_integer(node, *type_.limits())
    if node.number is None:
        node.expected("a number")
    elif not math.isfinite(value := float32.nearest(node.number)):
        node.expected("a finite number that fits a 32-bit float")
    elif clamped(value, type_) != value:
        node.expected(type_.range_text())
    else:
        return value
    return None


def _read_kind(node: Node, type_: Type, scope: Scope, base: Value) -> Value:
    match type_.kind:
        case "bool":
            return read_bool(node)
        case "int" | "int64" | "float":
            return read_number(node, type_)
        case "vec2" | "vec3":
            return _read_vector(node, type_)
        case "quat":
            return _read_quat(node)
        case "color":
            return _read_color(node)
        case "name":
            return read_name(node)
        case "text":
            return _read_text(node, type_.max_length)
        case "enum":
            return node.choice(type_.value_names, "value")
        case "row":
            return node.choice(type_.value_names, "row")
        case "actor":
            node.expected("null, as only a level or a hook can name an actor")
        case "class":
            return _read_class(node, type_.base, scope)
        case "list":
            return _read_list(node, type_, scope)
        case "struct":
            return _read_struct(node, type_, scope, base)
    return None


def _read_components(nodes: list[Node], type_: Type) -> list[Value] | None:
    components: list[Value] = [read_number(node, type_) for node in nodes]
    return None if None in components else components


def _has_length(node: Node, *lengths: int) -> bool:
    return isinstance(node.value, list) and len(node.value) in lengths


def _read_vector(node: Node, type_: Type) -> Value:
    axes = list(AXES[type_.kind])
    if _has_length(node, len(axes)):
        return _read_components(node.items(), type_)
    if isinstance(node.value, dict) and node.value.keys() >= set(axes):
        entries = node.entries(axes)
        return _read_components([entries[axis] for axis in axes], type_)
    node.expected(f"a list of {len(axes)} numbers or a mapping with {', '.join(axes)}")
    return None


def _read_quat(node: Node) -> Value:
    if not _has_length(node, 4):
        node.expected("a quaternion [x, y, z, w]")
        return None
    components = _read_components(node.items(), Type("float"))
    if components and abs(math.hypot(*(c for c in components if isinstance(c, float))) - 1) > UNIT_TOLERANCE:
        node.place.report(f"{node.label} must be a quaternion of length 1, such as [0, 0, 0, 1]")
    return components


def _read_color(node: Node) -> Value:
    channels: list[Value] | None = None
    if _has_length(node, 3, 4):
        channels = _read_components(node.items(), Type("float", minimum=0.0, maximum=1.0))
    elif isinstance(node.value, str) and re.fullmatch(r"#([0-9a-fA-F]{2}){3,4}", node.value):
        channels = [float32.nearest(Decimal(byte) / 255) for byte in bytes.fromhex(node.value[1:])]
    else:
        node.expected('[r, g, b], [r, g, b, a] or, in quotes, "#rrggbb" or "#rrggbbaa"')
    return [*channels, 1.0][:4] if channels else None


def _read_text(node: Node, max_length: int) -> Value:
    text = node.string()
    if text and "\0" in text:
        node.expected("text without a NUL character")
    elif text and len(text.encode()) > max_length:
        node.expected(f'text of at most {max_length} bytes (its "maxLength")')
    return text


def _read_class(node: Node, base: str, scope: Scope) -> Value:
    name = node.choice(sorted(scope.classes), "class")
    if name and base and base not in scope.classes[name]:
        node.expected(f"{quoted(base)} or a class that extends it")
    return name


def _read_list(node: Node, type_: Type, scope: Scope) -> Value:
    assert type_.element
    items = node.items()
    if len(items) > type_.max_length:
        node.expected(f'a list of at most {type_.max_length} (its "maxLength")')
    return [read_value(item, type_.element, scope) for item in items]


def _read_struct(node: Node, type_: Type, scope: Scope, base: Value) -> Value:
    types = {member.name: member.type for member in type_.fields}
    members = dict(base) if isinstance(base, dict) else {member.name: member.default for member in type_.fields}
    for name, entry in node.entries(types).items():
        members[name] = read_value(entry, types[name], scope, members[name])
    return members

"""Types and values as a game's C++ sees them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from .. import cpp_names, float32
from ..field_types import INTEGER_LIMITS, KINDS, ClassId, Type, Value
from .escape import cpp_string
from .layout import Code, braces, designated


def qualified(cls: ClassId) -> str:
    return f"troupe::premade::{cls.name}" if cls.premade else f"::{cls.name}"


def table_struct(table: str) -> str:
    return f"::{cpp_names.capitalized(table)}"


def type_name(type_: Type, scope: str = "") -> str:
    """`scope` qualifies the enums and structs of another class."""
    if type_.optional:
        return f"std::optional<{type_name(replace(type_, optional=False), scope)}>"
    if type_.element:
        return f"troupe::List<{type_name(type_.element, scope)}, {type_.max_length}>"
    if type_.kind == "text":
        return f"troupe::Text<{type_.max_length}>"
    if type_.kind == "row":
        return f"troupe::RowName<{table_struct(type_.base)}>"
    return ("::" if type_.stem else scope) + type_.cpp_name if type_.cpp_name else KINDS[type_.kind].cpp


def parameter_type(type_: Type) -> str:
    return f"const {type_name(type_)}&" if type_.kind in ("struct", "list", "text") else type_name(type_)


def types_in(type_: Type) -> Iterator[Type]:
    """All that it is made of, each after its own parts, and then itself."""
    if type_.element:
        yield from types_in(type_.element)
    for member in type_.fields:
        yield from types_in(member.type)
    yield type_


def nested_types(type_: Type, stem: str = "") -> list[Type]:
    """The enums and structs to declare for a type. `stem` is that of a shared type's definition."""
    return [each for each in types_in(type_) if each.cpp_name and not each.part and each.stem == stem]


def headers_for(types: Iterable[Type]) -> list[str]:
    """Those of the shared types and the tables that they use."""
    return sorted({f'"{each.stem}.gen.hpp"' for type_ in types for each in types_in(type_) if each.stem})


def scalar_literal(value: bool | float | str) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return f"{float32.shortest(value)!r}F"
    if isinstance(value, str):
        return cpp_string(value)
    if value == INTEGER_LIMITS["int64"][0]:  # Its digits alone, without the sign, would overflow.
        return "INT64_MIN"
    return str(value)


def literal(value: Value, type_: Type, scope: str = "", *, in_list: bool = False) -> Code:
    """An initializer. It names its type where bare braces could also mean the optional or the list around it."""
    if value is None:
        return "std::nullopt" if type_.optional else "{}"
    bare = type_name(replace(type_, optional=False), scope)
    prefix = bare if type_.optional or (in_list and type_.kind in ("list", "struct")) else ""
    if isinstance(value, dict):
        changed = [member for member in type_.fields if repr(value[member.name]) != repr(member.default)]
        return braces(designated({m.name: literal(value[m.name], m.type, scope) for m in changed}), prefix)
    if isinstance(value, list):
        return braces([literal(item, type_.element or Type("float"), scope, in_list=True) for item in value], prefix)
    if type_.kind == "enum":
        return f"{bare}::{cpp_names.constant(str(value))}"
    return scalar_literal(value)

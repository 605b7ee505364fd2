"""The declarations of the enums and structs that fields have."""

from .. import cpp_names
from ..field_types import Field, Type
from .cpp_types import literal, type_name
from .escape import cpp_string, doc_comment
from .layout import WIDTH, Code, braces, function, lay_out, surround

IN_STRUCT = 2  # Templates indent the whole type further where it is nested.


def enum(type_: Type) -> str:
    head = f"enum class {type_.cpp_name} : std::uint8_t "
    values = [cpp_names.constant(name) for name in type_.value_names]
    line = f"{head}{{ {', '.join(values)} }};"
    if 2 + len(line) <= WIDTH:
        return line
    return lay_out(braces(values, head, ";", always_broken=True), 0)


def text_of(type_: Type, nested: bool) -> str:
    """Found by its argument's type, wherever the enum is."""
    names = braces(
        map(cpp_string, type_.value_names), f"constexpr std::array<std::string_view, {len(type_.values)}> names", ";"
    )
    head = f"{'friend ' * nested}constexpr std::string_view textOf({type_.cpp_name} value)"
    return function(head, [names, "return names.at(static_cast<std::size_t>(value));"], 0)


def member(field: Field, scope: str = "", initial: Code | None = None) -> list[str]:
    initial = initial or literal(field.default, field.type, scope)
    declaration = surround(f"{type_name(field.type, scope)} {field.name} = ", initial, ";")
    return [*doc_comment(field.doc, IN_STRUCT), lay_out(declaration, IN_STRUCT)]


def members_of(type_: Type) -> str:
    pointers = braces([f"&{type_.cpp_name}::{member.name}" for member in type_.fields], "return std::tuple", ";")
    return function(f"friend constexpr auto membersOf(const {type_.cpp_name}*)", [pointers], IN_STRUCT)

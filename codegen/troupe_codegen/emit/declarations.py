"""The declarations of the enums and structs that fields have."""

from .. import cpp_names
from ..field_types import Field, Type
from .cpp_types import literal, type_name
from .escape import doc_comment
from .layout import WIDTH, braces, function, lay_out, surround

IN_STRUCT = 2  # Templates indent the whole type further where it is nested.


def enum(type_: Type) -> str:
    head = f"enum class {type_.cpp_name} : std::uint8_t "
    values = [cpp_names.constant(name) for name in type_.value_names]
    line = f"{head}{{ {', '.join(values)} }};"
    if 2 + len(line) <= WIDTH:
        return line
    return lay_out(braces(values, head, ";", always_broken=True), 0)


def member(field: Field, scope: str = "", omission: int | None = None) -> list[str]:
    """`omission` is its position among the required props, whose defaults note that they were used."""
    type_ = type_name(field.type, scope)
    start, end = ("", ";") if omission is None else (f"omitted_.note<{type_}>({omission}, ", ");")
    declaration = surround(f"{type_} {field.name} = {start}", literal(field.default, field.type, scope), end)
    return [*doc_comment(field.doc, IN_STRUCT), lay_out(declaration, IN_STRUCT)]


def members_of(type_: Type) -> str:
    pointers = braces([f"&{type_.cpp_name}::{member.name}" for member in type_.fields], "return std::tuple", ";")
    return function(f"friend constexpr auto membersOf(const {type_.cpp_name}*)", [pointers], IN_STRUCT)

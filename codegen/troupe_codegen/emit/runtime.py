"""What the templates need to write the runtime's own headers from its descriptions."""

from dataclasses import dataclass

from ..catalogue import Command, ComponentType, Hook, Setting
from ..cpp_names import capitalized
from ..field_types import KINDS
from .cpp_types import literal, type_name
from .escape import cpp_string
from .layout import lay_out


def header_of(described: ComponentType) -> str:
    return described.file.removesuffix(".yaml") + ".gen.hpp"


def struct_of(described: ComponentType) -> str:
    return capitalized(described.name) + "Settings"


def bound(name: str, setting: Setting) -> tuple[str, str]:
    """The C++ type of a setting, and the call that binds it."""
    key = cpp_string(name)
    default = setting.implied if setting.default is None else setting.default
    if setting.form == "enum":
        enum = setting.cpp or capitalized(name)
        words = ", ".join(f"{{{cpp_string(word)}, {enum}::{word}}}" for word in setting.choices)
        return f"ChoiceSetting<{enum}>", f"bind.choice({key}, {enum}::{default}, {{{words}}})"
    if setting.form in ("layer", "layers"):
        return "LayerSetting", f"bind.layers({key})"
    if setting.form in ("text", "points"):
        return f"{capitalized(setting.form)}Setting", f"bind.{setting.form}({key})"
    type_ = type_name(setting.type)
    arguments = f"{key}, Kind::{KINDS[setting.form].runtime or setting.form}"
    if default is None:
        return f"OptionalSetting<{type_}>", f"bind.optional<{type_}>({arguments})"
    return f"Setting<{type_}>", f"bind.setting<{type_}>({arguments}, {lay_out(literal(default, setting.type), 0)})"


def parameter_types(hook: Hook) -> list[str]:
    return [parameter.rpartition(" ")[0] for parameter in hook.parameters]


@dataclass(frozen=True)
class KeyKind:
    reads_as: str  # Its name in `troupe::detail::KeyKind`.
    cpp: str
    can_be_empty: bool = False  # So an optional key needs no `std::optional`.


_WORD = KeyKind("word", "std::string", can_be_empty=True)
_MAPPING = KeyKind("mapping", "Value", can_be_empty=True)
KEY_KINDS = {
    "actor": KeyKind("actor", "ActorRef"),
    "amount": KeyKind("amount", "float"),
    "button": _WORD,
    "inputs": _MAPPING,
    "level": KeyKind("level", "std::shared_ptr<const Level>"),
    "mapping": _MAPPING,
    "message": _WORD,
    "name": KeyKind("name", "std::string", can_be_empty=True),
    "place": KeyKind("place", "Vec3"),
    "placedActor": KeyKind("placedActor", "LevelActor"),
    "rotation": KeyKind("rotation", "Quat"),
    "scale": KeyKind("scale", "Vec3"),
    "seat": KeyKind("seat", "Seat"),
    "signal": _WORD,
    "vec3": KeyKind("vec3", "Vec3"),
}


def members_of(command: Command) -> list[tuple[str, str, str]]:
    """For each key: its name, the C++ type of its member, and its `Key`."""
    members = []
    for name, kind_name in (command.required | command.optional).items():
        kind, required = KEY_KINDS[kind_name], name in command.required
        key = f"detail::Key<detail::KeyKind::{kind.reads_as}>{{{cpp_string(name)}, {str(required).lower()}}}"
        members.append((name, kind.cpp if required or kind.can_be_empty else f"std::optional<{kind.cpp}>", key))
    return members

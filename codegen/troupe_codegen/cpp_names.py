"""The C++ names that are derived from the names in a definition."""

from dataclasses import replace

from . import reserved
from .field_types import Type


def capitalized(name: str) -> str:
    return name[:1].upper() + name[1:]


def setter(field_name: str) -> str:
    return "set" + capitalized(field_name)


def constant(name: str) -> str:
    """The name of an enum value, timer, signal or event. Good words such as `default` are C++ keywords."""
    return name + "_" if name in reserved.CPP_NAMES else name


def hook_function(hook: str) -> str:
    """A part's `quests.onComplete` is `questsOnComplete`."""
    part, dot, event = hook.partition(".")
    return part + capitalized(event) if dot else hook


def reserved_table_names() -> set[str]:
    """A table is a struct whose name is capitalised, and `describe game` shows the game file."""
    return {"game", "row", "rows", *(name[:1].lower() + name[1:] for name in reserved.CLASS_NAMES)}


def unused_type_name(wanted: str, taken: set[str], suffix: str = "Type") -> str:
    while wanted in taken or wanted in reserved.CLASS_NAMES:
        wanted += suffix
    return wanted


def name_types(type_: Type, wanted: str, taken: set[str]) -> Type:
    """Gives the enums and structs in a type names that are not yet taken, and takes those."""
    if type_.stem:
        return type_
    if type_.element:
        return replace(type_, element=name_types(type_.element, wanted + "Item", taken))
    if type_.kind not in ("enum", "struct") and not type_.part:
        return type_
    name = unused_type_name(wanted, taken, "Names" if type_.part else "Type")
    taken.add(name)
    members = [replace(f, type=name_types(f.type, wanted + capitalized(f.name), taken)) for f in type_.fields]
    return replace(type_, cpp_name=name, fields=tuple(members))

"""A gameplay part in C++: its typed names, its settings, and the declarations of its hooks."""

from collections.abc import Callable

from .. import cpp_names
from ..catalogue import Hook
from ..field_types import Field, Part, PartEntry, PartSettings, Value
from ..part_catalogue import PARTS, Names, Settings
from .cpp_types import scalar_literal
from .escape import cpp_string
from .layout import Code, Group, braces, designated


def class_of(part: Part) -> str:
    return f"troupe::{cpp_names.capitalized(part.kind)}"


def includes(fields: list[Field]) -> list[str]:
    return sorted({f"<troupe/parts/{field.type.kind}.hpp>" for field in fields if field.type.part})


def names_struct(field: Field) -> list[str]:
    """The lines of the struct of the names that the part declares; none if it declares none."""
    assert field.type.part
    return _names(field.type.cpp_name, PARTS[field.type.kind].settings, field.type.part.settings, "")


def _names(struct: str, specs: Settings, settings: PartSettings, quest: str) -> list[str]:
    lines, taken = [], {struct}
    for key, spec in specs.items():
        entries = settings[key]
        if not isinstance(spec, Names) or not isinstance(entries, tuple):
            continue
        for entry in entries:
            name = cpp_string(entry.name)
            value = f"{cpp_string(quest)}, {name}" if quest else name
            lines.append(f"static constexpr troupe::{spec.cpp} {cpp_names.constant(entry.name)}{{{value}}};")
            inner = cpp_names.unused_type_name(cpp_names.capitalized(entry.name), taken)
            taken.add(inner)
            lines += _names(inner, spec.settings, entry.settings, entry.name)
    return [f"struct {struct} {{", *(f"  {line}" for line in lines), "};"] if lines else []


def hook_declaration(name: str, hook: Hook, context: str = "Context") -> str:
    parameters = ", ".join((f"troupe::{context}& ctx", *hook.parameters))
    return f"{hook.result} {cpp_names.hook_function(name)}({parameters});"


def part_type(field: Field, callback: Callable[[str], Code | None], value: Callable[[Value], Code]) -> Code:
    """The expression for its Type. `callback` gives that for one of its hooks, if the hook is listed."""
    part = field.type.part
    assert part
    spec = PARTS[part.kind]
    members = _settings(spec.settings, part.settings) | {event: callback(event) for event in spec.hooks}
    if part.kind == "damage":  # In a world, the actors keep what it would.
        members = {"capacity": "0", **members}
    settings = braces(designated(members), f"{class_of(part)}::Settings")
    return Group(f"rt::RulesOf<{class_of(part)}>::type(", (settings, value(declaration(part))), ")")


def _settings(specs: Settings, settings: PartSettings) -> dict[str, Code | None]:
    members: dict[str, Code | None] = {}
    for key, value in settings.items():
        spec = specs[key]
        if isinstance(value, tuple):
            inner = getattr(spec, "settings", {})
            members[key] = braces([_entry(entry, inner) for entry in value]) if value else None
        else:
            assert isinstance(value, (int, float))
            members[key] = scalar_literal(value)
    return members


def _entry(entry: PartEntry, specs: Settings) -> Code:
    name: Code = cpp_string(entry.name)
    if entry.renamed_from:
        name = Group("troupe::Declared(", (name, braces(map(cpp_string, entry.renamed_from))), ")")
    if not specs:
        return name
    return braces(designated({"name": name if entry.name else None} | _settings(specs, entry.settings)))


def declaration(part: Part) -> dict[str, Value]:
    """What the definition says, with its defaults, for `describe` and for telling what has changed."""
    return {"type": part.kind, **_plain(part.settings)}


def _plain(settings: PartSettings) -> dict[str, Value]:
    plain: dict[str, Value] = {}
    for key, value in settings.items():
        if not isinstance(value, tuple):
            plain[key] = value
        elif all(entry.name and entry.settings for entry in value):
            plain[key] = {entry.name: _plain(entry.settings) for entry in value}
        else:
            plain[key] = [entry.name or _plain(entry.settings) for entry in value]
    return plain

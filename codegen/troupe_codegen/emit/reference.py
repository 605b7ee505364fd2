"""The cells and lines of the class reference, for `classes.md.j2` to put in order. All are plain text."""

import json
from collections.abc import Iterable, Iterator

from ..catalogue import HOOKS
from ..field_types import Field, Type, Value, number_text
from ..model import ActorClass, Binding, Component


def facts(cls: ActorClass) -> dict[str, str]:
    """What there is to say about a class, besides its components and fields."""
    parent = cls.parent
    everything = {
        "Extends": (parent.name + (" (premade)" if parent.id.premade else "")) if parent else "",
        "Renamed from": ", ".join(cls.renamed_from),
        "Capacity": str(cls.capacity),
        "Unique": "a level can have only one" if cls.unique else "",
        "Health": number_text(cls.health) if cls.health else "",
        "Destroyed on death": "yes" if cls.destroy_on_death else "",
        "Life span": f"{number_text(cls.life_span)} s" if cls.life_span else "",
        "Volumes notice": {"shape": "its root shape", "point": "its position"}.get(cls.overlaps, ""),
        "Tags": ", ".join(cls.tags),
        "Timers": ", ".join(timer.name for timer in cls.timers),
        "Signals": ", ".join(signal.name for signal in cls.signals),
        "Events": ", ".join(event.name for event in cls.events),
        "Hooks": ", ".join(hook for hook in HOOKS if cls.implementer(hook)),
    }
    return {label: text for label, text in everything.items() if text}


def component_row(component: Component, cls: ActorClass) -> list[str]:
    settings = [
        f"{key}: {'$' + cls.columns[value.column].name if isinstance(value, Binding) else _value(value)}"
        for key, value in component.settings().items()
        if key in component.given
    ]
    return [component.name, component.type, component.attach, ", ".join(settings)]


def field_rows(cls: ActorClass, section: str) -> list[list[str]]:
    return [row for column in cls.section(section) for row in _rows(column.field, column.name, column.field.default)]


def _rows(field: Field, path: str, default: Value) -> Iterator[list[str]]:
    """A row for the field, and one for each member of a struct in it."""
    if field.type.part:
        yield [path, f"a {field.type.kind} part", "", field.doc]
        return
    shown = "required" if field.required else "" if isinstance(default, dict) else _value(default)
    yield [path, _type(field.type) + (f", in {field.unit}" if field.unit else ""), shown, field.doc]
    inner = field.type
    while inner.element:
        inner, path = inner.element, path + "[]"
    for member in inner.fields:
        value = default[member.name] if isinstance(default, dict) else member.default
        yield from _rows(member, f"{path}.{member.name}", value)


def _type(type_: Type) -> str:
    details = [
        f"of {type_.base}" if type_.base else "",
        "of an item" if type_.is_item else "",
        f"of up to {type_.max_length} {_type(type_.element)}" if type_.element else "",
        f"of up to {type_.max_length} bytes" if type_.kind == "text" else "",
        f"({', '.join(type_.value_names)})" if type_.values else "",
        f"({type_.range_text()})" if type_.range_text() else "",
    ]
    return _words(["optional" if type_.optional else "", type_.kind, *details])


def _words(words: Iterable[str]) -> str:
    return " ".join(word for word in words if word)


def _value(value: Value) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_value(member)}" for key, member in value.items()) + "}"
    if isinstance(value, str) and value.isidentifier():
        return value
    return number_text(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)

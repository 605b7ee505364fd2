"""Reads one setting of a component: a constant, or `$prop`."""

from dataclasses import replace

from ..catalogue import LAYERS, Setting
from ..faults import quoted, suggestion
from ..field_types import UNKNOWN, Type, Value
from ..model import ActorClass, Binding
from ..read.node import Node
from .names import read_words
from .scope import Scope
from .values import clamped, read_number, read_value


def read_setting(node: Node, setting: Setting, cls: ActorClass) -> Value | Binding:
    """The setting, or None after a fault."""
    if setting.choices == LAYERS:
        setting = replace(setting, choices=LAYERS + cls.layers)
    if isinstance(node.value, str) and node.value.startswith("$"):
        return _bind(node, node.value[1:], setting, cls)
    if setting.choices and setting.type.element:
        return [*read_words(node.items(), lambda item: item.choice(setting.choices, "value"))]
    if setting.choices:
        return node.choice(setting.choices, f"{node.label} value")
    if setting.uniform and node.number is not None:
        return [read_number(node, setting.type)] * 3
    return read_value(node, setting.type, Scope())


def _bind(node: Node, prop: str, setting: Setting, cls: ActorClass) -> Binding | None:
    """Binds the setting to a prop, which takes on the setting's range."""
    if not setting.bindable:
        node.place.report(f"{node.label} must be a constant, and cannot read a prop")
        return None
    index = cls.visible_columns().get(prop)
    if index is None:
        props = [column.name for column in cls.section("props")]
        node.place.report(f"{cls.name} has no prop {quoted(prop)}{suggestion(prop, props)}")
        return None
    column = cls.columns[index]
    field = column.field
    if column.section == "cosmetic":
        node.place.report(f'{node.label} cannot read a cosmetic field; move {quoted(prop)} to "props" or "state"')
    elif field.type.kind == "text" and field.type.max_length > setting.type.max_length > 0:
        node.place.report(
            f'{node.label} needs {quoted(prop)} to have a "maxLength" of at most {setting.type.max_length}'
        )
    elif not _fits(
        replace(field.type, optional=False) if setting.optional else field.type, setting.type, setting.choices
    ):
        node.place.report(f"{node.label} needs {quoted(prop)} to be {_wanted(setting)}, not {_found(field.type)}")
    else:
        type_ = field.type.narrowed_to(setting.type)
        default = clamped(field.default, type_)
        if default != field.default:
            field.place.report(f"the default of {quoted(prop)} must be {type_.range_text()}, as {node.label} reads it")
        cls.columns[index] = replace(column, field=replace(field, type=type_, default=default))
    return Binding(index)


def _fits(prop: Type, wanted: Type, choices: tuple[str, ...]) -> bool:
    if prop.kind == UNKNOWN:
        return True
    if prop.optional:
        return False
    if prop.element and wanted.element:
        return _fits(prop.element, wanted.element, choices)
    if choices and not wanted.element:
        return prop.kind == "enum" and set(prop.value_names) <= set(choices)
    return prop.kind == wanted.kind


def _wanted(setting: Setting) -> str:
    if not setting.choices:
        return f"of type {setting.type.kind}"
    return f"{'a list of ' if setting.type.element else ''}an enum with values among {', '.join(setting.choices)}"


def _found(type_: Type) -> str:
    detail = _found(type_.element) if type_.element else ", ".join(type_.value_names)
    return ("optional " if type_.optional else "") + type_.kind + (f" of {detail}" if detail else "")

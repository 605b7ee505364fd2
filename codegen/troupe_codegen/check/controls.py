"""Reads the game file's `controls`, and adds the usual ones for what it leaves out."""

from dataclasses import dataclass, field

from ..catalogue import AXIS_WAYS, KEYS, PLANE_WAYS, USUAL_KEYS
from ..faults import quoted, suggestion
from ..field_types import UNKNOWN, Field, Value
from ..model import Rules
from ..read.node import Node
from .scope import Scope
from .values import clamped, read_value


@dataclass
class Control:
    """As viewer/src/data/setting.ts has it."""

    name: str
    does: str
    keys: list[list[str]]
    more: dict[str, Value] = field(default_factory=dict)

    def value(self) -> Value:
        return {"name": self.name, "does": self.does, "keys": [[*keys] for keys in self.keys], **self.more}


def read_controls(node: Node | None, rules: Rules, scope: Scope) -> list[Value]:
    inputs = {each.name: each for each in rules.input}
    messages = {each.name: each for each in rules.messages}
    given = node.entries() if node else {}
    own: list[Control] = []
    for name, entry in given.items():
        if name == "move":
            own.append(Control(name, "plane", _read_ways(entry, PLANE_WAYS)))
        elif name in USUAL_KEYS:
            own.append(Control(name, "hold", [_read_keys(entry)]))
        elif name in inputs:
            own.append(_read_input(entry, inputs[name]))
        elif name in messages:
            own.extend(_read_sendings(entry, messages[name], scope))
        else:
            known = [*USUAL_KEYS, *inputs, *messages]
            entry.key_place.report(f"there is no input or message {quoted(name)}{suggestion(name, known)}")
    return [control.value() for control in _with_usual(own, rules)]


def _with_usual(own: list[Control], rules: Rules) -> list[Control]:
    """A key that the game uses no longer does what it usually does."""
    named = {control.name for control in own}
    taken = {key for control in own for keys in control.keys for key in keys} - {"Touch"}
    usual = [
        Control(
            name, "plane" if name == "move" else "hold", [[key for key in keys if key not in taken] for keys in ways]
        )
        for name, ways in USUAL_KEYS.items()
        if name not in named
    ]
    buttons = [each.name for each in rules.input if each.type.kind == "button" and each.name not in named]
    free_digits = [digit for digit in "123456789" if digit not in taken]
    numbered = [Control(name, "hold", [[*free_digits[i : i + 1], "Touch"]]) for i, name in enumerate(buttons)]
    return [*usual, *own, *numbered]


def _read_input(node: Node, input_: Field) -> Control:
    name, type_ = input_.name, input_.type
    if type_.kind in ("button", UNKNOWN):
        return Control(name, "hold", [_read_keys(node)])
    if type_.kind in ("bool", "enum"):
        values: list[Value] = [False, True] if type_.kind == "bool" else [*type_.value_names]
        first = values.index(input_.default) if input_.default in values else 0
        return Control(name, "cycle", [_read_keys(node)], {"values": values[first:] + values[:first]})
    if type_.kind in ("int", "float"):
        ends = [clamped(end, type_) for end in (-1, 0, 1)]
        return Control(name, "axis", _read_ways(node, AXIS_WAYS), {"values": ends})
    if type_.kind == "vec2" and node.value != "look":
        return Control(name, "plane", _read_ways(node, PLANE_WAYS))
    if node.value != "look":
        node.expected("look")
    return Control(name, "look", [], {"form": type_.kind})


def _read_sendings(node: Node, message: Field, scope: Scope) -> list[Control]:
    """Its keys, or a list with a mapping for each way to fill it in."""
    items = node.items() if isinstance(node.value, list) else []
    if not any(isinstance(item.value, dict) for item in items):
        return [Control(message.name, "send", [_read_keys(node)])]
    controls = []
    for item in items:
        entries = item.entries(("keys", "data", "label"))
        if "keys" not in entries:
            item.place.report(f'each way to send {quoted(message.name)} needs "keys"')
            continue
        more: dict[str, Value] = {}
        if "data" in entries:
            more["data"] = read_value(entries["data"], message.type, scope)
        if "label" in entries:
            more["label"] = entries["label"].string()
        controls.append(Control(message.name, "send", [_read_keys(entries["keys"])], more))
    return controls


def _read_ways(node: Node, ways: tuple[str, ...]) -> list[list[str]]:
    if not isinstance(node.value, dict):
        node.expected(f"a mapping with the keys for {', '.join(ways)}")
        return []
    entries = node.entries(ways)
    return [_read_keys(entries[way]) if way in entries else [] for way in ways]


def _read_keys(node: Node) -> list[str]:
    """One key, or a list of them. A digit needs no quotes."""
    items = node.items() if isinstance(node.value, list) else [node]
    keys = (item.text if item.text in KEYS else item.choice(KEYS, "key") for item in items)
    return [key for key in keys if key]

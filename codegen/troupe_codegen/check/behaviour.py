"""A class's hooks and methods, and the keys that go with hooks: `timers`, `signals`, `events` and `localWrites`."""

import re
from collections.abc import Collection
from dataclasses import replace

from .. import cpp_names, reserved
from ..catalogue import HOOKS, WRITABLE_BUILT_INS
from ..faults import quoted
from ..field_types import Named
from ..model import ActorClass
from ..read.node import Node
from .names import check_constants, check_identifier, read_constants, read_words

NEEDED_HOOKS = {"timers": "onTimer", "signals": "onSignal", "localWrites": "tickLocal"}
_METHOD = re.compile(r"[\w:<>,&*\[\] ]+?[ &*](\w+)\([^;#/\\\n]*\)( const)?;?")


def read_behaviour(cls: ActorClass, entries: dict[str, Node]) -> None:
    if node := entries.get("hooks"):
        cls.own_hooks = read_hooks(node, [*HOOKS, *cls.part_hooks()], cls.visible_columns())
    for key, hook in NEEDED_HOOKS.items():
        if key in entries and entries[key].value and not cls.implementer(hook):
            entries[key].key_place.report(f'{quoted(key)} needs the hook {hook}; add it to "hooks"')
    cls.timers = _extended(cls.timers, entries.get("timers"), "timer")
    cls.signals = _extended(cls.signals, entries.get("signals"), "signal", reserved.SIGNALS)
    cls.events = _extended(cls.events, entries.get("events"), "event", reserved.EVENTS)
    emitted = {event: c.place or cls.place for c in cls.components for event in c.spec.events}
    cls.events = cls.events + [Named(*pair) for pair in emitted.items() if Named(*pair) not in cls.events]
    _read_local_writes(cls, entries.get("localWrites"))
    if node := entries.get("methods"):
        cls.methods = list(read_words(node.items(), lambda item: _read_method(item, cls)))


def _read_method(node: Node, cls: ActorClass) -> str | None:
    if not isinstance(node.value, str) or not (found := _METHOD.fullmatch(node.value)):
        node.expected('the C++ declaration of one function, such as "void reload(Context& ctx)"')
        return None
    fields = cls.visible_columns()
    check_identifier(found[1], node.place, "method", reserved.FIELD_NAMES | {"setProps"})
    if found[1] in fields or found[1] in map(cpp_names.setter, fields):
        node.place.report(f"{quoted(found[1])} is also the getter or the setter of a field; rename it")
    return node.value.removesuffix(";")


def read_hooks(node: Node, known: list[str], taken: Collection[str]) -> list[str]:
    """Those that are listed, in the order of `known`. `taken` are the names of the functions beside them."""
    listed = read_words(node.items(), lambda item: item.choice(known, "hook"))
    for hook, place in listed.items():
        if "." in hook and (function := cpp_names.hook_function(hook)) in taken:
            place.report(f"the hook {hook} is the function {quoted(function)}, but that name is taken")
    return [hook for hook in known if hook in listed]


def check_hook_file(cls: ActorClass, entries: dict[str, Node]) -> None:
    if cls.own_hooks and not cls.hook_file:
        entries["hooks"].key_place.report(
            f"there is no {quoted(cls.file.stem + '.cpp')} beside this file to define {', '.join(cls.own_hooks)}"
        )


def _extended(inherited: list[Named], node: Node | None, what: str, forbidden: Collection[str] = ()) -> list[Named]:
    """Repeating an inherited name is no fault, so that a parent can gain one without breaking its subclasses."""
    if not node:
        return inherited
    merged = {named.name: named for named in inherited}
    for named in read_constants(node, what, forbidden, renamable=what == "timer"):
        earlier = merged.get(named.name, named).renamed_from
        merged[named.name] = replace(named, renamed_from=tuple(dict.fromkeys(earlier + named.renamed_from)))
    check_constants(list(merged.values()), what)
    return list(merged.values())


def _read_local_writes(cls: ActorClass, node: Node | None) -> None:
    fields = {name: i for name, i in cls.visible_columns().items() if cls.columns[i].is_local}
    targets: dict[str, str | int] = {**{name: name for name in WRITABLE_BUILT_INS}, **fields}
    own = read_words(node.items() if node else [], lambda item: item.choice(targets, "writable field"))
    places = dict.fromkeys(cls.local_writes, cls.place) | {targets[name]: place for name, place in own.items()}
    cls.local_writes = []
    for target, place in places.items():
        if obstacle := _obstacle(cls, target):
            name = target if isinstance(target, str) else cls.columns[target].name
            place.report(f'{quoted(name)} cannot be in the "localWrites" of {cls.name}: {obstacle}')
        else:
            cls.local_writes.append(target)


def _obstacle(cls: ActorClass, target: str | int) -> str | None:
    """Why tickLocal may not write a built-in or a column."""
    for component in cls.components:
        if target in ("position", "rotation") and component.body in ("fixed", "dynamic"):
            return f'{quoted(component.name)} is a {component.body} body; make it "kinematic", or use tick'
        if target in ("position", "rotation") and component.body == "character":
            return f"{quoted(component.name)} is a character; steer it in tick"
        if (component.spec.shape or component.body) and target in component.bindings().values():
            return f"the shape {quoted(component.name)} reads it; set it in tick"
    return None

"""Adds a class's `components` to those that it inherits, and checks that they form one tree."""

from dataclasses import replace

from ..catalogue import COMPONENTS, GROUPS
from ..faults import Place, quoted, suggestion
from ..field_types import UNKNOWN
from ..model import ActorClass, Component
from ..read.node import Node
from .names import check_identifier, check_renames, read_renamed_from, read_word
from .settings import read_setting

IMPLICIT_ROOT = Component("root", "scene")
FAULTY_ATTACH = "?"
COMMON_KEYS = ("type", "attach", "renamedFrom")


def read_components(cls: ActorClass, node: Node | None) -> None:
    declared = node.entries() if node else {}
    if not node or not declared:
        cls.components = cls.components or [IMPLICIT_ROOT]
        return
    components = {component.name: component for component in cls.components}
    if not cls.components or cls.components[0] == IMPLICIT_ROOT:
        components = _with_implicit_root(components, declared)
    for name, entry in declared.items():
        components[name] = _read_component(name, entry, components.get(name), cls)
    _check_root(components, node.key_place)
    for name, entry in declared.items():
        if attach := _own_key(entry, "attach"):
            _check_attachment(components[name], components, attach.place)
    check_renames(components.values(), "component")
    _check_movement(components)
    _check_single(components, node.key_place)
    _check_wheels(components)
    _check_steering(components)
    cls.components = sorted(_parents_first(components), key=lambda component: not component.spec.spatial)


def _with_implicit_root(inherited: dict[str, Component], declared: dict[str, Node]) -> dict[str, Component]:
    """The inherited components, with the implicit root unless the class brings its own."""
    spatial = [entry for name, entry in declared.items() if _is_spatial(entry, inherited.get(name))]
    others = {name: component for name, component in inherited.items() if component != IMPLICIT_ROOT}
    keeps_root = not spatial or (inherited and all(_own_key(entry, "attach") for entry in spatial))
    return {IMPLICIT_ROOT.name: IMPLICIT_ROOT, **others} if keeps_root else others


def _is_spatial(node: Node, inherited: Component | None) -> bool:
    type_node = _own_key(node, "type")
    if type_node and isinstance(type_node.value, str):
        return Component("", type_node.value).spec.spatial
    return not inherited or inherited.spec.spatial


def _own_key(node: Node, key: str) -> Node | None:
    return node.value.get(key) if isinstance(node.value, dict) else None


def _read_component(name: str, node: Node, inherited: Component | None, cls: ActorClass) -> Component:
    check_identifier(name, node.key_place, "component")
    component = replace(inherited or Component(name, UNKNOWN), type=_read_type(node, inherited), place=node.key_place)
    if attach := _own_key(node, "attach"):
        component = replace(component, attach=read_word(attach.called('"attach"')) or FAULTY_ATTACH)
    if component.type == UNKNOWN:
        return component

    entries = node.called(f"a {component.type}").entries((*COMMON_KEYS, *component.spec.settings))
    if "attach" in entries and (not component.spec.spatial or component.body == "character"):
        why = "is always the root" if component.spec.spatial else "is not spatial"
        entries["attach"].key_place.report(f'a {component.type} {why}, and takes no "attach"')
    own = {key: entry for key, entry in entries.items() if key not in COMMON_KEYS}
    given = dict(component.given)
    if "yaw" in own or "rotation" in own:
        given = {key: value for key, value in given.items() if key not in ("yaw", "rotation")}
    given |= {key: read_setting(entry, component.spec.settings[key], cls) for key, entry in own.items()}
    renamed_from = tuple(dict.fromkeys(component.renamed_from + read_renamed_from(entries)))
    component = replace(component, given=given, renamed_from=renamed_from)
    _check_settings(component, own, node)
    return component


def _read_type(node: Node, inherited: Component | None) -> str:
    type_node = _own_key(node, "type")
    if not type_node:
        if not inherited:
            node.place.report(f'the component {node.label} needs a "type", as in {{type: box}}')
        return inherited.type if inherited else UNKNOWN
    type_ = type_node.called('"type"').choice(COMPONENTS, "component type")
    if type_ and inherited and inherited.type not in (type_, UNKNOWN):
        type_node.place.report(f"{node.label} is inherited as a {inherited.type}, and cannot become a {type_}")
    return type_ or UNKNOWN


def _check_settings(component: Component, own: dict[str, Node], node: Node) -> None:
    """Only the class's own settings can be out of place: it has no way to remove those that it inherits."""
    collision_is_faulty = component.given.get("collision", "none") is None
    for key, entry in own.items():
        if key in GROUPS["placement"].own and not component.attach:
            entry.key_place.report(f'the root is the actor\'s transform, and takes no {quoted(key)}; add "attach"')
        if not component.applies(key) and not collision_is_faulty:
            entry.key_place.report(f'{quoted(key)} applies only to a shape with "collision: block"')
    if "yaw" in own and "rotation" in own:
        own["rotation"].key_place.report('give "yaw" or "rotation", not both')
    if component.attach and component.settings().get("body") == "dynamic":
        own.get("body", node).place.report(f"{node.label} is attached, and only the root can be a dynamic body")


def _check_root(components: dict[str, Component], place: Place) -> None:
    roots = [component for component in components.values() if component.spec.spatial and not component.attach]
    if not roots:
        place.report('there is no root; exactly one component must have no "attach"')
    for extra in roots[1:]:
        (extra.place or place).report(
            f'{quoted(extra.name)} is a second root beside {quoted(roots[0].name)}; add "attach: {roots[0].name}"'
        )


def _check_single(components: dict[str, Component], place: Place) -> None:
    first: dict[str, Component] = {}
    for each in components.values():
        if each.spec.single and first.setdefault(each.type, each) is not each:
            (each.place or place).report(f"{quoted(each.name)} is a second {each.type}; a class can have one")


def _check_movement(components: dict[str, Component]) -> None:
    """Two things must not decide where one actor is."""
    movers: dict[str, Component] = {}
    for mover in components.values():
        if not mover.spec.moves or not mover.place:
            continue
        if (first := movers.setdefault(mover.spec.moves, mover)) is not mover:
            mover.place.report(f"{quoted(mover.name)} and {quoted(first.name)} would both set the {mover.spec.moves}")
        for body in components.values():
            if body.body in ("dynamic", "character") or (body.body == "fixed" and not mover.spec.moves_fixed_bodies):
                mover.place.report(f"a {mover.type} cannot move {quoted(body.name)}, which is a {body.body} body")


def _check_steering(components: dict[str, Component]) -> None:
    is_character = any(each.body == "character" for each in components.values())
    for each in components.values():
        if each.place and each.spec.steers and not is_character:
            each.place.report(f"a {each.type} needs a root of the type characterBody")


def _check_wheels(components: dict[str, Component]) -> None:
    for each in components.values():
        *_, root = above = [components[name] for name in _chain(each, components)]
        if each.place and each.spec.rolls and root.body != "dynamic":
            each.place.report(f'a {each.type} must be attached to a root with "collision: block" and "body: dynamic"')
        wheel = next((parent for parent in above[1:] if parent.spec.rolls), None)
        if each.place and wheel and (each.spec.shape or each.may_block or each.spec.rolls):
            each.place.report(
                f"{quoted(each.name)} is attached to {quoted(wheel.name)}, and a shape cannot spin with a {wheel.type}"
            )


def _check_attachment(component: Component, components: dict[str, Component], place: Place) -> None:
    chain = _chain(component, components)
    if component.attach not in components and component.attach != FAULTY_ATTACH:
        others = [name for name in components if name != component.name]
        place.report(f"unknown component {quoted(component.attach)}{suggestion(component.attach, others)}")
    elif component.attach in components and not components[component.attach].spec.spatial:
        place.report(f"{quoted(component.attach)} is not spatial, so nothing can be attached to it")
    elif components[chain[-1]].attach == component.name:
        place.report(f'"attach" forms a cycle: {" -> ".join([*chain, component.name])}')


def _chain(component: Component, components: dict[str, Component]) -> list[str]:
    """The component's name and those above it, up to the root or to where they would repeat."""
    chain = {component.name: None}
    while component.attach in components and component.attach not in chain:
        component = components[component.attach]
        chain[component.name] = None
    return list(chain)


def _parents_first(components: dict[str, Component]) -> list[Component]:
    names = (name for component in components.values() for name in reversed(_chain(component, components)))
    return [components[name] for name in dict.fromkeys(names)]

"""Each mistake in one definition gives one message, at the mistake."""

import pytest

from project import Project

# `^` marks where the fault is.
CLASS_KEYS = [
    ("^helth: 3", 'did you mean "health"?'),
    ("health: ^0", "more than 0"),
    ("capacity: ^2000001", "at most 2000000"),
    ("lifeSpan: ^-1", "at least 0"),
    ("overlaps: ^yes", "true, false or point"),
    ("unique: ^1", "true or false"),
    ("state: {a: {type: int, ^required: true}}", "only a prop"),
    ("tags: [a, ^a]", "twice"),
    ('tags: [^"a\\nb"]', "control characters"),
    ("extends: ^Crate", "cycle"),
    ("extends: ^Nobody", "unknown class"),
    ("hooks: [^onDeth]", 'did you mean "onDeath"?'),
    ("^timers: [fuse]", "onTimer"),
    ("^signals: [open]", "onSignal"),
    ("^localWrites: [position]", "tickLocal"),
    ("events: [^death]", "reserved"),
    ("{hooks: [onSignal], signals: [^destroy]}", "reserved"),
    ("{hooks: [tickLocal], localWrites: [^scale]}", '"scale"'),
]

FIELDS = [
    ("^position: 1", "reserved"),
    ("^class: 1", "reserved"),
    ("^errno: 1", "reserved"),
    ("^onInteract: 1", "reserved"),
    ("^Big: 1", "lower-case"),
    ("x: 1, ^setX: 1", "setter"),
    ("^setProps: 1", "setter"),
    ("a: ^[1, 2]", 'needs a "type"'),
    ("a: ^3000000000", "at most 2147483647"),
    ("a: ^1e39", "32-bit float"),
    ("a: ^.nan", "finite"),
    ("a: ^1e99999999999999999999", "finite"),
    ("a: {type: ^flaot, default: 1}", 'did you mean "float"?'),
    ("a: {type: int, default: ^1.5}", "whole number"),
    ("a: {type: int, default: ^true}", "whole number"),
    ("a: {type: int, default: ^null}", "whole number"),
    ("^a: {type: int, min: 1}", 'needs a "default"'),
    ("a: {type: int, min: 1, max: ^0, default: 1}", '"min"'),
    ("a: {type: vec2, max: 1, default: [0, ^2]}", "at most 1"),
    ("a: {type: int, required: ^1}", "true or false"),
    ("a: {type: int, unit: ^[m]}", "unit"),
    ("a: {type: struct, fields: {b: {type: int, ^required: true}}}", "only a prop"),
    ("a: {type: bool, ^min: 0}", "does not apply"),
    ("a: {type: text, maxLength: 3, default: ^éé}", "3 bytes"),
    ("a: {type: quat, default: ^[0, 0, 0, 0]}", "length 1"),
    ("a: {type: color, default: [0, ^255, 0]}", "at most 1"),
    ("a: ^{type: enum, values: []}", '"values"'),
    ("a: {type: enum, values: [calm], default: ^clam}", 'did you mean "calm"?'),
    ("a: {type: enum, values: [new, ^new_]}", "same C++ name"),
    ("a: {type: enum, values: ^[" + ", ".join(f"v{n}" for n in range(257)) + "]}", "256"),
    ("a: {type: actor, default: ^hero}", "null"),
    ("a: {type: actor, of: ^Crat}", 'did you mean "Crate"?'),
    ("a: {type: list, of: int, maxLength: 1, default: ^[1, 2]}", "at most 1"),
    ("^a: {type: list, of: {type: list, of: quat, maxLength: 64}, maxLength: 64}", "65536"),
    ("a: {type: struct, fields: {count: 1}, default: {^cuont: 2}}", 'did you mean "count"?'),
    ("a: 1, ^b: {type: int, renamedFrom: a}", "already means"),
]

CHASSIS = "root: {type: box, collision: block, body: dynamic}"
COMPONENTS = [
    ("root: {type: ^lamp}", "unknown component type"),
    ("root: ^{radius: 1}", 'needs a "type"'),
    ("root: {type: box, ^radius: 1}", "has no key"),
    ("root: {type: box, ^yaw: 1}", "root"),
    ("root: {type: box, collision: overlap, ^mass: 1}", "collision: block"),
    ("root: {type: box, collision: ^blok, mass: 1}", 'did you mean "block"?'),
    ("root: {type: box, mask: [pawn, ^ghost]}", "default, pawn, projectile"),
    ("root: {type: sphere, radius: ^0}", "at least 0.001"),
    ("root: {type: sphere, radius: ^$sise}", 'did you mean "size"?'),
    ("root: {type: sphere, radius: ^$count}", "of type float, not int"),
    ("root: {type: sphere, radius: ^$maybe}", "not optional float"),
    ("root: {type: sphere, radius: ^$glow}", "cosmetic"),
    ("a: {type: interactable}, ^b: {type: interactable}", "second interactable"),
    ("use: {type: interactable, facingDegrees: ^361}", "at most 360"),
    ("use: {type: interactable, prompt: ^$story}", '"maxLength" of at most 256'),
    ("root: {type: box, collision: ^$mode}", "none, overlap, block"),
    ("root: {type: box, collision: block, body: ^$mode}", "constant"),
    ("root: {type: box}, ^other: {type: box}", "second root"),
    ("root: {type: box}, a: {type: box, attach: ^rot}", 'did you mean "root"?'),
    ("root: {type: box}, a: {type: box, attach: ^a}", "cycle"),
    ("root: {type: box}, a: {type: box, attach: root, yaw: 1, ^rotation: [0, 0, 0, 1]}", "not both"),
    ("root: {type: box}, a: {type: box, attach: root, collision: block, body: ^dynamic}", "only the root"),
    ("root: {type: box}, ^a: {type: wheel, attach: root}", "body: dynamic"),
    (f"{CHASSIS}, a: {{type: wheel, attach: root}}, ^b: {{type: box, attach: a}}", "cannot spin"),
    ("root: {type: joint, breakForce: $maybe, motorForce: ^$maybe}", "not optional float"),
]
BINDABLE = (
    "props: {size: 1.0, count: 1, maybe: {type: float, optional: true}, mode: {type: enum, values: [solid]}, "
    "story: {type: text, maxLength: 257}}"
)


def expect_one_fault(project: Project, marked: str, words: str) -> None:
    marked = "{actor: Crate, " + (marked[1:-1] if marked.startswith("{") else marked) + "}"
    (project.defs / "crate.yaml").write_text(marked.replace("^", ""), encoding="utf-8")
    (project.defs / "crate.cpp").touch()
    fault = project.fault()
    assert fault.startswith(f"crate.yaml:1:{marked.index('^') + 1}: error: ")
    assert words in fault


@pytest.mark.parametrize(("marked", "words"), CLASS_KEYS)
def test_a_faulty_class_key(project: Project, marked: str, words: str) -> None:
    expect_one_fault(project, marked, words)


@pytest.mark.parametrize(("marked", "words"), FIELDS, ids=[marked[:50] for marked, _ in FIELDS])
def test_a_faulty_field(project: Project, marked: str, words: str) -> None:
    expect_one_fault(project, f"props: {{{marked}}}", words)


@pytest.mark.parametrize(("marked", "words"), COMPONENTS)
def test_a_faulty_component(project: Project, marked: str, words: str) -> None:
    expect_one_fault(project, f"components: {{{marked}}}, {BINDABLE}, cosmetic: {{glow: 1.0}}", words)


def test_a_bound_prop_needs_a_default_within_the_range_of_its_setting(project: Project) -> None:
    expect_one_fault(project, "components: {root: {type: sphere, radius: $r}}, props: {^r: 0.0}", "at least 0.001")


@pytest.mark.parametrize("name", ["crate", "Big_Crate", "Actor", "Props", "EOF"])
def test_a_class_name_is_pascal_case_and_not_reserved(project: Project, name: str) -> None:
    (project.defs / "a.yaml").write_text(f"actor: {name}")
    assert project.fault().startswith(f'a.yaml:1:8: error: the class name "{name}"')


def test_a_duplicate_class_names_both_files(project: Project) -> None:
    project.define("crate")
    (project.defs / "other.yaml").write_text("actor: Crate")
    assert project.fault() == 'other.yaml:1:8: error: duplicate class "Crate"; the first is at crate.yaml:1:8'


def test_hooks_without_a_hook_file_are_named(project: Project) -> None:
    project.define("crate", "hooks: [tick, onDeath]")
    (project.defs / "crate.cpp").unlink()
    assert '"crate.cpp" beside this file to define tick, onDeath' in project.fault()


def test_every_fault_of_every_file_comes_at_once_in_order(project: Project) -> None:
    project.define("b", "helth: 1\nprops: {id: 1}\ncapacity: many")
    project.define("a", "tags: 1")
    assert [fault.split(": ")[0] for fault in project.faults()] == [
        "a.yaml:2:7",
        "b.yaml:2:1",
        "b.yaml:3:9",
        "b.yaml:4:11",
    ]

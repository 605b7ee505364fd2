"""What a subclass may change, and how a game shadows premade names."""

import pytest

from project import Project

BASE = """
components:
  root: {type: sphere, collision: block, body: kinematic, mass: 2}
  look: {type: mesh, attach: root, yaw: 90, visible: $lit}
props:
  lit: true
  speed: {type: float, default: 1, min: 0}
  mood: {type: enum, values: [calm, angry]}
  hurt: {type: struct, fields: {type: fire, amount: 1}, default: {amount: 2}}
tags: [solid]
health: 5
hooks: [tickLocal]
localWrites: [position, lit]
"""


@pytest.mark.parametrize("premade", [False, True])
@pytest.mark.parametrize(
    ("override", "member"),
    [
        ("speed: 3", "float speed = 3.0F;"),
        ("speed: {type: float, default: 3}", "float speed = 3.0F;"),
        ("speed: {doc: Fast.}", "/// Fast. float speed = 1.0F;"),
        ("mood: angry", "Base::Mood::angry;"),
        ("mood: {type: enum, values: [calm, angry], default: angry}", "Base::Mood::angry;"),
        ("hurt: {type: ice}", 'hurt = {.type = "ice", .amount = 2};'),
        ("hurt: {type: struct, default: {amount: 3}}", "hurt = {.amount = 3};"),
    ],
)
def test_a_default_is_overridden_in_its_column(project: Project, premade: bool, override: str, member: str) -> None:
    project.define("base", BASE, premade=premade)
    project.define("child", f"extends: Base\nprops: {{{override}}}")
    header = project.header("child")
    assert member in header
    assert "fieldColumn" not in header


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("props: {speed: -1}", "at least 0"),
        ("props: {speed: {min: 2}}", 'needs a "default"'),
        ("props: {speed: {type: int}}", "cannot change"),
        ("props: {mood: {type: enum, values: [calm]}}", "cannot change"),
        ("state: {speed: 1}", "cannot move"),
        ("components: {root: {type: box}}", "cannot become a box"),
        ("components: {other: {type: box}}", "second root"),
        ("components: {root: {body: dynamic}}", "localWrites"),
        ("components: {root: {enabled: $lit}}", "localWrites"),
    ],
)
def test_a_subclass_keeps_the_rules_of_its_parent(project: Project, change: str, words: str) -> None:
    project.define("base", BASE)
    project.define("child", f"extends: Base\n{change}")
    fault = project.fault()
    assert fault.startswith("child.yaml:")
    assert words in fault


def test_a_subclass_is_flat_and_leaves_its_parent_unchanged(project: Project) -> None:
    project.define("base", BASE)
    alone = project.source("base")
    project.define("child", "extends: Base\nprops: {extra: 1, speed: 2}\ntags: [shiny, solid]")
    assert "extra = troupe::detail::fieldColumn(4);" in project.header("child")
    assert '.tags = {"solid", "shiny"}, .health = 5.0F});' in project.source("child")
    assert project.source("base") == alone


def test_single_settings_are_overridden(project: Project) -> None:
    project.define("base", BASE)
    project.define("child", "extends: Base\ncomponents: {root: {collision: overlap}, look: {rotation: [0, 1, 0, 0]}}")
    source = project.source("child")
    assert '"overlap"' in source
    assert '"rotation"' in source
    assert '"mass"' not in source
    assert '"yaw"' not in source


def test_an_implicit_root_is_kept_or_replaced(project: Project) -> None:
    project.define("base")
    project.define("kept", "extends: Base\ncomponents: {look: {type: mesh, attach: root}}")
    project.define("replaced", "extends: Base\ncomponents: {body: {type: box}}")
    assert '.components = {Super::classInfo().definition().components[0], {.name = "look"' in project.source("kept")
    assert '"scene"' not in project.source("replaced")


def test_local_writes_accumulate_and_local_converts_to_the_parents(project: Project) -> None:
    project.define("base", BASE)
    project.define("child", "extends: Base\nstate: {age: 0}\nhooks: [tickLocal]\nlocalWrites: [age]")
    header = project.header("child")
    assert "id; troupe::Vec3& position;" in header
    assert "Super::Local() const {return {id, position, rotation, scale, velocity, lit, speed, mood, hurt};}" in header


@pytest.mark.parametrize("declaration", ["props: {lit: 3}", "props: {lit: {type: text}}", "state: {lit: true}"])
def test_a_field_of_another_type_or_section_shadows_a_premade_one(project: Project, declaration: str) -> None:
    project.define("base", BASE, premade=True)
    project.define("child", f"extends: Base\n{declaration}")
    source = project.source("child")
    assert (
        '{{.name = "Base.lit", .type = rt::Type(rt::Kind::boolean), .initial = true, .section = rt::Section::state}'
        in source
    )
    assert '.bindings = {{"visible", "Base.lit"}}' in source
    assert "lit = troupe::detail::fieldColumn(4);" in project.header("child")


def test_a_class_shadows_the_premade_one_and_may_extend_it(project: Project) -> None:
    project.define("door", premade=True)
    project.define("door", "extends: Door")
    project.define("gate", "extends: Door")
    assert "#include <troupe/premade/door.gen.hpp> class Door : public troupe::premade::Door" in project.header("door")
    assert '#include "door.gen.hpp" class Gate : public Door' in project.header("gate")


def test_a_class_default_must_extend_the_base(project: Project) -> None:
    project.define("base")
    project.define("child", "extends: Base\nprops: {a: {type: class, of: Base, default: Child}}")
    project.define("other", "props: {a: {type: class, of: Base, default: Other}}")
    assert project.fault().startswith("other.yaml:")

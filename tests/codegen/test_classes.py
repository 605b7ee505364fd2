"""The C++ of a class without a parent."""

import pytest

from project import Project


@pytest.mark.parametrize(
    ("declaration", "member", "description"),
    [
        ("true", "bool a = true;", "rt::Type(rt::Kind::boolean), .initial = true"),
        ("{default: 3, min: 1}", "std::int32_t a = 3;", "rt::Type(rt::Kind::int32).atLeast(1), .initial = 3"),
        ("{type: int, default: 3.0}", "std::int32_t a = 3;", ".initial = 3,"),
        ("{type: int64, default: 5e9}", "std::int64_t a = 5000000000;", ".initial = std::int64_t{5000000000}"),
        ("{type: float, default: 2}", "float a = 2.0F;", "rt::Type(rt::Kind::float32), .initial = 2.0F"),
        ("{type: float, optional: true}", "std::optional<float> a = std::nullopt;", ".orNull(), .initial = nullptr"),
        ("{z: 3, y: 2, x: 1}", "troupe::Vec3 a = {1.0F, 2.0F, 3.0F};", "troupe::Value::list({1.0F, 2.0F, 3.0F})"),
        ("{type: quat}", "troupe::Quat a = {0.0F, 0.0F, 0.0F, 1.0F};", "rt::Kind::quat"),
        ("{type: color, default: '#ff3300'}", "troupe::Color a = {1.0F, 0.2F, 0.0F, 1.0F};", "rt::Kind::color"),
        ("{type: text}", 'troupe::Text<128> a = "";', 'rt::Type::text(128), .initial = ""'),
        ("{type: enum, values: [new, old]}", "A a = A::new_;", '{{.name = "new"}, {.name = "old"}}), .initial = "new"'),
        ("{type: actor, optional: true}", "troupe::ActorId a = {};", "rt::Type::actor(), .initial = nullptr"),
        ("{type: class, of: Crate, default: Crate}", 'troupe::Name a = "Crate";', 'rt::Type::actorClass("Crate")'),
        ("{type: list, of: bool}", "troupe::List<bool, 16> a = {};", "rt::Type::list(rt::Type(rt::Kind::boolean), 16)"),
        ("{type: struct, fields: {m: 1, n: 2}, default: {n: 3}}", "A a = {.n = 3};", 'map({{"m", 1}, {"n", 3}})'),
    ],
)
def test_a_field_has_its_type_and_default(project: Project, declaration: str, member: str, description: str) -> None:
    project.define("crate", f"props:\n  a: {declaration}")
    assert f"struct Props {{{member}}};" in project.header("crate")
    assert description in project.source("crate")


def test_props_come_before_state_and_only_they_can_be_spawned_with(project: Project) -> None:
    project.define("crate", "state: {age: 0}\nprops: {coins: 1}")
    header = project.header("crate")
    assert "coins = troupe::detail::fieldColumn(0);" in header
    assert "age = troupe::detail::fieldColumn(1);" in header
    assert "void setProps(const Props& props) {setCoins(props.coins);}" in header


def test_a_nested_type_steps_aside_for_a_name_that_is_taken(project: Project) -> None:
    project.define("crate", "props:\n  crate: &enum {type: enum, values: [a]}\n  color: *enum")
    assert "CrateType crate = CrateType::a; ColorType color = ColorType::a;" in project.header("crate")


def test_a_blocking_shape_gets_every_default(project: Project) -> None:
    project.define("crate", "components: {root: {type: sphere, collision: block}}")
    assert (
        '.settings = {{"radius", 0.5F}, {"enabled", true}, {"collision", "block"}, {"layer", "default"}, '
        '{"body", "fixed"}, {"mass", 1.0F}, {"gravityScale", 1.0F}, {"linearDamping", 0.0F}, '
        '{"angularDamping", 0.05F}, {"friction", 0.5F}, {"restitution", 0.0F}, {"reportHits", true}}'
    ) in project.source("crate")


def test_a_shape_that_does_not_block_has_no_body_settings(project: Project) -> None:
    project.define("crate", "components: {root: {type: sphere, mask: []}}")
    assert '{"layer", "default"}, {"mask", troupe::Value::list({})}}' in project.source("crate")


def test_components_follow_what_they_are_attached_to(project: Project) -> None:
    project.define("rig", "components: {c: {type: scene, attach: b}, b: {type: scene, attach: a}, a: {type: scene}}")
    source = project.source("rig")
    assert source.index('.name = "a"') < source.index('.name = "b"') < source.index('.name = "c"')


def test_one_number_scales_all_three_axes(project: Project) -> None:
    project.define("rig", "components: {root: {type: scene}, arm: {type: scene, attach: root, scale: 2}}")
    assert '{"scale", troupe::Value::list({2.0F, 2.0F, 2.0F})}' in project.source("rig")


def test_a_bound_prop_takes_the_tighter_of_each_limit(project: Project) -> None:
    project.define(
        "ball",
        """
        components: {root: {type: sphere, collision: block, restitution: $bounce}}
        props: {bounce: {type: float, min: -1, max: 0.5}}
        """,
    )
    source = project.source("ball")
    assert '.bindings = {{"restitution", "bounce"}}' in source
    assert ".atLeast(0.0F).atMost(0.5F)" in source


def test_hooks_are_dispatched_in_the_order_of_the_table(project: Project) -> None:
    project.define("crate", "hooks: [onDeath, tick]")
    assert ".hooks = {.tick = rt::tickOne<Crate>, .onDeath = rt::hook<&Crate::onDeath>}" in project.source("crate")


def test_tick_local_can_write_only_its_local_writes(project: Project) -> None:
    project.define("mote", "state: {age: 0, seed: 0}\nhooks: [tickLocal]\nlocalWrites: [age, position]")
    header = project.header("mote")
    assert "const troupe::ActorId& id; troupe::Vec3& position; const troupe::Quat& rotation;" in header
    assert "velocity; std::int32_t& age; const std::int32_t& seed;" in header
    assert "rt::reads(Columns::velocity), rt::writes(Columns::age), rt::reads(Columns::seed)>" in project.source("mote")


@pytest.mark.parametrize(
    ("settings", "write", "allowed"),
    [
        ("collision: block", "position", False),
        ("collision: block, body: dynamic", "rotation", False),
        ("collision: block, body: dynamic", "velocity", True),
        ("collision: block, body: kinematic", "position", True),
        ("collision: overlap", "position", True),
        ("radius: $size", "size", False),
    ],
)
def test_tick_local_leaves_alone_what_physics_holds(project: Project, settings: str, write: str, allowed: bool) -> None:
    project.define(
        "ball",
        f"""
        components: {{root: {{type: sphere, {settings}}}}}
        props: {{size: 1.0}}
        hooks: [tickLocal]
        localWrites: [{write}]
        """,
    )
    assert len(project.faults()) == (0 if allowed else 1)


def test_text_stays_text(project: Project) -> None:
    project.define("crate", r'doc: "\"a\"\n#b | <i> \u202e1 ??/ \\"')
    assert r'.doc = "\"a\"\n#b | <i> \342\200\2561 ?\?/ \\",' in project.generated("crate.gen.cpp")
    assert '/// "a" #b | <i> 1 ??/ `\\`\nclass Crate' in project.generated("crate.gen.hpp")
    assert r'"a" \#b \| \<i\> 1 ??/ \\' in project.generated("classes.md")

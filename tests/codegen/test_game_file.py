"""The game file, cosmetic fields, and the components that are not shapes."""

import json

import pytest

from project import Project


def define_game(project: Project, yaml: str) -> None:
    (project.defs / "rules.yaml").write_text(f"game: demo\n{yaml}", encoding="utf-8")
    (project.defs / "rules.cpp").touch()


def test_keys_are_typed_and_numbered_in_order(project):
    define_game(project, "input: {aim: vec3, dash: button}\nglobals: {score: 0, wind: 0.5}\nlayers: [enemy, ghost]")
    header = project.header("rules")
    assert "troupe::Input<troupe::Button> dash{troupe::detail::inputColumn(1)}" in header
    assert "troupe::Global<float> wind{troupe::detail::Module::game, troupe::detail::ColumnIndex{1}}" in header
    assert "troupe::Layers ghost{1U << 4U};" in project.generated("rules.gen.hpp")
    assert list(json.loads(project.generated("level.schema.json"))["properties"]["globals"]["properties"]) == [
        "score",
        "wind",
    ]


def test_the_pawn_is_the_class_called_player_unless_the_file_says_otherwise(project):
    project.define("player", premade=True)
    project.define("hero")
    for yaml, pawn, spawn in (
        ("", ".pawn = &troupe::premade::Player::classInfo(), ", "playerStart"),
        ("player: {class: Hero, spawn: origin}", ".pawn = &::Hero::classInfo(), ", "origin"),
        ("player: none", "", "playerStart"),
    ):
        expected = f'PlayerDefinition{{{pawn}.options = {{{{"spawn", "{spawn}"}}, {{"startTag", ""}}}}}}'
        define_game(project, yaml)
        assert expected in project.source("rules")


def test_a_message_does_not_hide_a_class(project):
    project.define("bid")
    define_game(project, "messages: {bid: {amount: int}}")
    assert "struct BidType {std::int32_t amount = 0;" in project.header("rules")


def test_classes_can_name_the_games_layers(project):
    project.define("spook", "components: {root: {type: sphere, layer: ghost, mask: [ghost, pawn]}}")
    assert len(project.faults()) == 2
    define_game(project, "layers: [ghost]")
    assert '{"layer", "ghost"}' in project.source("spook")


@pytest.mark.parametrize(
    ("yaml", "words"),
    [
        ("stepRat: 60", '"stepRate"'),
        ("stepRate: 0", "stepRate"),
        ("seats: 65", "64"),
        ("level: absent.json", "path of a level"),
        ("player: {class: Heor}", "unknown class"),
        ("player: Hero", "{class: Hero}"),
        ("layers: [pawn]", "reserved"),
        (f"layers: [{', '.join(f'layer{n}' for n in range(30))}]", "at most 29"),
        ("input: {jump: button}", "already"),
        ("input: {dash: buton}", '"button"'),
        ("input: {chat: {type: text}}", "use a message"),
        ("messages: {say: {words: {type: text, maxLength: 3000}}}", "2048"),
        ("online: lockstep", "frames"),
        ("hooks: [canSee]", 'needs "online: frames"'),
        ("messages: {say: {card: itn}}", '"int"'),
        ("systems: [init]", "reserved"),
        ("systems: [a, a]", "twice"),
        ("systems: [{name: a, on: server}]", "unknown role"),
        ("systems: [{name: a, on: client, phase: tick}]", "after the step"),
        ("systems: [{name: a, on: client, before: tick}]", 'takes no "before"'),
        ("systems: [{name: a, phase: tick, before: tick}]", "not both"),
        ("systems: [{name: a, before: movment}]", '"movement"'),
        ("hooks: [onJion]", '"onJoin"'),
    ],
)
def test_a_faulty_game_file(project, yaml, words):
    define_game(project, yaml)
    assert project.fault().startswith("rules.yaml:2:")
    assert words in project.fault()


def test_a_system_runs_after_its_phase_or_before_one(project):
    define_game(project, "systems: [a, {name: b, before: movement}]")
    source = project.source("rules")
    assert '.name = "a", .phase = troupe::Phase::tick, .authority' in source
    assert '.name = "b", .phase = troupe::Phase::movement, .before = true' in source


def test_there_is_one_game_file_and_its_hooks_need_their_cpp(project):
    (project.defs / "a.yaml").write_text("game: one\nhooks: [init]\n")
    (project.defs / "b.yaml").write_text("game: two\n")
    assert ['"a.cpp"' in project.faults()[0], "only one game file" in project.faults()[1]] == [True, True]


def test_only_the_client_view_has_a_cosmetic_field_and_it_can_set_no_other(project):
    project.define("lamp", "props: {lit: true}\ncosmetic: {glow: 0.0}\nhooks: [tickLocal, clientTick]")
    before, rest = project.header("lamp").split("class Client")
    client, after = rest.split("static const troupe::ClassInfo&")
    assert "glow" not in (before + after).lower()
    assert [name in client for name in ("setGlow(", "lit()", "setLit(")] == [True, True, False]


def test_movement_components_come_last_need_no_root_and_bring_their_events(project):
    project.define("lift", "components: {path: {type: waypointMovement}}")
    source = project.source("lift")
    assert source.index('.type = "scene"') < source.index('.type = "waypointMovement"')
    assert '.events = {"arrived"}' in source


@pytest.mark.parametrize(
    ("components", "words"),
    [
        ("root: {type: scene}, feet: {type: characterBody, attach: root}", "always the root"),
        ("root: {type: scene}, spin: {type: rotatingMovement, attach: root}", "not spatial"),
        ("spin: {type: rotatingMovement}, root: {type: scene}, tip: {type: scene, attach: spin}", "not spatial"),
        ("root: {type: characterBody}, spin: {type: rotatingMovement}", "character"),
        ("root: {type: box, collision: block}, path: {type: waypointMovement}", "fixed"),
        ("a: {type: waypointMovement}, b: {type: projectileMovement}", "both set the position"),
        ("root: {type: mesh, friction: 1}", "collision: block"),
    ],
)
def test_components_that_contradict_each_other(project, components, words):
    project.define("thing", f"components: {{{components}}}")
    assert words in project.fault()

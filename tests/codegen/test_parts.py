"""Gameplay parts, in the game file and as fields."""

import pytest

from project import Project

STORY = "{type: quests, quests: {escape: {objectives: {key: {}, coins: {target: 3}}}}}"


def define_game(project: Project, yaml: str) -> None:
    (project.defs / "rules.yaml").write_text(f"game: demo\n{yaml}", encoding="utf-8")
    (project.defs / "rules.cpp").touch()


def test_a_part_gives_a_key_a_struct_of_typed_names_and_the_hooks_that_are_listed(project):
    define_game(project, f"parts: {{story: {STORY}}}\nhooks: [story.onComplete]")
    header = project.header("rules")
    assert "troupe::PartKey<troupe::Quests> story{" in header
    assert 'struct Story {static constexpr troupe::QuestName escape{"escape"}; struct Escape {' in header
    assert 'troupe::ObjectiveName coins{"escape", "coins"};' in header
    assert "void storyOnComplete(troupe::Context& ctx, troupe::QuestName quest);" in header
    assert "storyOnFail" not in header


def test_a_part_on_both_sides_has_a_hook_for_each(project):
    define_game(project, "parts: {a: {type: timers, on: both}, b: {type: tweens, on: client}}\nhooks: [a.onFire]")
    header = project.header("rules")
    assert "troupe::TwinPartKey<troupe::Timers> a{" in header
    assert "troupe::ClientPartKey<troupe::Tweens> b{troupe::detail::ColumnIndex{2}}" in header
    assert "aOnFire(troupe::Context& ctx" in header
    assert "aOnFire(troupe::ClientContext& ctx" in header


def test_owners_and_seats_default_to_the_games_seats(project):
    define_game(project, "parts: {turns: {type: turns}, spells: {type: abilities}}\nseats: 5")
    assert ".seats = 5" in project.source("rules")
    assert ".owners = 5" in project.source("rules")


def test_names_do_not_clash_with_classes_keywords_or_each_other(project):
    project.define("clock")
    quests = "{story: {objectives: [a]}, storyType: {objectives: [b]}}"
    define_game(project, f"parts: {{clock: {{type: timers, slots: [new]}}, story: {{type: quests, quests: {quests}}}}}")
    header = project.header("rules")
    assert 'struct ClockNames {static constexpr troupe::TimerName new_{"new"};' in header
    assert [header.count(f"struct {name} {{") for name in ("Story", "StoryType", "StoryTypeType")] == [1, 1, 1]


def test_a_field_is_stepped_by_its_class_and_hidden_from_local_and_client_code(project):
    project.define("hive", "state: {attack: {type: waves}}\nhooks: [attack.onSpawn, tickLocal, clientTick]")
    header = project.header("hive")
    assert "troupe::Stepped<troupe::Waves> attack() const" in header
    assert "troupe::ActorId attackOnSpawn(troupe::Context& ctx, int wave, int index);" in header
    assert "setAttack" not in header
    assert header.count("attack") == 2


def test_a_subclass_overrides_numbers_adds_names_and_keeps_the_other_hooks(project):
    project.define(
        "mage",
        """
        state: {magic: {type: abilities, abilities: {zap: {cooldown: 2, charges: 3}}}}
        hooks: [magic.onUse, magic.onCharge]
        """,
    )
    project.define(
        "witch", "extends: Mage\nstate: {magic: {abilities: {zap: {charges: 5}, hex: {}}}}\nhooks: [magic.onUse]"
    )
    source = project.source("witch")
    assert '{.name = "zap", .cooldown = 2.0F, .charges = 5}, {.name = "hex"' in source
    assert "&::Witch::magicOnUse" in source
    assert "&::Mage::magicOnCharge" in source
    assert 'zap{"zap"}; static constexpr troupe::AbilityName hex{"hex"};' in project.header("witch")


def assert_fault_at_caret(project, stem, line, yaml, words):
    assert project.fault().startswith(f"{stem}.yaml:{line}:{yaml.index('^') + 1}:")
    assert words in project.fault()


@pytest.mark.parametrize(
    ("yaml", "words"),
    [
        ("parts: {a: {type: ^quest}}", '"quests"'),
        ("parts: {a: ^timers}", 'a mapping with a "type"'),
        ("parts: {a: {type: timers, ^slot: [b]}}", '"slots"'),
        ("parts: {a: {type: timers, slots: [b, ^b]}}", "twice"),
        ("parts: {a: {type: timers, slots: [^Big]}}", "lower-case"),
        ("parts: {a: {type: timers, on: ^server}}", "unknown role"),
        ("parts: {a: {type: quests, on: ^both}}", "only timers and tweens"),
        ("parts: {a: {type: tweens, lanes: [^scale]}}", "reserved"),
        ("parts: {a: {type: turns, turnSeconds: ^-1}}", "turnSeconds"),
        ("parts: {a: {type: waves, waves: [{batch: ^0}]}}", "batch"),
        ("parts: {a: {type: waves, waves: [{^cuont: 1}]}}", '"count"'),
        ("parts: {a: {type: quests, quests: {b: {objectives: {c: {target: ^0}}}}}}", "target"),
        ("parts: {a: {type: inventory, slots: ^257}}", "256"),
        ("parts: {^inventory: {type: timers}}", "every world has"),
        ("parts: {inventory: {type: inventory, ^owners: 2}}", "the game's seats"),
        (f"parts: {{a: {{type: timers, ^slots: [{', '.join(f's{n}' for n in range(251))}]}}}}", "at most 250"),
        ("hooks: [^a.onFier]\nparts: {a: {type: timers}}", '"a.onFire"'),
        ("hooks: [^a.onFire]\nparts: {a: {type: timers}}\nsystems: [aOnFire]", "taken"),
    ],
    ids=lambda text: text[:50],
)
def test_a_faulty_part_in_the_game_file_is_located(project, yaml, words):
    define_game(project, yaml.replace("^", ""))
    assert_fault_at_caret(project, "rules", 2, yaml, words)


@pytest.mark.parametrize(
    ("yaml", "words"),
    [
        ("props: {^a: {type: timers}}", 'belongs under "state"'),
        ("state: {a: {type: timers, ^on: client}}", '"on"'),
        ("state: {a: {type: ^wavse}}", '"waves"'),
        ("state: {^attack: 3}", "attack"),
        ("state: {^attack: {type: timers}}", "attack"),
        ("hooks: [^attack.onFire]", "unknown hook"),
        ("hooks: [^attack.onSpawn]\nstate: {attackOnSpawn: 0}", "taken"),
        ("localWrites: [^attack]\nhooks: [tickLocal]", "writable field"),
    ],
)
def test_a_faulty_part_of_a_class_is_located(project, yaml, words):
    project.define("base", "state: {attack: {type: waves}}")
    project.define("thing", "extends: Base\n" + yaml.replace("^", ""))
    assert_fault_at_caret(project, "thing", 3, yaml, words)


def test_a_part_is_no_global(project):
    yaml = "globals: {a: {type: ^timers}}"
    define_game(project, yaml.replace("^", ""))
    assert_fault_at_caret(project, "rules", 2, yaml, "timers is a part")

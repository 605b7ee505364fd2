"""Data tables, shared types, methods, defaults, and the signatures of hooks."""

import pytest

from project import Project

WEAPONS = "table: weapons\nfields: {damage: 10}\nrows: {rifle: {damage: 18}, pistol: {}}\n"


def write(project: Project, **files: str) -> None:
    for name, text in files.items():
        (project.defs / name.replace("_", ".")).write_text(text, encoding="utf-8")


def changed_by(project: Project, **files: str) -> set[str]:
    def everything():
        assert project.faults() == []
        return {path.name: path.read_bytes() for path in project.output.glob("*.?pp")}

    before = everything()
    write(project, **files)
    return {name for name, text in everything().items() if before[name] != text}


def test_a_default_changes_only_the_source_of_the_class_that_gives_it(project):
    gun = "actor: Gun\ncomponents: {root: {type: box, halfExtents: [1, 1, 7]}}\nprops: {range: 14}\nstate: {shots: 3}\n"
    write(project, gun_yaml=gun, rifle_yaml="actor: Rifle\nextends: Gun\n")
    assert changed_by(project, gun_yaml=gun.replace("14", "15").replace("3", "4").replace("7", "8")) == {"gun.gen.cpp"}


def test_a_number_of_a_table_changes_only_its_source(project):
    write(project, weapons_yaml=WEAPONS, gun_yaml="actor: Gun\nprops: {weapon: {type: row, of: weapons}}\n")
    assert changed_by(project, weapons_yaml=WEAPONS.replace("10", "11").replace("18", "19")) == {"weapons.gen.cpp"}


# `^` marks where the fault is.
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{table: ammo, fields: {grams: 1}, rows: {short: {^gram: 2}}}", 'did you mean "grams"'),
        ("{table: ammo, fields: {grams: 1}, rows: {short: {grams: ^heavy}}}", "whole number"),
        ("{table: ^ammo, fields: {grams: 1}}", "at least one"),
        ("{table: ^game, rows: {a: {}}}", "reserved"),
        ("{table: ammo, rows: {^Short: {}}}", "lower-case"),
        ("{struct: ^Weapons, fields: {a: 1}}", "another definition"),
        ("{struct: ^Node, fields: {next: {type: Node, optional: true}}}", "holds itself"),
        ("{enum: ^team, values: [red]}", "capital letter"),
        ("{actor: Gun, props: {a: {type: row, of: ^weapon}}}", 'did you mean "weapons"'),
        ("{actor: Gun, props: {a: {type: row, of: weapons, default: ^rifl}}}", 'did you mean "rifle"'),
        ("{actor: Gun, props: {a: {type: Side, ^values: [b]}}}", "its own definition"),
        ("{actor: Gun, props: {a: {default: 1, replicate: ^some}}}", "all, owner"),
        ("{actor: Gun, cosmetic: {a: {default: 1, replicate: ^all}}}", "only a prop"),
        ("{game: g, globals: {a: {default: 1, replicate: ^owner}}}", 'only be replicated to "all"'),
        ("{actor: Gun, methods: [^reload]}", "declaration of one function"),
        ("{actor: Gun, props: {range: 1}, methods: [^int range()]}", "getter"),
        ("{actor: Gun, components: {^nav: {type: navAgent}}}", "characterBody"),
    ],
)
def test_a_mistake_gives_one_message_at_its_place(project, text, words):
    write(project, a_yaml=WEAPONS, b_yaml="enum: Side\nvalues: [left]\n", c_yaml=text.replace("^", ""))
    assert project.fault().startswith(f"c.yaml:1:{text.index('^') + 1}: error: ")
    assert words in project.fault()


@pytest.mark.parametrize(
    "head",
    [
        "void Gun::onDamage(Context& ctx)",
        "void Gun::onDamage(Context ctx, const DamageInfo& damage)",
        "void Gun::onDamage(Context&, DamageInfo damage)",
        "float Gun::onDamage(Context&, const DamageInfo&)",
        "void Gun::onDamage(Context&, const DamageInfo&) const",
    ],
)
def test_a_hook_with_the_wrong_signature_is_told_the_right_one(project, head):
    write(project, gun_yaml="actor: Gun\nhooks: [onDamage]\n", gun_cpp=f"/* One\ntwo */\n{head} {{}}\n")
    assert project.fault().startswith("gun.cpp:3:")
    assert '"void Gun::onDamage(Context& ctx, const DamageInfo& damage)"' in project.fault()


def test_a_hook_that_is_not_listed_is_named(project):
    write(project, gun_yaml="actor: Gun\n", gun_cpp="void Gun::tick(Context&) {}\n")
    assert 'add it to "hooks"' in project.fault()


@pytest.mark.parametrize(
    "code",
    [
        "void Gun::onTimer(troupe::Context & c /* , int */,\n  [[maybe_unused]] const Name n) {}",
        "void Gun::onTimer(Ctx c, Word w) {}",
        "/*\nvoid Gun::onTimer() {}\n*/",
        "#if 0\nvoid Gun::onTimer() {}\n#endif",
    ],
)
def test_what_may_be_right_is_left_to_the_compiler(project, code):
    write(project, gun_yaml="actor: Gun\nhooks: [onTimer]\n", gun_cpp=code)
    assert project.faults() == []

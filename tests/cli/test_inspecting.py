"""`describe`, `validate` and `verify`, and the faults of scripts, saves and replays."""

import json

import pytest

from scenes import actor, command


def test_describe_lists_own_and_premade_classes(game):
    names = [line.split()[0] for line in game.call("describe").splitlines()]
    assert names == sorted(names)
    assert {"Ball", "Record", "BlockingVolume", "TargetPoint", "TriggerCapsule"} <= set(names)


def test_describe_shows_a_class_as_it_is_defined(game):
    record = json.loads(game.call("describe", "Record", "--json"))["class"]
    assert record["doc"] == 'One prop of each kind, with "quotes", a \\ and */ in its description.'
    assert record["props"]["count"] == {"type": "int", "default": 10, "min": 0, "max": 1000}
    text = game.call("describe", "TriggerSphere")
    assert [words for words in ("radius: $radius", "signals: [enable, disable, destroy]") if words not in text] == []
    assert '"Record"' in game.call("describe", "Recrod", status=2)


def test_validate_tells_each_kind_of_file_and_goes_on_after_a_bad_one(game):
    game.run([actor("Probe", "p")], [command(1, "destroy", actor="p")], args=["--record", "a.replay"])
    game.write("bad.yaml", "format: 1\nactors:\n  - class: Nope\n")
    files = ["bad.yaml", "level.json", "script.json", "save.json", "a.replay"]
    result = json.loads(game.call("validate", *files, "--json", status=2))
    assert [entry["kind"] for entry in result["valid"]] == ["level", "script", "save", "replay"]
    assert [(error["file"], error["line"], error["column"]) for error in result["errors"]] == [("bad.yaml", 3, 12)]


def test_validate_warns_at_each_command_of_a_seat_that_the_game_will_refuse(game):
    commands = [
        "{step: 1, do: input, seat: 0, set: {move: [0, 1], jump: true}}",
        "{step: 1, do: input, seat: 0, set: {jmup: true}}",
        "{step: 1, do: input, seat: 0, set: {move: 3}}",
        "{step: 1, do: press, seat: 0, button: move}",
        "{step: 1, do: message, seat: 0, name: hello}",
    ]
    game.write("script.yaml", "format: 1\ncommands:\n" + "".join(f"- {line}\n" for line in commands))
    warnings = json.loads(game.call("validate", "script.yaml", "--json"))["warnings"]
    causes = ['did you mean "jump"', "move must be 2 numbers", 'no button "move"', 'no message "hello"']
    for line, (warning, cause) in enumerate(zip(warnings, causes, strict=True), 4):
        assert warning.startswith(f"script.yaml:{line}:")
        assert cause in warning


def test_verify_searches_folders_and_refuses_one_without_replays(game):
    (game.folder / "all/deep").mkdir(parents=True)
    assert "no *.replay" in game.call("verify", "all", status=2)
    for steps, path in enumerate(("all/a.replay", "all/deep/b.replay"), 1):
        game.run([], steps=steps, args=["--record", path])
    assert [entry["step"] for entry in json.loads(game.call("verify", "all", "--json"))["replays"]] == [1, 2]


def test_no_flipped_bit_of_a_replay_goes_unnoticed(game):
    game.run([actor("Probe", "p")], [command(1, "destroy", actor="p")], args=["--record", "a.replay", "--compact"])
    whole = (game.folder / "a.replay").read_bytes()
    names = [
        game.write(f"{at}.replay", whole[:at] + bytes([whole[at] ^ 1 << at % 8]) + whole[at + 1 :])
        for at in range(len(whole))
    ]
    result = json.loads(game.call("verify", *names, "--json", status=2))
    assert ([error["file"] for error in result["errors"]], result["replays"]) == (names, [])


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("{step: 0, do: unloadLevel}", ["step", "from 1"]),
        ("{step: 1, do: teleprot}", ['"teleport"']),
        ("{step: 1, do: teleport, actor: p}", ['needs the key "position"']),
        ("{step: 1, do: teleport, actor: p, position: [0, 2e6, 0]}", ["1000000", "2e6"]),
        ("{step: 1, do: damage, actor: p, amount: -1}", ["amount", "-1"]),
        ("{step: 1, do: destroy, actor: p, why: not}", ['"why"']),
        ("{step: 1, do: spawn, actor: {class: Record, props: {count: -3}}}", ["count", "-3"]),
        ("{step: 1, do: loadLevel, level: absent.json}", ["absent.json"]),
        ("[1, unloadLevel]", ['"do"']),
    ],
)
def test_a_faulty_script_is_located_and_nothing_runs(game, entry, words):
    game.write("level.json", {"format": 1, "actors": []})
    game.write("bad.yaml", f"format: 1\ncommands:\n  - {entry}\n")
    message = game.call("run", "level.json", "--script", "bad.yaml", "--hashes", "hashes.txt", status=2)
    assert [word for word in ["bad.yaml:3:", *words] if word not in message] == []
    assert not (game.folder / "hashes.txt").exists()


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("format: 2", ["format 2", "later"]),
        ("format: 1\nactors: [{class: Probe, name: a, attach: a}]", ["cycle"]),
        ("format: 1\nactors: [{class: Probe, name: a}, {class: Ball, attach: a}]", ["dynamic"]),
        ("format: 1\nactors: [{class: Probe, name: 'a#1'}]", ["a#1"]),
        ("format: 1\nactors: [{class: TriggerSphere, props: {radius: -1}}]", ["radius", "-1"]),
        ("format: 1\nactors: [{class: Probe, scale: 0}]", ["scale"]),
        ("format: 1\ncapacities: {Prob: 1}", ['"Probe"']),
        (
            "format: 1\nactors: [{class: TriggerBox, name: t}]\n"
            "connections: [{from: t, event: beginOverlp, to: t, signal: disabel}]",
            ['"beginOverlap"', '"disable"'],
        ),
    ],
)
def test_a_faulty_level_is_located(game, rest, words):
    message = game.call("validate", game.write("bad.yaml", rest), status=2)
    assert [word for word in [f"bad.yaml:{len(rest.splitlines())}:", *words] if word not in message] == []


def test_at_most_twenty_faults_are_listed(game):
    level = game.write("bad.json", {"format": 1, "actors": [actor("Nope")] * 500})
    assert len(game.call("validate", level, status=2).splitlines()) == 20


@pytest.mark.parametrize(
    ("spoil", "word"),
    [
        (lambda save: save["actors"][0].update({"class": "Gone"}), "Gone"),
        (lambda save: save["actors"][0]["props"].update(lost=1), "lost"),
        (lambda save: save["actors"][0].update(owner="nobody"), "nobody"),
        (lambda save: save["actors"][1].update(name="a"), "two actors"),
        (lambda save: save["actors"].reverse(), "id"),
        (lambda save: save["runtime"]["attachments"][0].update(parent="b"), "runtime.attachments"),
        (lambda save: save["runtime"].update(run=[]), "runtime.run"),
        (lambda save: save.update(format=9), "later"),
    ],
)
def test_a_save_that_makes_no_sense_is_refused_even_by_force(game, spoil, word):
    save = game.run([actor("Probe", "a"), actor("Probe", "b", attach="a")]).save
    spoil(save)
    message = game.call("run", "--load", game.write("bad.json", save), "--force", "--save", "bad.json", status=2)
    assert word in message
    assert message.startswith("bad.json:")
    assert json.loads(game.read("bad.json")) == save

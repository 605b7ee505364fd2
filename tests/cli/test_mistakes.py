"""Mistakes in scripts, and in choosing a file. Those in levels are among the acceptance cases."""

import pytest

from driver import Game
from scenes import actor, command


def test_a_misspelt_actor_in_a_command_suggests_the_nearest(game: Game) -> None:
    run = game.run([actor("Probe", "gate"), actor("Probe", "wall")], [command(1, "destroy", actor="gaet")])
    assert run.events("commandFailed")[0]["reason"].endswith('there is no actor "gaet"; did you mean "gate"?')


@pytest.mark.parametrize(
    ("keys", "path", "number"),
    [
        ("do: setProps, actor: a, props: {ratio: .nan}", "props.ratio", ".nan"),
        ("do: input, seat: 0, set: {move: [0, 1e39]}", "set.move[1]", "1e39"),
        ("do: message, seat: 0, name: a, data: {b: -.inf}", "data.b", "-.inf"),
        ("do: expect, actor: a, fields: {ratio: .nan}", "fields.ratio", ".nan"),
    ],
)
def test_a_number_that_no_field_can_hold_is_refused_as_the_script_is_read(
    game: Game, keys: str, path: str, number: str
) -> None:
    line = f"- {{step: 1, {keys}}}"
    message = game.call("validate", game.write("a.yaml", f"format: 1\ncommands:\n{line}"), status=2)
    assert f"a.yaml:3:{line.index(number) + 1}: error: {path} must be a finite number" in message


@pytest.mark.parametrize(("name", "option"), [("save.json", "--load"), ("script.json", "--script")])
def test_another_kind_of_file_in_place_of_a_level_is_one_fault(game: Game, name: str, option: str) -> None:
    game.run([actor("Probe", "p")])
    (fault,) = game.call("run", name, status=2).splitlines()
    assert option in fault

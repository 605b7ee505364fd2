"""The game file's `controls`. tests/viewer/controls.test.ts has what the page makes of them."""

import pytest

from project import Project

GAME = """game: demo
input: {aim: vec3, dash: button, lean: float, slide: vec2}
messages: {bid: {amount: {type: int, max: 9}}}
controls:
  """


def define_controls(project: Project, yaml: str) -> None:
    (project.defs / "game.yaml").write_text(GAME + yaml, encoding="utf-8")


@pytest.mark.parametrize(
    ("yaml", "column", "message"),
    [
        ("dahs: Q", 3, 'there is no input or message "dahs"; did you mean "dash"?'),
        ("dash: [Q, Spcae]", 13, 'did you mean "Space"?'),
        ("aim: Q", 8, '"aim" must be look'),
        ("lean: [Q, E]", 9, "a mapping with the keys for less, more"),
        ("slide: {left: Q, rihgt: E}", 20, 'did you mean "right"?'),
        ("bid: [{data: {amount: 1}}]", 9, 'each way to send "bid" needs "keys"'),
        ("bid: [{keys: Q, data: {amount: 10}}]", 34, "9"),
    ],
)
def test_a_faulty_control_is_refused_at_its_place(project, yaml, column, message):
    define_controls(project, yaml)
    fault = project.fault()
    assert fault.startswith(f"game.yaml:5:{column}: error: ")
    assert message in fault


def test_a_key_that_the_game_binds_loses_its_usual_meaning(project):
    define_controls(project, "lean: {less: Q, more: E}")
    assert project.source("game").count('"E"') == 1
    assert project.source("game").count('"PadX"') == 1


def test_a_button_without_a_control_gets_the_first_free_digit(project):
    define_controls(project, "bid: 1")
    source = project.source("game")
    assert source.index('"bid"', source.index("controls")) < source.index('"1"') < source.index('"2"')
    assert '"3"' not in source


def test_a_button_for_which_no_digit_is_left_still_gets_a_touch_button(project):
    def touch_buttons(count):
        inputs = ", ".join(f"b{index}: button" for index in range(count))
        (project.defs / "game.yaml").write_text(f"game: demo\ninput: {{{inputs}}}\n", encoding="utf-8")
        return project.source("game").count('"Touch"')

    assert touch_buttons(11) == touch_buttons(1) + 10

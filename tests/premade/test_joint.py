"""Joints that make no sense are refused, at their place in the level."""

import pytest

LEVEL = """format: 1
actors:
  - {class: PhysicsProp, name: crate}
  - {class: MeshActor, name: lid, attach: crate, props: {collision: block}}
  - {class: MeshActor, name: picture}
  - {class: BlockingVolume, name: wall}
  - {class: Player, name: hero}
  - {class: Joint, props: {PROPS}}
"""


@pytest.mark.parametrize(
    ("props", "blamed", "words"),
    [
        ("kind: ball", "Joint", 'needs the prop "first"'),
        ("first: picture", "picture", 'cannot hold "picture", which is no body'),
        ("first: crate, second: hero", "hero", "which is a character"),
        ("second: crate, first: crate", "crate", "at both ends"),
        ("first: crate, second: lid", "lid", "is attached to what is at the other"),
        ("first: wall", "wall", "must be a dynamic body"),
        ("first: crate, kind: hinge, limits: [90, 0]", "[90", "90 is more than 0"),
        ("first: crate, limits: [0, 200]", "[0,", "the angle of its cone"),
        ("first: crate, kind: hinge, twistLimits: [0, 9]", "[0,", "only a ball joint"),
        ("first: crate, kind: fixed, motorForce: 5", "5", "takes no motorForce"),
    ],
)
def test_a_senseless_joint_is_refused(game, props, blamed, words):
    text = LEVEL.replace("PROPS", props)
    errors = game.call("validate", game.write("a.yaml", text), status=2)
    assert f"a.yaml:8:{text.splitlines()[-1].index(blamed) + 1}: error: " in errors
    assert words in errors


@pytest.mark.parametrize("props", ["first: lid, second: wall", "first: wall, second: crate, limits: {x: -5, y: 5}"])
def test_either_end_may_be_fixed_or_a_part(game, props):
    assert "a valid level" in game.call("validate", game.write("a.yaml", LEVEL.replace("PROPS", props)))

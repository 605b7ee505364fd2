"""Items that the sample game, which declares only `key`, does not know."""

import json

import pytest

from driver import Game
from outsider import BUILD
from scenes import actor, command

DOOR = actor("Door", "door", props={"lockedBy": "key"})
MISSPELT = actor("Pickup", props={"give": {"item": "kye"}})


@pytest.fixture
def game(tmp_path):
    return Game(BUILD / "troupe", tmp_path)


def warnings(game, *args):
    return json.loads(game.call(*args, "--json"))["warnings"]


@pytest.mark.parametrize("verb", ["validate", "run"])
def test_one_in_a_level_is_named_at_its_place(game, verb):
    (warning,) = warnings(game, verb, game.write("a.json", {"format": 1, "actors": [DOOR, MISSPELT]}))
    assert warning.startswith("a.json:")
    assert warning.endswith('no item "kye"; did you mean "key"?')


@pytest.mark.parametrize(
    "keys",
    [
        {"do": "spawn", "actor": MISSPELT},
        {"do": "setProps", "actor": "door", "props": {"lockedBy": "kye"}},
        {"do": "loadLevel", "level": "more.json"},
        {"do": "expect", "seat": 0, "inventory": {"kye": 0}},
    ],
    ids=lambda keys: keys["do"],
)
def test_so_is_one_in_a_script(game, keys):
    game.write("more.json", {"format": 1, "actors": [MISSPELT]})
    game.write("a.json", {"format": 1, "actors": [DOOR]})
    game.write("script.json", {"format": 1, "commands": [command(1, "join", seat=0), {"step": 2, **keys}]})
    for args in (["validate", "script.json"], ["run", "a.json", "--script", "script.json"]):
        assert ['"kye"' in warning for warning in warnings(game, *args)] == [True]

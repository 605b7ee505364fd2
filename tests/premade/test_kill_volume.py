"""No pawn passes through a KillVolume alive, and none dies of standing on one."""

import pytest

from scenes import actor, box, command, floor, join, teleport

PIT = box("KillVolume", "pit", (0, -5, 0), (100, 5, 100))
SHEET = box("KillVolume", "sheet", (0, 500, 0), (10, 0.001, 10))
DIVE = [join(), teleport(2, "player0", (0, 510, 0)), command(2, "setVelocity", actor="player0", velocity=[0, -900, 0])]


def test_a_pawn_and_a_visitor_are_safe_on_a_floor_that_is_flush_with_it(game):
    run = game.run([floor(), PIT, actor("Player", "stays", (5, 0, 0))], [join()], steps=60)
    assert run.events("respawn", "endPlay") == []


def test_a_pawn_that_respawns_inside_it_is_caught_again(game):
    run = game.run([PIT, actor("PlayerStart", at=(0, -5, 0))], [join()], steps=100)
    assert run.steps("respawn") == list(range(1, 101))


def test_the_fastest_pawn_does_not_pass_through_the_thinnest(game):
    run = game.run([floor(), SHEET], DIVE, steps=10)
    assert (run.steps("beginOverlap"), run.steps("respawn"), run.steps("endOverlap")) == ([2], [2], [3])


def test_a_teleport_passes_through_nothing(game):
    script = [join(), teleport(2, "player0", (0, 510, 0)), teleport(3, "player0", (0, 490, 0))]
    assert game.run([SHEET], script, steps=5).events("respawn") == []


@pytest.mark.parametrize("actors", [[floor(), SHEET], [PIT, SHEET, actor("PlayerStart", at=(0, -5, 0))]])
def test_a_restore_at_any_step_continues_exactly(game, actors):
    game.run(actors, DIVE)
    assert "in sync" in game.call("synctest", "level.json", "--script", "script.json", "--steps", 20, "--save-every", 1)

"""The premade Race, with pawns that are teleported from checkpoint to checkpoint."""

from places import start
from scenes import actor, box, destroy, floor, join, teleport

PLACES = [(10, 0, 0), (20, 0, 10), (10, 0, 20)]


def race(game, script, steps, laps=2):
    checkpoints = [box("CheckpointVolume", None, at, (1, 2, 1), {"order": 10 * i}) for i, at in enumerate(PLACES)]
    level = [floor(), start(0, 0, 0), start(-3, 0, 0), actor("Race", "race", props={"laps": laps}), *checkpoints]
    return game.run(level, [join(0), join(1), *sorted(script, key=lambda each: each["step"])], steps=steps)


def visits(seat, checkpoints, first=10, every=60):
    """Each is left again at once, so that nobody is in the way of the next."""
    steps = [(first + every * i, PLACES[each]) for i, each in enumerate(checkpoints)]
    pawn = f"player{seat}"
    return [
        c for s, (x, y, z) in steps for c in (teleport(s, pawn, (x, y, z)), teleport(s + 1, pawn, (x, y, z + 3 + seat)))
    ]


def texts(run):
    return [run.seat(seat).get("text") for seat in (0, 1)]


def test_a_lap_ends_at_the_line_and_the_leader_has_passed_the_most_checkpoints(game):
    run = race(game, visits(0, [0, 1], 20) + visits(1, [0, 1, 2, 0]), 200)
    assert texts(run) == ["Lap 1/2 · 2nd of 2 · 0:03.0", "Lap 2/2 · 1st of 2 · 0:03.1"]
    assert [(e["step"], e["other"]) for e in run.events("lapped")] == [(190, "player1")]


def test_of_two_with_as_many_the_nearer_to_the_next_checkpoint_leads(game):
    assert [text.split(" · ")[1] for text in texts(race(game, [], 5))] == ["1st of 2", "2nd of 2"]
    moved = race(game, [teleport(3, "player1", (5, 0, 0))], 5)
    assert [text.split(" · ")[1] for text in texts(moved)] == ["2nd of 2", "1st of 2"]


def test_no_short_cut_and_no_going_backward_counts(game):
    assert race(game, visits(0, [0, 2, 0, 1, 0, 1, 0]), 400).events("lapped") == []


def test_those_who_finish_keep_their_places_and_times(game):
    run = race(game, visits(0, [0, 1, 2, 0, 1, 2, 0], 20, 90) + visits(1, [0, 1, 2, 0]), 600, laps=1)
    assert texts(run) == ["Finished · 2nd of 2 · 0:04.5", "Finished · 1st of 2 · 0:03.0"]
    assert [e["other"] for e in run.events("finished")] == ["player1", "player0"]


def test_the_hud_is_cleared_when_the_race_ends(game):
    assert texts(race(game, [destroy(5, "race")], 6)) == [None, None]


def test_a_race_without_a_circuit_says_so(game):
    run = game.run([actor("Race"), actor("CheckpointVolume"), actor("CheckpointVolume")], [join()], steps=2)
    assert "different order" in run.seat()["text"]

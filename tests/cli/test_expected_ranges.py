"""Ranges in an `expect`, and what else of an actor or a seat it can check."""

import pytest

from scenes import actor, floor

LEVEL = [floor(), actor("PhysicsProp", "p", (0, 100, 0), yaw=180, velocity=[3, 0, 0], health=70)]


def check(game, keys, status):
    game.write("a.json", {"format": 1, "actors": LEVEL})
    game.write("s.yaml", f"format: 1\ncommands:\n  - {{step: 1, do: join, seat: 0}}\n  - {{do: expect, {keys}}}\n")
    return game.call("run", "a.json", "--script", "s.yaml", status=status)


@pytest.mark.parametrize(
    ("met", "unmet"),
    [
        ("position: {y: {min: 95, max: 96}}", "position: {y: {min: 96}}"),
        ("position: [3, {max: 100}, 0]", "position: [3.1, {max: 100}, 0]"),
        ("velocity: [3, -9.81, 0]", "velocity: {x: {max: 2.9}}"),
        ("yaw: -180", "yaw: 179"),
        ("yaw: {min: 170, max: 190}", "yaw: {min: -10, max: 10}"),
        ("health: {min: 70}", "health: {max: 69.9}"),
        ("fields: {mass: {min: 9, max: 11}}", "fields: {mass: {min: 11}}"),
    ],
)
def test_a_number_of_an_actor_is_expected_within_a_range(game, met, unmet):
    check(game, f"step: 60, actor: p, {met}", 0)
    assert "s.yaml:4:5: step 60: expected p" in check(game, f"step: 60, actor: p, {unmet}", 1)


def test_an_event_is_expected_by_a_step(game):
    check(game, "event: hit, actor: p, by: 300", 0)
    assert "to be at least 1, but found 0" in check(game, "event: hit, actor: p, by: 200", 1)
    check(game, "event: beginPlay, by: 5, count: {min: 2, max: 3}", 0)


def test_a_seat_is_expected_to_have_items_and_bars(game):
    check(game, "step: 2, seat: 0, inventory: {key: {max: 1}}, bars: {fuel: null}", 0)
    assert "seat 0.bars.fuel" in check(game, "step: 2, seat: 0, bars: {fuel: {min: 0}}", 1)


@pytest.mark.parametrize("keys", ["health: {least: 1}", "health: {min: 2, max: 1}", "position: {w: 1}", "yaw: north"])
def test_a_faulty_range_is_refused(game, keys):
    assert "s.yaml:4:" in check(game, f"step: 1, actor: p, {keys}", 2)

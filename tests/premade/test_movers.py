"""Players, platforms, projectiles, props and cameras."""

import pytest
from pytest import approx

from scenes import actor, box, command, destroy, facing, floor, hurt, join, press, signal, teleport, walk


def start(x, **keys):
    return actor("PlayerStart", at=(x, 0, 0), **keys)


def wall(z):
    return box("BlockingVolume", None, (0, 0, z), (9, 9, 0.4))


def camera(name, **props):
    return actor("CameraActor", name, props=props)


def views(run):
    return [seat["camera"] for seat in run.save["seats"]]


@pytest.mark.parametrize(
    ("starts", "seats", "places"),
    [
        ([], [0], [0]),
        ([start(10), start(20), start(30)], [4, 2], [20, 30]),
        ([start(10), start(20), start(30)], [2, 5], [30, 10]),
        ([start(10), start(20, props={"seat": 1}), start(30, props={"seat": 7})], [1, 3], [20, 10]),
    ],
    ids=["the origin", "seat modulo their number", "skipping a taken one", "a seat's own"],
)
def test_a_pawn_starts_at(game, starts, seats, places):
    run = game.run([floor(), *starts], [join(seat) for seat in seats])
    assert [run.actor(f"player{seat}")["position"][0] for seat in seats] == places


def test_a_dead_player_ignores_input_and_respawns_after_its_delay(game):
    script = [join(), hurt(5, 100), walk(6, 1, 0), press(7, "jump"), walk(100, 0, 0)]
    run = game.run([floor(), start(3, yaw=45)], script, steps=125, watch=["player0"])
    assert all(position == approx([3, 0, 0], abs=0.02) for position in run.path("player0").values())
    assert (run.steps("respawn"), run.actor("player0")["health"]) == ([125], 100)
    assert run.actor("player0")["rotation"] == approx(facing(45), abs=1e-6)


def test_a_platform_moves_between_start_and_stop(game):
    lift = actor("MovingPlatform", "lift", props={"points": [[9, 0, 0]], "enabled": False})
    script = [signal(11, "lift", "start"), signal(41, "lift", "stop"), signal(61, "lift", "start")]
    path = game.run([lift], script, steps=90, watch=["lift"]).path("lift")
    assert [path[step][0] for step in (10, 40, 60, 90)] == approx([0, 1, 1, 2], abs=1e-4)


@pytest.mark.parametrize("offset", [[4, 0, 0], [0, 4, 0]])
def test_a_platform_carries_a_body_that_had_gone_to_sleep_on_it(game, offset):
    props = {"points": [offset], "speed": 1, "mode": "once", "enabled": False}
    level = [actor("MovingPlatform", "lift", (0, -0.1, 0), props=props), actor("Block", "b", (0, 0.5, 0))]
    run = game.run(level, [signal(201, "lift", "start")], steps=560)
    assert run.steps("arrived") == [440]
    assert run.actor("b")["position"] == approx([offset[0], offset[1] + 0.5, 0], abs=0.1)


def test_a_pawn_on_a_platform_that_was_spawned_after_it_rides_on_after_a_save(game):
    lift = actor("MovingPlatform", "lift", (0, -0.1, 0), props={"points": [[4, 0, 0]]})
    script = [join(), command(1, "spawn", actor=lift)]
    whole = game.run([], script, steps=60)
    assert game.resume(game.run([], script, steps=20), 40).hashes == whole.hashes[20:]


def test_a_projectile_flies_along_its_facing_for_five_seconds(game):
    run = game.run([actor("Projectile", "shot", yaw=90)], steps=310, watch=["shot"])
    assert run.path("shot")[60] == approx([20, 0, 0], abs=1e-3)
    assert [(e["step"], e["reason"]) for e in run.events("endPlay")] == [(300, "lifeSpan")]


@pytest.mark.parametrize("bounces", [0, 1, 2])
def test_a_projectile_ends_at_the_hit_after_its_last_bounce(game, bounces):
    level = [wall(2), wall(-2), actor("Projectile", "shot", props={"bounces": bounces, "bounciness": 0.5})]
    run = game.run(level, steps=99, watch=["shot"])
    hits = run.steps("hit", actor="shot")
    assert (len(hits), run.steps("endPlay")) == (bounces + 1, hits[-1:])
    speeds = [run.events("watch", step=step)[0]["velocity"][2] for step in hits[:-1]]
    assert speeds == approx([-10, 5][:bounces], abs=1e-3)


def test_a_projectile_does_not_bounce_off_what_has_health(game):
    level = [actor("Dummy", "target", (0, 0, 2)), actor("Projectile", "shot", props={"bounces": 5, "type": "ice"})]
    run = game.run(level, steps=30)
    assert [(e["step"], e["amount"], e["type"]) for e in run.events("damage")] == [(6, 10, "ice")]
    assert run.steps("endPlay") == [6]


def test_both_projectiles_end_when_the_first_destroys_what_they_hit_together(game):
    shots = [actor("Projectile", at=(x, 0.5, 0)) for x in (-0.2, 0.2)]
    run = game.run([floor(), actor("Block", at=(0, 0.5, 2)), *shots], steps=30)
    assert [a["class"] for a in run.save["actors"]] == ["BlockingVolume"]


@pytest.mark.parametrize(("props", "top"), [({}, 0), ({"collision": "none"}, 0), ({"collision": "block"}, 3)])
def test_a_mesh_actor_blocks_with_its_assets_collider_if_asked_to(game, props, top):
    collider = {"type": "box", "halfExtents": [1, 3, 1]}
    game.write("assets.yaml", f"[{{id: rock, type: model, src: rock.glb, collider: {collider}}}]")
    level = [floor(), actor("MeshActor", props={"asset": "rock", **props})]
    run = game.run(level, [join(), teleport(1, "player0", (0, 5, 0))], steps=90, assets="assets.yaml")
    assert run.actor("player0")["position"][1] == approx(top, abs=0.02)


def test_a_mesh_actor_without_an_asset_is_a_cube_of_one_metre(game):
    level = [actor("MeshActor", scale=[9, 4, 9], props={"collision": "block"}), actor("Block", "b", (0, 3, 0))]
    assert game.run(level, steps=90).actor("b")["position"][1] == approx(2.5, abs=0.02)


def test_a_camera_is_for_all_and_for_those_who_join_later(game):
    assert views(game.run([floor(), camera("c", autoActivate=True)], [join(0), join(1, step=5)], steps=5)) == ["c", "c"]


@pytest.mark.parametrize(
    ("then", "view"),
    [
        (signal(4, "a", "deactivate"), "b"),
        (destroy(4, "a"), "b"),
        (signal(4, "a", "activate"), "a"),
        (signal(4, "b", "deactivate"), None),
        (destroy(4, "b"), None),
        (command(4, "unloadLevel"), None),
    ],
)
def test_the_last_camera_wins_and_after_it_the_view_follows_the_pawn(game, then, view):
    script = [join(0), signal(2, "a", "activate"), signal(3, "b", "activate"), then, join(1, step=5)]
    assert views(game.run([floor(), camera("a"), camera("b")], script, steps=5)) == [view, view]

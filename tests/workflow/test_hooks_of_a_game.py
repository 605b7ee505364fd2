"""Rules that only a game's own C++ can meet."""

from scenes import actor, box, command, floor, join, signal, wire

NEED = "actor: Need\nprops: {n: {type: int, required: true}, at: {type: vec3, required: true}, spare: 1}\n"
MAKER = """#include "maker.gen.hpp"
#include "need.gen.hpp"

void Maker::beginPlay(Context& ctx) {
  ctx.spawn<Need>({.name = "none"});
  ctx.spawn<Need>({.name = "half", .props = {.n = 3}});
  ctx.spawn<Need>({.name = "zeros", .props = {.n = 0, .at = {}}});
  Need::Props later;
  later.n = 1;
  later.at = {0, 0, 2};
  ctx.spawn<Need>({.name = "later", .props = later});
}
"""
DASHER = """#include "dasher.gen.hpp"

void Dasher::tick(Context&) { setPosition(position() + troupe::Vec3{3, 0, 0}); }
"""


def test_a_spawn_needs_its_required_props_and_a_pawn_that_a_tick_moves_is_swept(workshop):
    workshop.write("defs/maker.cpp", MAKER)
    workshop.write("defs/dasher.cpp", DASHER)
    workshop.build(
        need=NEED,
        maker="actor: Maker\nhooks: [beginPlay]\n",
        dasher="actor: Dasher\nhooks: [tick]\n",
        game="game: mine\nplayer: {class: Dasher}\n",
    )
    run = workshop.run([actor("Maker", "maker")], steps=2)
    assert [each["name"] for each in run.save["actors"]] == ["maker", "zeros", "later"]
    assert len(run.events("spawnFailed")) == 2

    wall = box("KillVolume", "wall", (4.5, 0, 0), (0.1, 5, 5))
    assert workshop.run([wall], [join()], steps=4).events("respawn") != []


def test_a_dynamic_root_has_its_state_even_if_it_can_never_block(workshop):
    props = "props: {mode: {type: enum, values: [none, overlap]}}"
    workshop.build(
        wisp=f"actor: Wisp\n{props}\ncomponents: {{root: {{type: sphere, collision: $mode, body: dynamic}}}}\n"
    )
    state = workshop.run([actor("Wisp", "wisp")], steps=2).actor("wisp")["runtime"]
    assert {"body.angularVelocity", "body.restSteps", "motion.modifiers"} <= set(state)


GHOST = """actor: Ghost
components: {root: {type: characterBody, gravityScale: $weight}}
state: {weight: 1.0}
signals: [rise, jump]
hooks: [onSignal]
props: {body: {type: actor}}
"""
GHOST_HOOK = """#include "ghost.gen.hpp"

void Ghost::onSignal(Context& ctx, Name signal) {
  if (signal == Signals::rise) return setWeight(-1);
  ctx.find(body()).teleport(ctx.find(body()).position());
}
"""


def test_what_hooks_and_large_classes_do_to_the_caches_of_the_runtime(workshop):
    """They are one test, to share a build."""
    parts = ["root: {type: box, collision: block, body: dynamic}"]
    parts += [
        f"w{i}: {{type: wheel, attach: root}}, m{i}: {{type: mesh, attach: root, clip: $clip}}" for i in range(70)
    ]
    workshop.write("defs/ghost.cpp", GHOST_HOOK)
    props = "props: {clip: {type: name, default: roll}}"
    workshop.build(ghost=GHOST, train=f"actor: Train\n{props}\ncomponents: {{{', '.join(parts)}}}\n")

    # A character that has fallen asleep wakes for a setting that is bound to a state field.
    run = workshop.run([floor(), actor("Ghost", "ghost")], [signal(30, "ghost", "rise")], steps=90)
    assert run.actor("ghost")["position"][1] > 1

    # A hook that hears of a break may teleport a body that has other joints.
    bodies = [actor("PhysicsProp", name, (3 * i, 3, 0)) for i, name in enumerate("abc")]
    weak = [actor("Joint", f"weak{i}", (3 * i, 4, 0), props={"first": "ab"[i], "breakForce": 1}) for i in range(2)]
    strong = [actor("Joint", at=(6, 4, z), props={"first": "c"}) for z in (0, 0.2)]
    actors = [*bodies, *weak, *strong, actor("Ghost", "ghost", (0, 0, 9), props={"body": "c"})]
    run = workshop.run(actors, steps=3, connections=[wire("weak0", "broke", "ghost", "jump")])
    assert [(each["step"], each["actor"]) for each in run.events("broke")] == [(1, "weak0"), (1, "weak1")]

    # A class can have more wheels and clips than a table has marks.
    run = workshop.run(
        [actor("Train", "train")], [command(5, "setProps", actor="train", props={"clip": "brake"})], steps=9
    )
    assert [step for key, step in run.actor("train")["runtime"].items() if key.endswith(".began")] == [5] * 70

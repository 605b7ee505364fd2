"""Rules that only a game's own C++ can meet."""

from scenes import actor, box, join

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

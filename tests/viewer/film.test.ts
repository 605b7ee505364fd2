// What `view` puts into a page, read with the page's own code.
import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { test } from "node:test";
import { FrameChunks } from "../../viewer/src/data/frame_chunks";
import type { Film } from "../../viewer/src/data/setting";
import { Stage } from "../../viewer/src/data/stage";
import { unpacker } from "../../viewer/src/data/unpack";
import { Game, levelWith, sample } from "./support/game";

async function view(game: Game, replay: string, ...options: string[]) {
  const output = game.call(["view", replay, "-o", "page.html", ...options]);
  const film: Film = JSON.parse(/id="film">(.*)<\/script>\n$/.exec(game.read("page.html"))![1]);
  const stage = new Stage();
  const recording = new FrameChunks(film.reels[0].chunks, stage, await unpacker());
  const actorsAt = (step: number) => (recording.show(step), [...stage.actors.values()]);
  return { output, film, steps: recording.steps, actorsAt };
}

test("a step has the actors and fields of that step's save, in whatever order steps are shown", async (t) => {
  const game = new Game(t);
  const door = { class: "Door", name: "door" };
  const crowd = { class: "Hive", props: { bees: 100 } };
  const opening = { step: 5, do: "signal", actor: "door", signal: "open" };
  game.record(levelWith(door, crowd, { class: "Splinter" }), 90, [opening]);
  const { film, actorsAt } = await view(game, "run.replay");
  const secondChunk = film.reels[0].chunks[1].steps[0];
  for (const step of [90, 1, secondChunk - 1, secondChunk, secondChunk + 1, 10]) {
    game.call(["run", "run.replay", "--steps", `${step}`, "--save", "save.json"]);
    const saved = JSON.parse(game.read("save.json")).actors;
    const shown = actorsAt(step);
    assert.equal(shown.length, saved.length);
    shown.forEach((actor, index) => {
      const { id, position, props, state } = saved[index];
      assert.deepEqual([actor.id, ...actor.current.position], [id, ...position.map(Math.fround)]);
      for (const name in props) assert.deepEqual(actor.fields()[`props.${name}`], props[name]);
      for (const name in state) assert.deepEqual(actor.fields()[`state.${name}`], state[name]);
    });
  }
});

test("a long run loses steps until it fits, keeps its last, and says so", async (t) => {
  const game = new Game(t);
  game.record(levelWith({ class: "Hive", props: { bees: 500 } }), 301);
  const { output, film, steps, actorsAt } = await view(game, "run.replay", "--max-mb", "1");
  const [notice, stride] = /thinned to 1 step in (\d+), to fit 1 MB/.exec(film.notices[0])!;
  assert.ok(output.includes(notice));
  assert.ok(JSON.stringify(film.reels[0].chunks).length <= 1e6);
  assert.deepEqual(
    steps,
    [...Array(302).keys()].filter((step) => step % Number(stride) === 0 || step === 301),
  );
  assert.equal(actorsAt(301).length, 503);
});

test("a crowd loses unnamed actors until a browser can draw it, and says so", async (t) => {
  const game = new Game(t);
  const queens = ["first", "second", "third", "fourth"];
  const hive = { class: "Hive", props: { bees: 31_000 } };
  game.record(levelWith(hive, ...queens.map((name) => ({ class: "Bee", name }))), 1);
  const { film, actorsAt } = await view(game, "run.replay");
  assert.match(film.notices[0], /thinned to 1 in 2 of the unnamed actors of Bee/);
  const actors = actorsAt(1);
  assert.ok(Math.abs(actors.length - 15_500) < 500);
  assert.deepEqual(
    actors.flatMap(({ name }) => name || []),
    queens,
  );
});

test("assets are embedded; if their manifest has moved, --assets names it", async (t) => {
  const game = new Game(t);
  const manifest = { format: 1, assets: [{ id: "arch", type: "model", src: sample("walk/arch.gltf") }] };
  const embedded = `data:application/octet-stream;base64,${readFileSync(sample("walk/arch.gltf"), "base64")}`;
  game.record({ ...levelWith(), assets: game.write("assets.json", manifest) }, 1);
  assert.equal((await view(game, "run.replay")).film.assets[0].url, embedded);

  rmSync(game.path("assets.json"));
  assert.match((await view(game, "run.replay")).output, /stand-ins; name it with --assets/);
  const { film } = await view(game, "run.replay", "--assets", game.write("moved.json", manifest));
  assert.equal(film.assets[0].url, embedded);
});

test("a page is written beside its replay, and never over it", (t) => {
  const game = new Game(t);
  game.record(levelWith(), 1);
  assert.equal(JSON.parse(game.call(["view", "run.replay", "--json"])).page, "run.html");
  assert.match(game.call(["view", "run.replay", "-o", "./run.replay"], 2), /the same file/);
  assert.match(game.call(["view", "level.json"], 2), /level.json: error: .*replay/);
  game.call(["verify", "run.replay"]);
});

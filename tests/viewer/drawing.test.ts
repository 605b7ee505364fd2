// Models, clips and outlines, by the pixels of the picture.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { browser, open, testEveryWay } from "./support/browser";
import { block, Game } from "./support/game";
import { writeSquare } from "./support/models";
import type { Tab } from "./support/tab";

const redPixels = async (tab: Tab) => (await tab.pixels()).filter(({ red, green }) => red > 2 * green);
const scenery = (more: object = {}) => ({ class: "Scenery", name: "mat", props: { asset: "model" }, ...more });

await test("a model is drawn, and can be clicked", async (t) => {
  const game = new Game(t);
  const tab = await open(t, game.view(game.record({ format: 1, assets: writeSquare(game), actors: [scenery()] }, 1)));
  assert.notEqual((await redPixels(tab)).length, 0);
  await tab.shows("#notices", "");
  await tab.use("#picture");
  await tab.shows("#inspected", "mat");
});

await test("a mirrored node is drawn like one that is not", async (t) => {
  const drawn = async (scale: number[]) => {
    const game = new Game(t);
    const level = { format: 1, assets: writeSquare(game, { scale }), actors: [scenery()] };
    return (await redPixels(await open(t, game.view(game.record(level, 1))))).length;
  };
  assert.equal(await drawn([-1, 1, 1]), await drawn([1, 1, 1]));
});

await test("a replay that was moved, or begun from a save, draws the true collider and says what it lacks", async (t) => {
  const game = new Game(t);
  game.record({ format: 1, assets: writeSquare(game, { scale: [20, 1, 20] }), actors: [scenery()] }, 1);
  game.call(["run", "run.replay", "--save", "save.json"]);
  game.call(["run", "--load", "save.json", "--steps", "2", "--record", "later.replay"]);
  const whole = await (await open(t, game.view("run.replay"))).camera();
  rmSync(game.path("level.json"));
  for (const replay of ["run.replay", "later.replay"]) {
    const tab = await open(t, game.view(replay));
    await tab.shows("#notices p", /stand-ins; name .* with --assets/);
    assert.deepEqual(await tab.camera(), whole); // It stands back as far as what is drawn needs.
  }
});

// The clip takes a second, and slides the model to the right of the picture.
await test("a clip has the same pose at a step, however that is reached", async (t) => {
  const game = new Game(t, "cockpit");
  const level = { format: 1, assets: writeSquare(game), actors: [{ class: "Dancer" }] };
  const tab = await open(t, game.view(game.record(level, 80)));
  const middle = async () => {
    const pixels = await redPixels(tab);
    return pixels.reduce((sum, { x }) => sum + x, 0) / pixels.length;
  };
  const middleAt = async (step: number) => (await tab.scrubTo(step), middle());
  const [late, early] = [await middleAt(40), await middleAt(20)];
  assert.ok(late > early + 5);
  await tab.use("#play");
  await tab.shows("#step", "80");
  assert.equal(await middle(), early);
  assert.equal(await middleAt(40), late);
});

await testEveryWay("colliders, contacts, paths and debug lines each have a switch", async (t, way) => {
  const game = new Game(t, "cockpit");
  const actors = [
    block([0, -0.5, 0], [10, 1, 10]),
    { class: "NavMesh", props: { halfExtents: [5, 2, 5] } },
    { class: "Lookout", position: [-4, 0, 0], props: { goal: [4, 0, 0] } },
    { class: "PhysicsProp", position: [0, 0.5, 3] },
  ];
  const tab = await open(t, game.view(game.record({ format: 1, actors }, 5)), { way });
  await tab.scrubTo(5);
  let before = await tab.pixels();
  for (const outline of ["colliders", "contacts", "paths", "lines"]) {
    await tab.toggleOutline(`#show-${outline}`);
    const after = await tab.pixels();
    assert.ok(
      after.some(({ red }, index) => Math.abs(red - before[index].red) > 10),
      outline,
    );
    before = after;
  }
});

await browser.close();

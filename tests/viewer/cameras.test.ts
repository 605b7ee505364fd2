// Where the cameras are, and what moves them.
import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { Vector3 } from "three";
import { browser, open, testEveryWay } from "./support/browser";
import { block, Game, joining, levelWith } from "./support/game";
import { until } from "./support/waiting";

async function cameraAmong(t: TestContext, ...actors: object[]) {
  const game = new Game(t);
  const tab = await open(t, game.view(game.record(levelWith(...actors), 2, [joining(0)])));
  await tab.choose("#camera", "Seat 0");
  return tab.camera();
}

await test("the follow camera stays on the pawn's side of a wall, and goes up to keep its distance", async (t) => {
  const { eye, focus, inside } = await cameraAmong(t, block([0, 10, -1.5], [20, 20, 1]));
  assert.ok(eye.z > -1);
  assert.ok(eye.distanceTo(focus) > 2);
  assert.equal(inside, undefined);
});

await test("it looks over a low wall from high enough to see the pawn's knees", async (t) => {
  const { eye } = await cameraAmong(t, block([0, 1.2, -3.25], [20, 2.4, 0.5]));
  assert.ok(eye.z > -3 || 0.5 + ((eye.y - 0.5) * 3) / -eye.z > 2.4);
});

await test("without room above either, the pawn is left out of the picture", async (t) => {
  const { eye, inside } = await cameraAmong(t, block([0, 1, -1], [20, 4, 1]), block([0, 2.5, 0], [20, 1, 20]));
  assert.ok(eye.z > -0.5 && eye.y < 2);
  assert.notEqual(inside, undefined);
});

await test("the follow camera takes the yaw of a start that has changed", async (t) => {
  const game = new Game(t);
  const writeLevel = (yaw: number) =>
    game.write("level.json", { format: 1, actors: [levelWith().actors[0], { class: "PlayerStart", yaw }] });
  const tab = await open(t, (await game.play(writeLevel(180))).url);
  await until(async () => (await tab.camera()).ahead.z < -0.99);
  writeLevel(90);
  await until(async () => (await tab.camera()).ahead.x > 0.99);
  await tab.page.close();
});

await testEveryWay(
  "a seat's camera faces as its pawn does in each step, and its menu keeps the focus",
  async (t, way) => {
    const game = new Game(t);
    const commands = [joining(0), { step: 10, do: "input", seat: 0, set: { move: [-1, 0] } }, joining(1, 50)];
    const tab = await open(t, game.view(game.record(levelWith(), 100, commands)), { way });
    await tab.choose("#camera", "Seat 0");
    assert.ok((await tab.camera()).ahead.z > 0.99);
    await tab.page.focus("#camera");
    await tab.page.evaluate(() => document.getElementById("play")!.click());
    await tab.shows("#step", "100");
    await tab.shows("#camera:focus option", "Seat 1");
    assert.ok((await tab.camera()).ahead.x < -0.99);
    await tab.scrubTo(5);
    assert.ok((await tab.camera()).ahead.z > 0.99);
  },
);

await testEveryWay("the orbit camera is turned, and brought to the selected actor", async (t, way) => {
  const game = new Game(t);
  const position = [40, 0.35, -70];
  const tab = await open(t, game.view(game.record(levelWith({ class: "Chest", name: "far", position }), 1)), { way });
  await tab.lookLeft();
  await tab.inspect("far");
  await (way === "keyboard" ? tab.page.keyboard.press("KeyG") : tab.use("#go-to"));
  const { eye, focus } = await tab.camera();
  assert.ok(focus.distanceTo(new Vector3(...position)) < 0.2);
  assert.ok(eye.distanceTo(focus) < 10);
});

await test("keys move and zoom the orbit camera", async (t) => {
  const game = new Game(t);
  const tab = await open(t, game.view(game.record(levelWith(), 1)));
  const before = await tab.camera();
  for (const key of ["KeyW", "Equal"]) await tab.page.keyboard.down(key);
  await until(async () => {
    const { eye, focus } = await tab.camera();
    return (
      focus.clone().sub(before.focus).dot(before.ahead) > 1 &&
      eye.distanceTo(focus) < before.eye.distanceTo(before.focus)
    );
  });
});

await browser.close();

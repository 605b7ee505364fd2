// What a game file's `controls` make of keys, the mouse, a gamepad and fingers.
import { type TestContext, test } from "node:test";
import { browser, open, testEveryWay } from "./support/browser";
import { Game, levelWith } from "./support/game";
import type { Tab } from "./support/tab";

async function play(t: TestContext, options?: Parameters<typeof open>[2]): Promise<Tab> {
  const game = new Game(t, "cockpit");
  return open(t, (await game.play(game.write("level.json", levelWith()))).url, options);
}

const hasInputs = (tab: Tab, ...words: string[]) => tab.shows("#hud-text", ["inputs:", ...words].join(" "));

await test("keys hold buttons, cycle values, push numbers and send messages", async (t) => {
  const tab = await play(t);
  const { keyboard } = tab.page;
  for (const [key, word] of Object.entries({ ArrowUp: "ahead", KeyB: "boost", Digit1: "horn", KeyZ: "lowered" })) {
    await keyboard.down(key);
    await hasInputs(tab, word);
    await keyboard.up(key);
  }
  for (const key of ["KeyT", "KeyG"]) await keyboard.press(key);
  await hasInputs(tab, "lights", "high");
  await keyboard.press("KeyG");
  await hasInputs(tab, "lights");
  await keyboard.press("KeyH");
  await tab.shows("#log", /heard hello$/);
  await tab.shows("#game-keys span", "Hgreet");
  await tab.page.close();
});

await test("a warning reaches the page", async (t) => {
  const tab = await play(t);
  await tab.page.keyboard.press("KeyM");
  await tab.shows("#notices p", /speak up/);
  await tab.page.close();
});

await testEveryWay("the way that a seat looks is an input", async (t, way) => {
  const tab = await play(t, { way });
  await tab.lookLeft();
  await hasInputs(tab, "left");
  await tab.page.close();
});

await test("a click captures the mouse, which then looks and presses without a drag", async (t) => {
  const tab = await play(t);
  const { mouse } = tab.page;
  await mouse.click(800, 300);
  await tab.page.waitForFunction(() => document.pointerLockElement);
  await tab.page.evaluate(() => dispatchEvent(new PointerEvent("pointermove", { movementX: -700 })));
  await mouse.down({ button: "right" });
  await hasInputs(tab, "left", "boost");
  await tab.page.close();
});

await test("a gamepad moves, looks, holds and sends", async (t) => {
  const prepare = () => {
    const pad = { mapping: "standard", axes: [0, 0, 0, 0], buttons: [] };
    Object.assign(navigator, { getGamepads: () => [null, pad] });
  };
  const tab = await play(t, { prepare });
  // The numbers are those of the W3C's standard gamepad.
  const hold = (axes: number[], button?: number) =>
    tab.page.evaluate((state) => void Object.assign(navigator.getGamepads()[1]!, state), {
      axes,
      buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: index === button })),
    });
  await hold([0.1, -1, 0.1, 0], 3);
  await hasInputs(tab, "ahead", "boost");
  await hold([0, 0, -1, 0], 12);
  await hasInputs(tab, "left");
  await tab.shows("#log", /^\d+ +heard hello$/);
  await tab.page.close();
});

await test("a phone has a stick, and a button for each control that asks for one", async (t) => {
  const tab = await play(t, { way: "finger" });
  await tab.walkUntil("#hud-text", "inputs: ahead");
  const letGo = await tab.drag("#touch button:text-is('boost')", 0, 0);
  await hasInputs(tab, "boost");
  await letGo();
  await hasInputs(tab);
  await tab.use("#touch button:text-is('greet')");
  await tab.shows("#log", /heard hello$/);
  await tab.page.close();
});

await testEveryWay("the keys work again after Escape in a menu", async (t, way) => {
  const tab = await play(t, { way });
  for (const menu of ["summary:text('Outlines')", "#camera"]) {
    await tab.use(menu);
    for (let presses = 0; presses < 2; ++presses) await tab.page.keyboard.press("Escape");
    await tab.page.keyboard.down("ArrowUp");
    await hasInputs(tab, "ahead");
    await tab.page.keyboard.up("ArrowUp");
    await hasInputs(tab);
  }
  await tab.page.close();
});

await testEveryWay("a guard of the heist is aimed at and shot", async (t, way) => {
  const game = new Game(t, "heist");
  const guard = { class: "Guard", name: "ann", position: [4, 0, 0], scale: [8, 2, 8], props: { sightRange: 0 } };
  const tab = await open(t, (await game.play(game.write("level.json", levelWith(guard)))).url, { way });
  await tab.turnOn("#show-events");
  await tab.lookLeft();
  await (way === "finger" ? tab.use("#touch button:text-is('fire')") : tab.page.keyboard.down("KeyF"));
  await tab.shows("#events span", /^ann: damage .*by player0/);
  await tab.page.close();
});

// The car faces +X, where the camera does not look as the hero gets in. A wall stops it.
await testEveryWay("a vehicle is driven in its own frame, and left again", async (t, way) => {
  const game = new Game(t);
  const car = { class: "Vehicle", name: "car", position: [0, 0.6, 2], yaw: 90 };
  const line = { class: "CheckpointVolume", position: [5, 1, 2] };
  const turn = { class: "CheckpointVolume", position: [-9, 1, 9], props: { order: 1 } };
  const wall = { class: "BlockingVolume", position: [8, 1, 2], props: { halfExtents: [1, 1, 9] } };
  const server = await game.play(game.write("level.json", levelWith(car, line, turn, wall, { class: "Race" })));
  const tab = await open(t, server.url, { way });
  await tab.shows("#hud-prompt", "Drive");
  await tab.press("KeyE");
  await tab.shows("#game-keys span", "Spacehandbrake");
  await tab.walkUntil("#hud-text", /^Lap 1\/3 · 1st of 1 · 0:0[1-9]/); // The clock runs from the line.
  await tab.press("KeyE");
  await tab.shows("#game-keys span", "Spacejump");
  await tab.page.close();
});

await browser.close();

// The page of `view`: the transport, the marks and the inspector.
import assert from "node:assert/strict";
import { test } from "node:test";
import { browser, open, testEveryWay } from "./support/browser";
import { Game, joining, levelWith, sample } from "./support/game";
import { field } from "./support/tab";

// The steps and places are those of the level's script.
await testEveryWay("a replay is scrubbed, stepped and played, and an actor inspected", async (t, way) => {
  const tab = await open(t, new Game(t).view(sample("third_person/golden.replay")), { way });
  await tab.inspect("door");
  await tab.scrubTo(915);
  await tab.shows(field("position"), "[0, 2.4, -10.5]");
  await tab.shows(field("lockedBy"), '"key"');
  await tab.shows(field("opening"), "true");

  await tab.scrubTo(641);
  await tab.shows("#hud-message", "You take the key");
  await tab.shows(field("opening"), "false");
  await tab.use("#back");
  await tab.shows("#step", "640");
  await tab.shows("#hud-text", "Find the key");
  await tab.shows("#hud-prompt", "Open");

  await tab.choose("#speed", "8×");
  await tab.use("#play");
  await tab.shows("#step", "1000");
  await tab.shows("#hud-text", "You have escaped!");
});

await test("on a phone the scrubber has a row to itself, and no control is off the screen", async (t) => {
  const tab = await open(t, new Game(t).view(sample("third_person/golden.replay")), { way: "finger" });
  await tab.inspect("door");
  await tab.use("summary:text('Outlines')");
  for (const control of await tab.page.locator(":is(button, select, input, summary):visible").all()) {
    const { x, width } = (await control.boundingBox())!;
    assert.ok(x >= 0 && x + width <= 390, await control.evaluate((each) => each.outerHTML));
  }
  assert.ok((await tab.page.locator("#scrubber").boundingBox())!.width > 350);
  await tab.use("#scrubber");
  await tab.shows("#step", /^(49|50)\d$/);
});

await testEveryWay("a death among many events has its own mark, which goes to its step", async (t, way) => {
  const game = new Game(t);
  const hurt = (step: number, amount: number) => ({ step, do: "damage", actor: "player0", amount });
  const scratches = Array.from({ length: 12 }, () => hurt(2001, 1));
  const tab = await open(t, game.view(game.record(levelWith(), 4000, [joining(0), ...scratches, hurt(2003, 100)])), {
    way,
  });
  assert.match((await tab.page.getAttribute("#marks .weight-4", "title"))!, /^Step 2003: player0: death/);
  if (way === "keyboard") for (const key of ["KeyN", "KeyN", "KeyN", "KeyP"]) await tab.page.keyboard.press(key);
  else await tab.use("#marks .weight-4");
  await tab.shows("#step", "2003");
});

await testEveryWay("the inspector has timers, inventory and what is spent, and knows who is gone", async (t, way) => {
  const game = new Game(t);
  const chest = { class: "Chest", name: "chest", position: [0, 0.35, 1], props: { item: "key" } };
  const replay = game.record(levelWith(chest, { class: "Guide", name: "keeper", position: [9, 1, 9] }), 100, [
    joining(0),
    { step: 1, do: "spawn", actor: { class: "Crate", name: "gift", position: [5, 1, 5], owner: "keeper" } },
    { step: 10, do: "press", seat: 0, button: "interact" },
    { step: 20, do: "destroy", actor: "keeper" },
    { step: 30, do: "damage", actor: "player0", amount: 100 },
  ]);
  const tab = await open(t, game.view(replay), { way });
  await tab.inspect("gift");
  await tab.shows(field("owner"), "keeper");
  await tab.scrubTo(60);
  await tab.shows(field("owner"), "keeper (gone)");
  await tab.inspect("chest");
  await tab.shows(field("spent"), "true");
  await tab.inspect("player0");
  await tab.shows(field("inventory"), "{key: 1}");
  await tab.shows(field("respawn"), "1.5 s"); // Of 2 s, half a second after the death.

  await tab.scrubTo(5);
  await tab.inspect("keeper");
  await tab.scrubTo(60);
  await tab.shows("#inspected-class", "not there at this step");
  await tab.shows("#inspected", "keeper");
  await tab.type("#search", "keeper");
  await tab.shows("#more-actors", "No actor of this step matches");
});

await test("a level's names and text stay text, beside the notice of thinning", async (t) => {
  const markup = "</script><img src=x onerror=alert(1)><!-- \"'&amp;";
  const game = new Game(t);
  const sign = { class: "Interactable", name: markup, position: [0, 1, 1], props: { prompt: markup } };
  const commands = [joining(0), { step: 50, do: "press", seat: 0, button: "interact" }];
  const replay = game.record(levelWith(sign, { class: "Hive", props: { bees: 500 } }), 100, commands);
  const tab = await open(t, game.view(replay, "--max-mb", "1"));
  for (const selector of ["#actors button", "#show-events"]) await tab.use(selector);
  for (const selector of ["#actors span", "#inspected", "#hud-prompt"]) await tab.shows(selector, markup);
  await tab.shows(field("prompt"), JSON.stringify(markup));
  await tab.shows("#events span", `${markup}: interact (player0)`);
  assert.ok((await tab.page.getAttribute("#marks .weight-3", "title"))!.includes(markup));
  await tab.has(0, "img");
  await tab.shows("#notices p", /^thinned to 1 step in \d+, to fit 1 MB/);
});

await test("without WebGL the page says so, and all but the picture works", async (t) => {
  const prepare = () => void Object.assign(HTMLCanvasElement.prototype, { getContext: () => null });
  const tab = await open(t, new Game(t).view(sample("third_person/golden.replay")), { prepare });
  await tab.shows("#notices p", /no WebGL 2/);
  await tab.inspect("door");
  await tab.scrubTo(915);
  await tab.shows(field("position"), "[0, 2.4, -10.5]");
  await tab.shows("#error", "");
});

await browser.close();

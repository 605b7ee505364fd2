// The page of `play`: seats, the HUD, errors, and the sample game from start to end.
import assert from "node:assert/strict";
import { test } from "node:test";
import { browser, open, testEveryWay, visit } from "./support/browser";
import { Client } from "./support/client";
import { block, Game, levelWith, sample } from "./support/game";
import { squareBytes, writeSquare } from "./support/models";
import { field, type Tab } from "./support/tab";
import { until } from "./support/waiting";

const chest = { class: "Chest", position: [1.2, 0.35, 0.6], props: { item: "key" } };
const startBehind = { class: "PlayerStart", position: [0, 0, -4] };

async function takeKey(tab: Tab): Promise<void> {
  await tab.shows("#hud-prompt", "Open");
  await tab.press("KeyE");
  await tab.shows("#hud-text", "Leave through the door");
}

// A wall stops the hero at each place, so it does not matter how long he walks.
await testEveryWay(
  "the chest, the door and the exit end the game, which a reload continues and Restart begins again",
  async (t, way) => {
    const game = new Game(t);
    const door = { class: "Door", position: [0, 1.2, 3], props: { lockedBy: "key", prompt: "Unlock", seconds: 0.1 } };
    const level = levelWith(chest, door, { class: "Exit", position: [0, 1, 5] }, block([0, 1, 6], [9, 2, 1]));
    const server = await game.play(game.write("level.json", level), "--record", "played.replay");
    const tab = await open(t, server.url, { way });
    await takeKey(tab);
    await tab.reload();
    await tab.walkUntil("#hud-prompt", "Unlock");
    await tab.press("KeyE");
    await tab.walkUntil("#hud-text", "You have escaped!");

    await tab.use("#restart");
    await tab.shows("#hud-text", "");
    await takeKey(tab);
    await tab.page.close();
    await server.stop();
    game.call(["verify", "played.replay", "played.2.replay"]);
  },
);

await test("a late tab has the objective and its own colour, and finds the key of a tab that has gone", async (t) => {
  const game = new Game(t);
  const server = await game.play(
    game.write(
      "level.json",
      levelWith(chest, startBehind, { class: "Exit", position: [0, 1, 9] }, block([0, 1, 1], [1, 2, 1])),
    ),
  );
  const first = await open(t, server.url);
  await takeKey(first);
  const late = await open(t, server.url);
  await late.shows("#hud-text", "Leave through the door");
  await late.shows("#badges span", "Seat 0");
  assert.ok(
    (await late.pixels()).some(
      ({ red, green, blue }) => red > 1.4 * green && green > 1.5 * blue && blue < 60 && red > 200,
    ),
  );

  await first.page.close();
  await late.has(0, "#badges span");
  await late.inspect("player1");
  await late.walkUntil(field("inventory"), "{key: 1}");
});

await test("a watcher gets the first seat that is free, and a tab too many is told so", async (t) => {
  const server = await new Game(t).play();
  const clients = [];
  while (clients.length < 4) clients.push(await Client.join(server));
  const watcher = await open(t, server.url, { way: "finger" });
  await watcher.shows("#status", /^Every seat is taken/);
  while (clients.length < 11) clients.push(await Client.join(server));
  const thirteenth = await visit(t, server.url);
  await thirteenth.shows("#status", /^Too many tabs/);

  clients[2].socket.resetAndDestroy();
  await watcher.shows("#status", "");
  await watcher.shows("#camera option:checked", "Seat 2");
  await thirteenth.shows("#status", /^Every seat is taken/);
  for (const { page } of [watcher, thirteenth]) await page.close();
});

await test("health is shown", async (t) => {
  const game = new Game(t);
  const fire = { class: "DamageVolume", position: [0, 1, 0], props: { damagePerSecond: 20 } };
  const tab = await open(t, (await game.play(game.write("level.json", levelWith(fire)))).url, { way: "finger" });
  const bar = tab.page.locator("#hud-bars label:text('health') progress");
  await until(() => bar.evaluate(({ value }: HTMLProgressElement) => value > 0 && value < 0.8));
  await tab.page.close();
});

await test("the walk's course is seen, and a fall from it ends", async (t) => {
  const tab = await open(t, (await new Game(t).play(sample("walk/level.yaml"))).url);
  await until(async () => (await tab.pixels()).some(({ red, green, blue }) => green > red + 15 && green > blue + 30));
  await tab.turnOn("#show-events");
  await tab.hold("KeyS");
  await tab.shows("#events span", "player0: respawn");
  await tab.page.close();
});

await testEveryWay("an error is text, lies beside the picture and can be closed", async (t, way) => {
  const game = new Game(t);
  const tab = await open(t, (await game.play(game.write("level.json", levelWith()))).url, { way });
  game.write("level.json", levelWith({ class: "<b>Dorr</b>" }));
  await tab.shows("#error", /^level.json:1:\d+: error: .*"<b>Dorr<\/b>"/);
  const [error, picture] = await Promise.all(["#messages", "#picture"].map((id) => tab.page.locator(id).boundingBox()));
  assert.ok(error!.y + error!.height <= picture!.y);
  await tab.use(".fault .close");
  await tab.shows("#error", "");
  await tab.page.close();
});

await test("a level that is mended is seen and heard", async (t) => {
  const game = new Game(t);
  const prepare = () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      start.call(this);
      document.body.classList.add("sounding");
    };
  };
  const tab = await open(t, (await game.play(game.write("level.json", levelWith()))).url, { prepare });
  game.write("level.json", levelWith({ class: "Dorr" }));
  await tab.shows("#error", /Dorr/);
  await tab.page.keyboard.press("KeyF"); // A browser stays silent until the user has done something.
  const sign = { class: "Interactable", position: [0, 1, 1], props: { prompt: "Mended" } };
  game.write("level.json", levelWith(sign, { class: "AmbientSound", props: { asset: "wind" } }));
  await tab.shows("#hud-prompt", "Mended");
  await tab.shows("#error", "");
  await tab.page.waitForSelector("body.sounding");
  await tab.page.close();
});

await test("a model is loaded again when only its .bin changes", async (t) => {
  const game = new Game(t);
  const level = {
    ...levelWith({ class: "MeshActor", position: [3, 1, 1], props: { asset: "model", color: "#ffffff" } }),
    assets: writeSquare(game),
  };
  const tab = await open(t, (await game.play(game.write("level.json", level))).url);
  const redPixels = async () => (await tab.pixels()).filter(({ red, green }) => red > 2 * green).length;
  const before = await until(redPixels);
  game.write("square data.bin", squareBytes(3));
  await until(async () => (await redPixels()) > 4 * before);
  await tab.page.close();
});

await browser.close();

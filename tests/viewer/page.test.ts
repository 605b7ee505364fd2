// Both commands' page, in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { type TestContext, test } from "node:test";
import { pathToFileURL } from "node:url";
import { field, launch, open, shows } from "./support/browser";
import { Game, levelWith, sample } from "./support/game";
import { until } from "./support/waiting";

const browser = await launch();

function view(t: TestContext, game: Game, replay: string, ...options: string[]) {
  game.call(["view", replay, "-o", "page.html", ...options]);
  return open(t, browser, pathToFileURL(game.path("page.html")).href);
}

/** The sample arch, with its buffer and a texture in files of their own. */
function writeArch(game: Game): string {
  const model = JSON.parse(readFileSync(sample("walk/arch.gltf"), "utf8"));
  const onePixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
  game.write("arch data.bin", Buffer.from(model.buffers[0].uri.split(",")[1], "base64"));
  model.buffers[0].uri = "arch%20data.bin";
  model.images = [{ uri: game.write("paint.png", Buffer.from(onePixel, "base64")) }];
  model.textures = [{ source: 0 }];
  model.materials = [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }];
  model.meshes[0].primitives[0].material = 0;
  return game.write("arch.gltf", model);
}

// The steps and places are those of the level's script.
await test("a replay is scrubbed, stepped and played, and an actor inspected", async (t) => {
  const page = await view(t, new Game(t), sample("third_person/golden.replay"));
  await page.locator("#actors button", { hasText: "door" }).click();
  await page.locator("#scrubber").fill("915");
  await shows(page, field("position"), "[0, 2.4, -10.5]");
  await shows(page, field("lockedBy"), '"key"');
  await shows(page, field("opening"), "true");

  await page.locator("#marks [title^='Step 641: chest: interact']").click();
  await shows(page, "#hud-message", "You take the key");
  await shows(page, field("opening"), "false");
  await page.click("#back");
  await shows(page, "#step", "640");
  await shows(page, "#hud-text", "Find the key");
  await shows(page, "#hud-prompt", "Open");

  await page.selectOption("#speed", "8");
  await page.keyboard.press("Space");
  await shows(page, "#step", "1000");
  await shows(page, "#hud-text", "You have escaped!");
});

await test("a model is drawn and can be clicked, and its collider outlined", async (t) => {
  const game = new Game(t);
  const arch = { id: "arch", type: "model", src: writeArch(game), collider: "mesh" };
  const assets = game.write("assets.json", { format: 1, assets: [arch] });
  game.record({ format: 1, assets, actors: [{ class: "Scenery", name: "bridge", props: { asset: "arch" } }] }, 1);
  const page = await view(t, game, "run.replay");
  assert.equal(await page.textContent("#notices"), "");

  const picture = page.locator("#picture");
  const plain = await picture.screenshot();
  await page.click("#show-colliders");
  await until(async () => !plain.equals(await picture.screenshot()));
  await picture.click();
  await shows(page, "#inspected", "bridge");
});

await test("a level's names and text stay text, beside the notice of thinning", async (t) => {
  const markup = "</script><img src=x onerror=alert(1)><!-- \"'&amp;";
  const game = new Game(t);
  const sign = { class: "Interactable", name: markup, position: [0, 1, 1], props: { prompt: markup } };
  game.record(levelWith(sign, { class: "Hive", props: { bees: 500 } }), 100, [
    { step: 1, do: "join", seat: 0 },
    { step: 50, do: "press", seat: 0, button: "interact" },
  ]);
  const page = await view(t, game, "run.replay", "--max-mb", "1");
  await page.locator("#actors button").first().click();
  for (const selector of ["#actors span", "#inspected", "#hud-prompt"]) await shows(page, selector, markup);
  await shows(page, field("prompt"), JSON.stringify(markup));
  assert.ok((await page.getAttribute("#marks .weight-3", "title"))!.includes(markup));
  assert.equal(await page.locator("img").count(), 0);
  await shows(page, "#notices", /^thinned to 1 step in \d+, to fit 1 MB/);
});

// The hero starts facing the chest, which stops him, so it does not matter how long a key is held.
await test("the third-person game is played by keys until the key is taken, and its recording verifies", async (t) => {
  const game = new Game(t);
  const server = await game.play("--record", "played.replay");
  const page = await open(t, browser, server.url);
  await page.keyboard.down("KeyW");
  await shows(page, "#hud-prompt", "Open");
  await page.keyboard.up("KeyW");
  await page.keyboard.press("KeyE");
  await shows(page, "#hud-prompt", ""); // A chest opens once. Its message is too brief to wait for.
  await page.close();
  await server.stop();

  game.call(["verify", "played.replay"]);
  game.call(["run", "played.replay", "--save", "end.json"]);
  assert.deepEqual(JSON.parse(game.read("end.json")).seats[0].inventory, { key: 1 });
});

// The car faces +X, where the camera does not look as the hero gets in. A wall stops it.
await test("a vehicle is driven by keys in its own frame, and left again", async (t) => {
  const game = new Game(t);
  const car = { class: "Vehicle", name: "car", position: [0, 0.6, 2], yaw: 90 };
  const line = { class: "CheckpointVolume", position: [5, 1, 2] };
  const turn = { class: "CheckpointVolume", position: [-9, 1, 9], props: { order: 1 } };
  const wall = { class: "BlockingVolume", position: [8, 1, 2], props: { halfExtents: [1, 1, 9] } };
  const server = await game.play(game.write("level.json", levelWith(car, line, turn, wall, { class: "Race" })));
  const page = await open(t, browser, server.url);
  await shows(page, "#hud-prompt", "Drive");
  await page.keyboard.press("KeyE");
  await shows(page, "#pawn-keys span", "Spacehandbrake");
  await page.keyboard.down("KeyW");
  await shows(page, "#hud-text", /^Lap 1\/3 · 1st of 1 · 0:0[1-9]/); // The clock runs from the line.
  await page.keyboard.up("KeyW");
  await page.keyboard.press("KeyE");
  await shows(page, "#pawn-keys span", "Spacejump");
  await page.close();
});

await test("a faulty level's error is shown as text; once mended, the level is seen and heard", async (t) => {
  const game = new Game(t);
  const server = await game.play(game.write("level.json", levelWith()));
  const page = await open(t, browser, server.url);
  game.write("level.json", levelWith({ class: "<b>Dorr</b>" }));
  await shows(page, "#error", /^level.json:1:\d+: error: .*"<b>Dorr<\/b>"/);

  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      start.call(this);
      document.body.classList.add("sounding");
    };
  });
  await page.keyboard.press("KeyF"); // A browser stays silent until the user has done something.
  const sign = { class: "Interactable", position: [0, 1, 1], props: { prompt: "Mended" } };
  game.write("level.json", levelWith(sign, { class: "AmbientSound", props: { asset: "wind" } }));
  await shows(page, "#hud-prompt", "Mended");
  await shows(page, "#error", "");
  await page.waitForSelector("body.sounding");
  await page.close();
});

await browser.close();

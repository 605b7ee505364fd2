// The sample game's static folder, from a plain file server. ./dev determinism wasm builds it, and runs this.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import type * as troupe from "../../../viewer/src/web/troupe";
import { browser, open, visit } from "../support/browser";
import { serveFolder } from "../support/file_server";
import { Game, levelWith, sample } from "../support/game";
import { field, type Tab } from "../support/tab";

const folder = resolve(process.env.TROUPE_BUILD ?? "build", "web/troupe");
const ownPage = { "own.html": '<link rel="icon" href="data:,">' };
const linkTo = (url: string, invite: string) => `${url}#invite=${invite.trim()}`;

async function downloadReplay(tab: Tab, game: Game, name: string): Promise<string> {
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.use("#download")]);
  await download.saveAs(game.path(name));
  return name;
}

await test("the whole folder is at most 1.5 MB gzipped, and names no path of this machine", () => {
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  assert.ok(bytes <= 1.5e6, `${bytes}`);
  assert.ok(!files.some((file) => file.includes(resolve("defs"))));
});

await test("it is played, goes on from its save after a reload, and its replays verify natively", async (t) => {
  const game = new Game(t);
  const tab = await open(t, await serveFolder(t, folder));
  await tab.walkUntil("#hud-prompt", "Open");
  const early = await downloadReplay(tab, game, "early.replay");
  await tab.press("KeyE");
  await tab.shows("#hud-text", "Leave through the door");
  await tab.use("#save");
  await tab.shows("#status", /^Saved/);
  const whole = await downloadReplay(tab, game, "whole.replay");

  await tab.reload();
  await tab.inspect("player0");
  await tab.shows(field("inventory"), "{key: 1}");
  await tab.shows("#notices", "");
  const continued = await downloadReplay(tab, game, "continued.replay");
  await tab.use("#restart");
  await tab.shows("#hud-text", "");

  game.call(["verify", early, whole, continued]);
  game.call(["run", whole, "--save", "end.json"]);
  assert.deepEqual(JSON.parse(game.read("end.json")).seats[0].inventory, { key: 1 });
});

await test("another level is played with its models, and a missing one is named", async (t) => {
  const url = await serveFolder(t, folder);
  const tab = await open(t, `${url}#level=levels/walk/level.yaml`, { way: "finger" });
  await tab.inspect("arch");
  await tab.shows("#notices", "");
  await tab.page.close();
  const lost = await visit(t, `${url}#level=levels/nowhere.yaml`);
  await lost.shows("#error", /levels\/nowhere.yaml: error: there is no such file/);
});

await test("a browser and a native client finish a match with the server's hashes, across a reload", async (t) => {
  const game = new Game(t);
  const server = await game.serve(sample("circuit/level.yaml"), "--players", "2", "--hashes", "server.txt");
  const tab = await open(t, await serveFolder(t, folder), { way: "keyboard" });
  await tab.use("summary:text('Join')");
  await tab.type("#invite", game.read("invite.txt"));
  await tab.shows("#status", "The match starts when all players have joined.");
  const native = await game.joinBot("--hashes", "native.txt");
  await tab.shows("#hud-prompt", "Drive");
  await tab.press("KeyE");
  await tab.reload();
  await tab.walkUntil("#hud-text", /^Lap 1\/3 .* 0:0[1-9]/);
  await tab.shows("#camera option:checked", "Seat 0");

  await server.stop();
  await native.ends();
  const last = (name: string) => game.read(name).trim().split("\n").at(-1)!;
  assert.equal(last("native.txt"), last("server.txt"));
  await tab.shows("#status", `The match has ended, with the hash ${last("server.txt").split(" ")[1]}.`);
  assert.doesNotMatch(server.output, /desync/);
});

await test("a wrong key is refused, and the right one is never sent", async (t) => {
  const game = new Game(t);
  await game.serve(game.write("level.json", levelWith()));
  const [url, invite] = [await serveFolder(t, folder), game.read("invite.txt").trim()];
  const stranger = await visit(
    t,
    linkTo(
      url,
      invite.replace(/.$/, (digit) => (digit === "0" ? "1" : "0")),
    ),
  );
  await stranger.shows("#status", /^This page cannot join: .*refuses the key/);

  const sent: Buffer[] = [];
  stranger.page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(Buffer.from(payload))));
  await stranger.page.goto(linkTo(url, invite));
  await stranger.shows("#camera option:checked", "Seat 0");
  const key = invite.split("/").at(-1)!;
  assert.notEqual(sent.length, 0);
  assert.ok(!sent.some((bytes) => bytes.includes(key) || bytes.includes(Buffer.from(key, "hex"))));
  await stranger.page.close();
});

await test("a page of one's own plays through troupe.js, and its save continues natively", async (t) => {
  const game = new Game(t);
  const { page } = await visit(t, `${await serveFolder(t, folder, ownPage)}own.html`);
  const played = await page.evaluate(async (script) => {
    const { play }: typeof troupe = await import(script);
    const session = await play({ seed: 7 });
    const until = async (isSo: (scene: troupe.Scene) => unknown) => {
      for (; ; await new Promise(requestAnimationFrame)) {
        const scene = session.update();
        if (isSo(scene)) return scene;
      }
    };
    session.input({ move: [0, -1] });
    await until(({ seat }) => seat?.prompt === "Open");
    session.press("interact");
    const { actors, seat, step } = await until(({ seat }) => seat?.text === "Leave through the door");
    const { name, current, looks } = actors.get(seat!.pawn)!;
    const refusal = await play({ save: "{}" }).catch(String);
    return { name, z: current.position.z, look: looks[0].type, step, save: session.save(), refusal };
  }, "./troupe.js");
  const saved = JSON.parse(played.save);
  assert.deepEqual([played.name, played.look, played.step], ["player0", "mesh", saved.step]);
  assert.equal(played.z, Math.fround(saved.actors.find(({ name }: troupe.Actor) => name === "player0").position[2]));
  assert.match(`${played.refusal}`, /^Error: .*save/);
  game.call(["run", "--load", game.write("save.json", played.save), "--steps", "10"]);
});

await test("troupe.js joins a match, plays its seat, and ends with the server's hash", async (t) => {
  const game = new Game(t);
  const server = await game.serve(game.write("level.json", levelWith()), "--steps", "240", "--hashes", "server.txt");
  const { page } = await visit(t, `${await serveFolder(t, folder, ownPage)}own.html`);
  const { standing, x } = await page.evaluate(
    async ([script, invite]) => {
      const session = await ((await import(script)) as typeof troupe).join(invite);
      for (; ; await new Promise(requestAnimationFrame)) {
        const [{ seat, actors }, standing] = [session.update(), session.standing()];
        if (seat) session.input({ move: [1, 0] });
        if (standing.hash || standing.reason) return { standing, x: actors.get(seat!.pawn)!.current.position.x };
      }
    },
    ["./troupe.js", game.read("invite.txt")],
  );
  await server.ends();
  assert.ok(x > 1);
  assert.equal(standing.desyncs, 0);
  assert.ok(game.read("server.txt").endsWith(`240 ${standing.hash}\n`));
});

await browser.close();

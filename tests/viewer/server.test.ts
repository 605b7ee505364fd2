// What the server of `play` answers, refuses and survives.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { test } from "node:test";
import { ask, Client, frameHead, handshake, opcodes } from "./support/client";
import { Game, levelWith, sample } from "./support/game";
import { until } from "./support/waiting";

test("the page is served under both names of this machine", async (t) => {
  const server = await new Game(t).play();
  for (const host of [`127.0.0.1:${server.port}`, `localhost:${server.port}`]) {
    const { status, body } = await ask(server, "/", { Host: host, Origin: `http://${host}` });
    assert.equal(status, 200);
    assert.match(body.toString(), /^<!doctype html>/);
  }
});

test("a foreign Origin or Host gets neither the page, nor an asset, nor a seat", async (t) => {
  const server = await new Game(t).play(sample("walk/level.yaml"));
  const { port } = server;
  const foreign = [
    { Origin: "http://elsewhere.example" },
    { Origin: "null" },
    { Origin: `http://127.0.0.1:${port + 1}` },
    { Origin: `http://127.0.0.1:${port}.elsewhere.example` },
    { Host: `elsewhere.example:${port}` },
    { Host: `elsewhere.example:${port}`, Origin: `http://elsewhere.example:${port}` },
    { Host: `localhost:${port + 1}` },
  ];
  for (const headers of foreign) {
    assert.equal((await ask(server, "/", headers)).status, 403);
    assert.equal((await ask(server, "/assets/0", headers)).status, 403);
    assert.equal((await ask(server, "/play", { ...handshake, ...headers })).status, 403);
  }
  assert.equal((await Client.join(server)).greeting.seat, 0);
});

test("no file is served but the manifest's, and only to GET", async (t) => {
  const game = new Game(t);
  const model = readFileSync(sample("walk/arch.gltf"), "utf8");
  game.write("arch.gltf", model);
  game.write("assets.json", { format: 1, assets: [{ id: "arch", type: "model", src: "arch.gltf" }] });
  const server = await game.play(game.write("level.json", { ...levelWith(), assets: "assets.json" }));
  const url = (await Client.join(server)).greeting.assets[0].url!;
  assert.equal((await ask(server, url)).body.toString(), model);

  const others = ["/level.json", "/assets/", "/assets/1", "/assets/../level.json", "/assets/%2e%2e%2flevel.json"];
  for (const path of [...others, game.path("level.json")]) assert.equal((await ask(server, path)).status, 404, path);
  for (const method of ["PUT", "POST", "DELETE"]) assert.equal((await ask(server, url, {}, method)).status, 405);
});

test("a model cannot bring along a file from outside its folder", async (t) => {
  const game = new Game(t);
  mkdirSync(game.path("art"));
  game.write("private.txt", "not for the page");
  game.write("art/thief.gltf", { asset: { version: "2.0" }, images: [{ uri: "%2e%2e/private.txt" }] });
  game.write("art/assets.json", { format: 1, assets: [{ id: "thief", type: "model", src: "thief.gltf" }] });
  const server = await game.play(game.write("level.json", { ...levelWith(), assets: "art/assets.json" }));
  assert.match(server.output, /"thief" gets a stand-in: .*private.txt" is outside its folder/);
  assert.equal((await ask(server, "/assets/0")).status, 404);
});

test("a malformed message is dropped, and its tab plays on", async (t) => {
  const game = new Game(t);
  const server = await game.play(game.write("level.json", levelWith()), "--record", "run.replay");
  const client = await Client.join(server);
  const malformed = [
    "",
    "{",
    "[1]",
    "[".repeat(4000),
    Buffer.from([0x22, 0x00, 0x22]),
    { do: 7 },
    { do: "input" },
    { do: "input", set: { move: "far" } },
    { do: "input", set: { wings: true } },
    '{"do": "input", "set": {"move": [1e999, 0]}}',
    { do: "press", button: "<nothing>" },
    { do: "message", name: "unknown", data: {} },
    { do: "inspect", actor: -1 },
    { do: "inspect", actor: 2 ** 52 },
  ];
  for (const message of malformed) client.send(message);
  client.send({ do: "input", set: { move: [1, 0] } });
  await until(() => client.actor("player0")!.current.position.x > 0.5);
  await server.stop();
  assert.match(server.output, /a tab's message was dropped/);
  game.call(["verify", "run.replay"]);
});

test("a message may come in fragments, and a Close is answered", async (t) => {
  const game = new Game(t);
  const client = await Client.join(await game.play(game.write("level.json", levelWith())));
  client.freeze(); // So that no other message comes between the fragments.
  client.send('{"do": "input", ', opcodes.text, false);
  client.send("", opcodes.ping);
  client.send('"set": {"move"', opcodes.continuation, false);
  client.send(": [1, 0]}}", opcodes.continuation);
  client.thaw();
  await until(() => client.actor("player0")!.current.position.x > 0.5);
  client.freeze();
  client.send(Buffer.from([1000 >> 8, 1000 & 255]), opcodes.close);
  assert.equal(await until(() => client.closeCode), 1000);
});

// The codes are those of RFC 6455, section 7.4.1.
test("a message that is oversized, binary or no UTF-8 closes only its own tab, and says why", async (t) => {
  const server = await new Game(t).play();
  const bystander = await Client.join(server);
  const half = " ".repeat(4097);
  const offences: [number, (client: Client) => unknown][] = [
    [1009, (client) => client.send(" ".repeat(8193))],
    [1009, (client) => (client.send(half, opcodes.text, false), client.send(half, opcodes.continuation))],
    [1009, (client) => client.socket.write(frameHead(opcodes.text, 2 ** 30))], // By its head alone.
    [1003, (client) => client.send("ack", opcodes.binary)],
    [1007, (client) => client.send(Buffer.from([0x22, 0xff, 0x22]))],
  ];
  for (const [code, offend] of offences) {
    const offender = await Client.join(server);
    offender.freeze();
    offend(offender);
    assert.equal(await until(() => offender.closeCode), code);
  }
  await bystander.watch(5);
  await server.stop();
});

test("a request that is no HTTP, or never ends, holds nobody up", async (t) => {
  const server = await new Game(t).play();
  const [garbled, unfinished] = [0, 1].map(() => connect(server.port, "127.0.0.1").on("error", () => {}));
  unfinished.write("GET / HTTP/1.1\r\n");
  await once(garbled.end("\x00\xff\r\n\r\n").resume(), "close");
  assert.ok((await ask(server, "/play")).status >= 400);
  await Client.join(server);
  await server.stop();
  unfinished.destroy();
});

test("a port that is taken is an error that names the option", async (t) => {
  const game = new Game(t);
  const { port } = await game.play();
  assert.match(game.call(["play", "--port", `${port}`], 2), /cannot listen on 127.0.0.1:\d+; give another --port/);
});

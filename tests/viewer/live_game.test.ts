// Seats, slow tabs and changing levels in `play`, and the tabs of `join`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "./support/client";
import { Game, levelWith } from "./support/game";
import { until } from "./support/waiting";

const seats = 4;
const secondStart = { class: "PlayerStart", position: [0, 0, 20] };

test("a tab drives the seat of its connection, whichever it names, and nothing else", async (t) => {
  const game = new Game(t);
  const server = await game.play(game.write("level.json", levelWith(secondStart)));
  const [first, second] = [await Client.join(server), await Client.join(server)];
  assert.deepEqual([first.greeting.seat, second.greeting.seat], [0, 1]);
  assert.deepEqual(
    second.stage.seats.map(({ seat }) => seat),
    [1],
  );

  second.send({ do: "leave", seat: 0 });
  second.send({ do: "teleport", actor: "player0", position: [9, 0, 0] });
  second.send({ do: "input", seat: 0, set: { move: [1, 0] } });
  await until(() => second.actor("player1")!.current.position.x > 0.5);
  assert.equal(second.actor("player0")!.current.position.x, 0);
});

test("a tab that closes leaves its seat to the next", async (t) => {
  const server = await new Game(t).play();
  const [first, second] = [await Client.join(server), await Client.join(server)];
  assert.ok(second.actor("player0"));
  first.socket.resetAndDestroy();
  await until(() => !second.actor("player0"));
  assert.equal((await Client.join(server)).greeting.seat, 0);
});

test("when the seats are taken, eight more tabs may watch", async (t) => {
  const server = await new Game(t).play();
  const given = [];
  for (let tabs = 0; tabs < seats + 8; ++tabs) given.push((await Client.join(server)).greeting.seat);
  assert.deepEqual(given, [0, 1, 2, 3, ...Array(8).fill(null)]);
  const oneMore = await Client.connect(server);
  assert.equal(await until(() => oneMore.closeCode), 1013); // "Try again later".
});

test("a tab that falls behind misses steps, and then catches up with what happened", async (t) => {
  const server = await new Game(t).play();
  const slow = await Client.join(server);
  slow.freeze();
  const brisk = await Client.join(server);
  await brisk.watch(150);
  await Client.join(server);
  assert.equal(slow.actor("player2"), undefined);
  slow.thaw();
  await until(() => slow.actor("player2"));
});

test("a tab that reads nothing holds up neither the game nor its end", async (t) => {
  const game = new Game(t);
  const server = await game.play(game.write("level.json", levelWith({ class: "Hive", props: { bees: 5000 } })));
  const stalled = await Client.join(server);
  stalled.socket.pause();
  await (await Client.join(server)).watch(60); // Over 12 MB, which is more than a socket holds.
  await server.stop();
  stalled.socket.destroy();
});

test("a level that changes begins again, with the same seats, and every run keeps its recording", async (t) => {
  const game = new Game(t);
  const server = await game.play(game.write("level.json", levelWith()), "--record", "run.replay");
  const client = await Client.join(server);
  game.write("level.json", levelWith({ class: "Crate", name: "added", position: [5, 1, 5] }));
  await until(() => client.actor("added") && client.actor("player0"));
  assert.equal(client.greeting.run, 2);
  await server.stop();
  game.call(["verify", "run.replay", "run.2.replay"]);
  assert.doesNotMatch(game.call(["run", "run.replay", "--steps", "1", "--trace", "-"]), /"added"/);
  assert.match(game.call(["run", "run.2.replay", "--steps", "1", "--trace", "-"]), /"added"/);
});

test("a recording replaces no earlier one, and a run without steps leaves none", async (t) => {
  const game = new Game(t);
  game.record(levelWith(), 7);
  await (await game.play("level.json", "--record", "run.replay")).stop();
  assert.match(game.call(["verify", "run.2.replay"], 2), /no such file/);

  const server = await game.play("level.json", "--record", "run.replay");
  await (await Client.join(server)).watch(10);
  await server.stop();
  assert.match(game.call(["verify", "run.replay", "run.2.replay"]), /^run.replay: verified to step 7,/);
});

test("a faulty level's error is told while the old one plays on, until it is mended", async (t) => {
  const game = new Game(t);
  const server = await game.play(game.write("level.yaml", "format: 1\nactors: [{class: PlayerStart}]"));
  const client = await Client.join(server);
  game.write("level.yaml", "format: 1\nactors: [{class: Dorr}]");
  assert.match(await until(() => client.greeting.error), /^level.yaml:2:18: error: .*"Dorr"/);
  assert.equal(client.greeting.run, 1);
  await client.watch(5);

  game.write("level.yaml", "format: 1\nactors: [{class: Door, name: mended}]");
  await until(() => client.actor("mended"));
  assert.equal(client.greeting.error, "");
});

test("a step that fails is told, and leaves a replay of what led to it", async (t) => {
  const game = new Game(t);
  const server = await game.play(game.write("level.json", levelWith()), "--record", "run.replay");
  const client = await Client.join(server);
  game.write("level.json", levelWith({ class: "Bee", position: [0, 5, 0], props: { pull: 1e30 } }));
  assert.match(await until(() => client.greeting.error), /position of Bee#3 was given a NaN or an infinity/);
  await server.stop(3);
  game.call(["verify", "run.replay"]);
  assert.match(game.call(["verify", "run.2.replay"], 3), /position of Bee#3/);
});

test("a level that is faulty from the start is refused", (t) => {
  const game = new Game(t);
  const level = game.write("level.json", levelWith({ class: "Dorr" }));
  assert.match(game.call(["play", level, "--port", "0"], 2), /level.json:1:\d+: error: .*"Dorr"/);
});

test("a match waits for each player's tab, and a tab that is reloaded keeps its seat", async (t) => {
  const game = new Game(t);
  const host = await game.serve(game.write("level.json", levelWith(secondStart)), "--players", "2");
  const [here, there] = [await game.join(), await game.join()];
  const [first, second] = await Promise.all([Client.join(here), Client.join(there)]);
  assert.deepEqual([first.greeting.seat, second.greeting.seat], [0, 1]);

  second.send({ do: "input", seat: 0, set: { move: [1, 0] } });
  await until(() => (first.actor("player1")?.current.position.x ?? 0) > 0.5);
  assert.equal(first.actor("player0")!.current.position.x, 0);
  assert.deepEqual(
    first.stage.seats.map(({ seat }) => seat),
    [0],
  );

  const pawn = second.actor("player1")!.id;
  second.socket.resetAndDestroy();
  assert.equal((await Client.join(there)).actor("player1")!.id, pawn);
  await host.stop();
  await until(() => here.process.exitCode === 0 && there.process.exitCode === 0);
});

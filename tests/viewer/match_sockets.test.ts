// The WebSockets of `serve`, as a stranger meets them. web/static_folder.test.ts plays through them.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { type TestContext, test } from "node:test";
import { Client, frameHead, opcodes } from "./support/client";
import { Game, levelWith } from "./support/game";
import { until } from "./support/waiting";

async function serve(t: TestContext, ...options: string[]) {
  const game = new Game(t);
  const server = await game.serve(game.write("level.json", levelWith()), ...options);
  server.url = game.read("invite.txt").replace("troupe", "http");
  return { game, server };
}

test("a WebSocket that shows no key is told nothing, and is closed", async (t) => {
  const { server } = await serve(t);
  const stranger = await Client.connect(server);
  const heard = stranger.socket.bytesRead;
  stranger.send(Buffer.alloc(300, 22), opcodes.binary);
  await until(() => stranger.isClosed);
  assert.equal(stranger.socket.bytesRead, heard);
});

test("a message that is too long for a datagram is refused by its head", async (t) => {
  const stranger = await Client.connect((await serve(t)).server);
  stranger.socket.write(frameHead(opcodes.binary, 2 ** 30));
  assert.equal(await until(() => stranger.closeCode), 1009);
});

test("idle connections and a flood do not keep a player from a match", async (t) => {
  const { game, server } = await serve(t, "--steps", "60");
  const idle = Array.from({ length: 100 }, () =>
    connect(server.port, "127.0.0.1")
      .on("error", () => {})
      .resume(),
  );
  await once(idle[0], "close");
  const flooder = await Client.connect(server);
  flooder.socket.write(
    Buffer.concat(Array(200_000).fill(Buffer.concat([frameHead(opcodes.binary, 20), Buffer.alloc(20)]))),
  );
  await (await game.joinBot()).ends();
  await server.ends();
  for (const socket of [...idle, flooder.socket]) socket.destroy();
});

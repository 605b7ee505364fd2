// A client of `play` that, unlike a browser, can be made to misbehave.
import { type IncomingMessage, type OutgoingHttpHeaders, request } from "node:http";
import type { Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import { decodePacket, type Packet } from "../../../viewer/src/data/packet";
import type { Greeting } from "../../../viewer/src/data/setting";
import { type Actor, Stage } from "../../../viewer/src/data/stage";
import { bytesOf, type Content, type Server } from "./game";
import { until } from "./waiting";

export const opcodes = { continuation: 0, text: 1, binary: 2, close: 8, ping: 9, pong: 10 };
export const handshake = {
  Connection: "Upgrade",
  Upgrade: "websocket",
  "Sec-WebSocket-Version": "13",
  "Sec-WebSocket-Key": Buffer.alloc(16).toString("base64"),
};

interface Reply {
  status: number;
  body: Buffer;
  /** Only after a handshake. */
  socket?: Socket;
}

/** The path is sent as it is written. */
export function ask({ port }: Server, path: string, headers: OutgoingHttpHeaders = {}, method = "GET"): Promise<Reply> {
  return new Promise((done, fail) => {
    request({ host: "127.0.0.1", port, path, headers, method, agent: false })
      .on("response", async (reply: IncomingMessage) => done({ status: reply.statusCode!, body: await buffer(reply) }))
      .on("upgrade", (reply, socket, body) => done({ status: reply.statusCode!, body, socket }))
      .on("error", fail)
      .end();
  });
}

/** Of a frame that is masked with zeros. */
export function frameHead(opcode: number, length: number, isLast = true): Buffer {
  const lengthBytes = length < 126 ? 0 : length < 2 ** 16 ? 2 : 8;
  const head = Buffer.alloc(6 + lengthBytes);
  head.set([(isLast ? 0x80 : 0) | opcode, 0x80 | { 0: length, 2: 126, 8: 127 }[lengthBytes]]);
  if (lengthBytes === 2) head.writeUInt16BE(length, 2);
  if (lengthBytes === 8) head.writeBigUInt64BE(BigInt(length), 2);
  return head;
}

export class Client {
  readonly stage = new Stage();
  greeting!: Greeting;
  latest?: Packet;
  isClosed = false;
  /** Of the Close that it has been sent. */
  closeCode?: number;
  private answers = true;
  private unanswered = 0;
  private unread: Buffer = Buffer.alloc(0);

  private constructor(readonly socket: Socket) {
    socket.on("data", (bytes) => this.take(bytes));
    socket.on("close", () => (this.isClosed = true));
    socket.on("error", () => socket.destroy());
  }

  static async connect(server: Server): Promise<Client> {
    const { socket, body } = await ask(server, "/play", handshake);
    const client = new Client(socket!);
    client.take(body);
    return client;
  }

  /** Returns once it has been shown a step. */
  static async join(server: Server): Promise<Client> {
    const client = await Client.connect(server);
    await until(() => client.latest);
    return client;
  }

  actor(name: string): Actor | undefined {
    return [...this.stage.actors.values()].find((actor) => actor.name === name);
  }

  /** Returns once it has seen the game go on by this many steps. */
  async watch(steps: number): Promise<void> {
    const last = this.stage.step + steps;
    await until(() => this.stage.step >= last);
  }

  send(message: Content, opcode = opcodes.text, isLast = true): void {
    const bytes = bytesOf(message);
    this.socket.write(Buffer.concat([frameHead(opcode, bytes.length, isLast), bytes]));
  }

  /** As a page whose script is busy: its browser still reads, but no message is acknowledged. */
  freeze(): void {
    this.answers = false;
  }

  thaw(): void {
    this.answers = true;
    for (; this.unanswered > 0; --this.unanswered) this.send("ack");
  }

  private take(bytes: Buffer): void {
    this.unread = Buffer.concat([this.unread, bytes]);
    while (this.unread.length >= 2) {
      const { unread } = this;
      const start = { 126: 4, 127: 10 }[unread[1]] ?? 2;
      if (unread.length < start) return;
      const end = start + (start === 2 ? unread[1] : start === 4 ? unread.readUInt16BE(2) : unread.readUInt32BE(6));
      if (unread.length < end) return;
      this.unread = unread.subarray(end);
      this.receive(unread[0] & 15, unread.subarray(start, end));
    }
  }

  private receive(opcode: number, payload: Buffer): void {
    if (opcode === opcodes.ping) return this.send(payload, opcodes.pong);
    if (opcode === opcodes.close) return void (this.closeCode = payload.readUInt16BE());
    if (opcode === opcodes.binary) this.stage.apply((this.latest = decodePacket(payload)));
    if (opcode === opcodes.text) this.greet(JSON.parse(payload.toString()));
    ++this.unanswered;
    if (this.answers) this.thaw();
  }

  private greet(greeting: Greeting | { warning: string }): void {
    if ("warning" in greeting) return;
    if (greeting.run !== this.greeting?.run) this.stage.clear();
    this.greeting = greeting;
  }
}

import assert from "node:assert/strict";
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import { until } from "./waiting";

/** Within the build folder. */
const executables = { sample: "troupe", cockpit: "tests/viewer/cockpit", heist: "tests/examples/heist/heist" };

/** An object stands for its JSON. */
export type Content = string | Buffer | object;

export function bytesOf(content: Content): Buffer {
  if (Buffer.isBuffer(content)) return content;
  return Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
}

/** A file under levels/. */
export const sample = (path: string) => resolve("levels", path);

/** A level with a floor and a start, and then these actors. */
export const levelWith = (...actors: object[]) => ({
  format: 1,
  actors: [block([0, -0.5, 0], [1000, 1, 1000]), { class: "PlayerStart" }, ...actors],
});

export const block = (position: number[], scale: number[]) => ({
  class: "MeshActor",
  position,
  scale,
  props: { collision: "block" },
});

export const joining = (seat: number, step = 1) => ({ step, do: "join", seat });

/** The command `play`, `serve` or `join`, while it runs. */
export class Server {
  /** All that it has printed. */
  output = "";
  url = "";
  private readonly status: Promise<number | null>;

  constructor(readonly process: ChildProcess) {
    for (const stream of [process.stdout!, process.stderr!]) stream.on("data", (text) => (this.output += text));
    this.status = new Promise((done) => process.on("close", done));
  }

  get port(): number {
    return Number(new URL(this.url).port);
  }

  /** As with Ctrl+C. */
  async stop(status = 0): Promise<void> {
    this.process.kill("SIGINT");
    await this.ends(status);
  }

  async ends(status = 0): Promise<void> {
    assert.equal(await this.status, status, this.output);
  }
}

/** A game's command line, in a folder that lasts as long as the test. */
export class Game {
  private readonly folder = mkdtempSync(join(tmpdir(), "troupe-"));
  private readonly servers: Server[] = [];
  private readonly executable: string;

  constructor(test: TestContext, name: keyof typeof executables = "sample") {
    this.executable = resolve(process.env.TROUPE_BUILD ?? "build", executables[name]);
    test.after(() => {
      for (const server of this.servers) server.process.kill("SIGKILL");
      rmSync(this.folder, { recursive: true, maxRetries: 5 });
    });
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  read(name: string): string {
    return readFileSync(this.path(name), "utf8");
  }

  /** In one go, so that `play` never sees half of it. */
  write(name: string, content: Content): string {
    writeFileSync(this.path("draft"), bytesOf(content));
    renameSync(this.path("draft"), this.path(name));
    return name;
  }

  /** Returns what it prints. */
  call(args: string[], status = 0): string {
    const done = spawnSync(this.executable, args, { cwd: this.folder, encoding: "utf8" });
    assert.equal(done.status, status, done.stdout + done.stderr);
    return done.stdout + done.stderr;
  }

  /** Writes level.json, and the replay. */
  record(level: object, steps: number, commands: object[] = [], replay = "run.replay"): string {
    const files = [this.write("level.json", level), "--script", this.write("script.json", { format: 1, commands })];
    this.call(["run", ...files, "--steps", `${steps}`, "--record", replay]);
    return replay;
  }

  /** Returns the address of the page. */
  view(...args: string[]): string {
    this.call(["view", ...args, "-o", "page.html"]);
    return pathToFileURL(this.path("page.html")).href;
  }

  play(...args: string[]): Promise<Server> {
    return this.startPage(["play", "--port", "0", ...args], "until Ctrl+C");
  }

  /** Hosts a match, whose invite is invite.txt. */
  serve(...args: string[]): Promise<Server> {
    return this.start(["serve", "--port", "0", ...args], "serving");
  }

  /** Has a bot play in that match. */
  joinBot(...args: string[]): Promise<Server> {
    return this.start(["join", "invite.txt", "--bot", ...args], "joined");
  }

  join(): Promise<Server> {
    return this.startPage(["join", "invite.txt"], "joined");
  }

  private async start(args: string[], greeting: string): Promise<Server> {
    const server = new Server(spawn(this.executable, args, { cwd: this.folder }));
    this.servers.push(server);
    await until(() => server.output.includes(greeting) || server.process.exitCode !== null);
    return server;
  }

  private async startPage(args: string[], greeting: string): Promise<Server> {
    const server = await this.start(args, greeting);
    server.url = /http:\S+/.exec(server.output)?.[0] ?? assert.fail(server.output);
    return server;
  }
}

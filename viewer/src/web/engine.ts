// The game's web module, whose other side is runtime/src/web/bindings.cpp.
import type { Asset } from "../data/setting";
import type { News, Request } from "../play";
import type { JoinOptions, PlayOptions, Standing } from "./troupe";
import { Tunnel } from "./tunnel";

/** Whoever shows the game. */
export interface Audience {
  /** Whether it takes encoded frames, in place of the page's packets. */
  readonly wantsFrames?: boolean;
  hear(news: News): void;
  take(bytes: Uint8Array): void;
}

interface Listener {
  wantsFrames?: boolean;
  onFiles(files: Map<string, Uint8Array<ArrayBuffer>>): void;
  onText(json: string): void;
  onBytes(bytes: Uint8Array): void;
}

interface Core {
  request(json: string): void;
  /** Returns how far the time is on its way to the next step. */
  update(seconds: number): number;
  delete(): void;
}

export interface LocalCore extends Core {
  save(): string;
  replay(): Uint8Array<ArrayBuffer>;
}

export interface OnlineCore extends Core {
  leave(): void;
  standing(): string;
}

interface Module {
  LocalGame: new (options: PlayOptions, listener: Listener) => LocalCore;
  OnlineGame: new (options: JoinOptions & { invite: string }, listener: Listener) => OnlineCore;
}

/** Each has files and a connection of its own. */
async function loadModule(openSocket?: () => Tunnel): Promise<Module> {
  if (location.protocol === "file:")
    throw new Error("A browser loads WebAssembly only from a web server, not from a file.");
  const locateFile = (name: string) => new URL(name, import.meta.url).href;
  const { default: instantiate } = await import(locateFile("game.js"));
  return instantiate({ locateFile, openSocket });
}

/** The assets' addresses become those of blobs. */
function listenerFor(audience: Audience): Listener {
  let blobs = new Map<string, string>();
  const relocate = (asset: Asset) => {
    asset.url &&= blobs.get(asset.url);
    for (const [name, url] of Object.entries(asset.files ?? {})) asset.files![name] = blobs.get(url)!;
  };
  return {
    wantsFrames: audience.wantsFrames,
    onFiles: (files) => {
      for (const url of blobs.values()) URL.revokeObjectURL(url);
      blobs = new Map([...files].map(([address, bytes]) => [address, URL.createObjectURL(new Blob([bytes]))]));
    },
    onText: (json) => {
      const news: News = JSON.parse(json);
      if ("assets" in news) news.assets.forEach(relocate);
      audience.hear(news);
    },
    onBytes: (bytes) => audience.take(bytes.slice()),
  };
}

export const ask = (core: Core, request: Request | { do: "press"; button: string }) =>
  core.request(JSON.stringify(request));

export async function playLocally(options: PlayOptions, audience: Audience): Promise<LocalCore> {
  return new (await loadModule()).LocalGame(options, listenerFor(audience));
}

/** It goes on by itself while packets arrive, as a hidden tab must, and until `close`. */
export class Match {
  private core?: OnlineCore;
  private fraction = 0;
  private final?: Standing;

  static async join(invite: string, options: JoinOptions, audience: Audience): Promise<Match> {
    const match = new Match();
    // A page that came over HTTPS may open no other kind.
    const url = options.server ?? `${location.protocol === "https:" ? "wss" : "ws"}://${invite.split("/")[2]}/`;
    const module = await loadModule(() => new Tunnel(url, () => document.hidden && match.update()));
    match.core = new module.OnlineGame({ ...options, invite }, listenerFor(audience));
    return match;
  }

  get standing(): Standing {
    return this.final ?? JSON.parse(this.core!.standing());
  }

  ask(request: Parameters<typeof ask>[1]): void {
    if (this.core) ask(this.core, request);
  }

  /** Returns how far the time is on its way to the next step. */
  update(): number {
    try {
      this.fraction = this.core?.update(0) ?? this.fraction;
    } catch (error) {
      this.end({ ...this.standing, status: "refused", reason: (error as Error).message });
    }
    return this.fraction;
  }

  close(): void {
    this.core?.leave();
    this.end(this.standing);
  }

  private end(standing: Standing): void {
    this.final = standing;
    this.core?.delete();
    this.core = undefined;
  }
}

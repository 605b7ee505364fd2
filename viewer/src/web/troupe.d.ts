// The types of troupe.js, with which a page of your own runs the game beside it, and draws it as it likes.

/** Begins a game in this page. */
export function play(options?: PlayOptions): Promise<LocalSession>;

/** Joins the match of a `serve`, by the line of its invite. */
export function join(invite: string, options?: JoinOptions): Promise<OnlineSession>;

export interface PlayOptions {
  /** Its path from the folder of the game's CMakeLists.txt. By default it is the game file's `level`. */
  level?: string;
  seed?: number;
  /** How many of the last seats bots play. */
  bots?: number;
  /** What `save` has returned, to go on from there. */
  save?: string;
}

export interface JoinOptions {
  /** The address of the WebSocket, in place of the invite's. */
  server?: string;
  /** A secret of 32 hexadecimal digits. With the same one, a later `join` gets the same seat. */
  ticket?: string;
  /** Takes no seat. */
  watch?: boolean;
  /** The level whose assets the scene has. */
  level?: string;
}

export interface Session {
  /** Runs the steps that are due. Call it for each picture. It throws if a step fails. */
  update(): Scene;
  /** Sets some inputs of the seat, as a script's `input` does. They keep their values. */
  input(values: Fields): void;
  press(button: string): void;
  send(message: string, data?: Fields): void;
  /** Frees the game, and gives up the seat. */
  close(): void;
}

export interface LocalSession extends Session {
  /** The text of a save. */
  save(): string;
  /** The bytes of a replay of all that has been played. */
  replay(): Uint8Array;
}

export interface OnlineSession extends Session {
  standing(): Standing;
}

export interface Standing {
  status: "connecting" | "waiting" | "playing" | "ended" | "refused" | "lost" | "failed";
  /** Why it was refused, is lost or has failed. */
  reason: string;
  /** In seconds. */
  roundTrip: number;
  rollbacks: number;
  desyncs: number;
  /** That of the last step, once the match has ended. */
  hash?: string;
}

/** What there is to draw. The next `update` changes its actors. */
export interface Scene {
  step: number;
  /** How far each actor is on its way from `previous` to `current`, from 0 to 1. */
  fraction: number;
  /** By id. */
  actors: ReadonlyMap<number, Actor>;
  /** Missing for a spectator, and until the seat has joined. */
  seat?: Seat;
  /** Those that are replicated. */
  globals: Fields;
  /** The cues, and the messages to the seat, of the steps since the last `update`. */
  cues: { name: string; position: Vec3; data: Fields }[];
  messages: { name: string; data: Fields }[];
  /** Those of the manifest. `files` has the addresses of the buffers and images that a model names. */
  assets: { id: string; type: "model" | "audio"; url?: string; files?: Record<string, string> }[];
}

export interface Actor {
  id: number;
  className: string;
  name: string;
  previous: Transform;
  current: Transform;
  looks: Look[];
  /** Those that are replicated to the seat. */
  fields: Fields;
}

export interface Seat {
  seat: number;
  /** The id of its pawn, or 0. */
  pawn: number;
  camera?: { actor: number; transform: Transform; fovDegrees: number };
  prompt: string;
  message: string;
  text: string;
  bars: { name: string; fraction: number }[];
  fields: Fields;
}

/** `local` is its place within the actor. A clip `began` at that step. */
export type Look = { component: string; local: Transform } & (
  | ({ type: "mesh"; asset: string; clip?: { name: string; speed: number; loop: boolean; began: number } } & Tint)
  | ({ type: "light"; kind: "point" | "spot" | "directional"; intensity: number; range: number } & Cone & Tint)
  | ({ type: "text"; text: string; size: number } & Tint)
  | { type: "sound"; asset: string; volume: number; range: number; loop: boolean }
);

/** The colour is linear, from 0 to 1. */
export type Tint = { color: { r: number; g: number; b: number }; opacity: number };
export type Cone = { innerDegrees: number; outerDegrees: number };
export type Transform = { position: Vec3; rotation: Vec3 & { w: number }; scale: Vec3 };
export type Vec3 = { x: number; y: number; z: number };
/** As JSON has them: a vector is a list. */
export type Fields = Record<string, unknown>;

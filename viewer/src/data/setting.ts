// The JSON that runtime/src/viewer writes for the page.

export type Triple = [number, number, number];

/** As a replay holds it. */
export type Collider =
  | { type: "box"; offset: Triple; halfExtents: Triple }
  | { type: "sphere" | "capsule"; offset: Triple; radius: number; halfHeight?: number }
  | { type: "convexHull" | "mesh"; vertices: Triple[]; triangles?: Triple[] };

export interface Asset {
  id: string;
  type: "model" | "audio";
  /** Missing if its file could not be read. */
  url?: string;
  /** The addresses of the buffers and images that a model names. */
  files?: Record<string, string>;
  /** Whether it is a level's `scene`. */
  isScene?: boolean;
}

/** What some keys do to one input, or which message they send. `keys` has a list for each way that it can go. */
export type Control = { name: string; keys: string[][] } & (
  | { does: "hold" }
  | { does: "cycle"; values: unknown[] }
  | { does: "axis"; values: [less: number, neither: number, more: number] }
  | { does: "plane" } // Its ways are left, right, down and up.
  | { does: "look"; form: "vec2" | "vec3" | "quat" }
  | { does: "send"; data?: object; label?: string }
);

/** What the page must know of any run. */
export interface Setting {
  game: string;
  title: string;
  stepRate: number;
  /** Each class, and then those that it extends. */
  ancestries: Record<string, string[]>;
  assets: Asset[];
  /** By their assets. */
  colliders: Record<string, Collider>;
  controls: Control[];
  notices: string[];
}

/** Packets, compressed by zstd and in base 64. The first has everything. */
export interface Chunk {
  steps: number[];
  packets: string;
}

/** An event or a log line. */
export interface Happening {
  step: number;
  /** From 0, for what happens all the time, to 4 for the death of a named actor. */
  weight: number;
  text: string;
  actor?: number;
  label?: string;
}

/** One replay. */
export interface Reel {
  name: string;
  chunks: Chunk[];
  /** Their JSON, packed as the packets are. */
  happenings: string;
  happeningsLeftOut: number;
}

/** Where two replays part. */
export interface Parting {
  step: number;
  /** The first of `count`. */
  differences: { actor?: string; field: string; before?: unknown; after?: unknown }[];
  count: number;
}

/** What `view` puts into the page. */
export interface Film extends Setting {
  reels: Reel[];
  parting: Parting | null;
}

/** What `play` and `join` send first, and again when any of it changes. */
export interface Greeting extends Setting {
  /** Goes up each time that the level begins again. */
  run: number;
  /** Null for a spectator. */
  seat: number | null;
  error: string;
  canRestart?: boolean;
  /** For an online match to start. */
  isWaiting?: boolean;
}

type Placed = { local: [position: Triple, rotation: [...Triple, number], scale: Triple] };

/** One of an actor's shapes, before its scale. */
export type ShapeForm = Placed & { collision: "none" | "overlap" | "block" } & (
    | { kind: "box" | "sphere" | "capsule" | "characterBody"; half: Triple; meshes: string[] }
    | { kind: "model"; asset: string }
  );

/** At its place of rest. */
export type WheelForm = Placed & { kind: "wheel"; radius: number; meshes: string[] };

export type JointForm = Placed & {
  kind: "joint";
  joint: "ball" | "hinge" | "slider" | "fixed" | "distance";
  /** Ids. With 0, the first is the joint's own actor, and the second is the world. */
  first: number;
  second: number;
  firstOffset: Triple;
};

/** The next corners of an agent's path, in the world. */
export type PathForm = { kind: "path"; corners: Triple[] };

export type Form = ShapeForm | WheelForm | JointForm | PathForm;

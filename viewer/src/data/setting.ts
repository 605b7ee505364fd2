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
  collider?: Collider;
  /** Missing if its file could not be read. */
  url?: string;
  /** The addresses of the buffers and images that a model names. */
  files?: Record<string, string>;
  /** Whether it is a level's `scene`. */
  isScene?: boolean;
}

/** What the page must know of any run. */
export interface Setting {
  game: string;
  title: string;
  stepRate: number;
  /** Each class, and then those that it extends. */
  ancestries: Record<string, string[]>;
  assets: Asset[];
}

/** Packets, compressed by zstd and in base 64. The first has everything. */
export interface Chunk {
  steps: number[];
  packets: string;
}

/** The weightiest of some neighbouring events. */
export interface Mark {
  step: number;
  text: string;
  weight: 1 | 2 | 3;
  events: number;
}

/** What `view` puts into the page. */
export interface Film extends Setting {
  chunks: Chunk[];
  marks: Mark[];
  notices: string[];
}

/** What `play` sends first, and again when any of it changes. */
export interface Greeting extends Setting {
  /** Goes up each time that the level begins again. */
  run: number;
  /** Null for a spectator. */
  seat: number | null;
  /** The game's own, beyond those that every game has. */
  buttons: string[];
  error: string;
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

export type Form = ShapeForm | WheelForm | JointForm;

// Reads what troupe::encodeFrame writes; the layout is in runtime/src/io/frames/frame_bytes.hpp.
import { Color, Quaternion, SRGBColorSpace, Vector3 } from "three";
import { Reader, utf8 } from "./reader";

export type Fields = Record<string, unknown>;

export interface Transform {
  position: Vector3;
  rotation: Quaternion;
  scale: Vector3;
}

interface Placed {
  component: string;
  local: Transform;
}

interface Tinted {
  color: Color;
  opacity: number;
}

export interface Clip {
  name: string;
  speed: number;
  loop: boolean;
  began: number;
}

export interface MeshLook extends Placed, Tinted {
  type: "mesh";
  asset: string;
  clip?: Clip;
}

export interface LightLook extends Placed, Tinted {
  type: "light";
  kind: "point" | "spot" | "directional";
  intensity: number;
  range: number;
  innerDegrees: number;
  outerDegrees: number;
}

export interface TextLook extends Placed, Tinted {
  type: "text";
  text: string;
  size: number;
}

export interface SoundLook extends Placed {
  type: "sound";
  asset: string;
  volume: number;
  range: number;
  loop: boolean;
}

export type Look = MeshLook | LightLook | TextLook | SoundLook;

export interface ActorChange {
  id: number;
  teleported: boolean;
  spawn?: { className: string; name: string };
  transform?: Transform;
  looks?: Look[];
  /** The JSON of the replicated fields that have changed, or of all. */
  fields?: { areAll: boolean; json: Uint8Array };
}

export interface Cue {
  name: string;
  position: Vector3;
  data: Fields;
}

export interface SeatView {
  seat: number;
  pawn: number;
  camera?: { actor: number; transform: Transform; fovDegrees: number };
  prompt: string;
  message: string;
  text: string;
  bars: { name: string; fraction: number }[];
  messages: { name: string; data: Fields }[];
  fields: Fields;
}

export interface Frame {
  step: number;
  full: boolean;
  despawns: number[];
  actors: ActorChange[];
  cues: Cue[];
  seat?: SeatView;
  /** Those that have changed. */
  globals: Fields;
}

const format = 2;
const bits = { isNew: 1, moved: 2, teleported: 4, looks: 8, fields: 16, allFields: 32 };
const lightKinds = ["point", "spot", "directional"] as const;

const vector = (read: Reader) => new Vector3(read.float(), read.float(), read.float());

const transform = (read: Reader): Transform => ({
  position: vector(read),
  rotation: new Quaternion(read.float(), read.float(), read.float(), read.float()),
  scale: vector(read),
});

const tint = (read: Reader): Tinted => ({
  color: new Color().setRGB(read.float(), read.float(), read.float(), SRGBColorSpace),
  opacity: read.float(),
});

const clip = (read: Reader): Clip | undefined =>
  read.flag() ? { name: read.text(), speed: read.float(), loop: read.flag(), began: read.count() } : undefined;

const fields = (read: Reader): Fields => JSON.parse(read.text() || "null") ?? {};

const cue = (read: Reader): Cue => ({ name: read.text(), position: vector(read), data: fields(read) });

function look(read: Reader): Look {
  const component = read.text();
  const local = transform(read);
  switch (read.count()) {
    case 0:
      return { type: "mesh", component, local, asset: read.text(), ...tint(read), clip: clip(read) };
    case 1:
      return {
        type: "light",
        component,
        local,
        kind: lightKinds[read.count()],
        ...tint(read),
        intensity: read.float(),
        range: read.float(),
        innerDegrees: read.float(),
        outerDegrees: read.float(),
      };
    case 2:
      return { type: "text", component, local, text: read.text(), ...tint(read), size: read.float() };
    case 3:
      return {
        type: "sound",
        component,
        local,
        asset: read.text(),
        volume: read.float(),
        range: read.float(),
        loop: read.flag(),
      };
    default:
      throw new Error(`The component ${component} has a look that this page does not know.`);
  }
}

function actorChanges(read: Reader): ActorChange[] {
  const changes: ActorChange[] = [];
  for (let id = read.count(); id !== 0; id = read.count()) {
    const has = read.count();
    changes.push({
      id,
      teleported: (has & bits.teleported) !== 0,
      spawn: has & bits.isNew ? { className: read.text(), name: read.text() } : undefined,
      transform: has & bits.moved ? transform(read) : undefined,
      looks: has & bits.looks ? read.list(look) : undefined,
      fields: has & bits.fields ? { areAll: (has & bits.allFields) !== 0, json: read.section() } : undefined,
    });
  }
  return changes;
}

const seatView = (read: Reader): SeatView => ({
  seat: read.count(),
  pawn: read.count(),
  camera: read.flag() ? { actor: read.count(), transform: transform(read), fovDegrees: read.float() } : undefined,
  prompt: read.text(),
  message: read.text(),
  text: read.text(),
  bars: read.list(() => ({ name: read.text(), fraction: read.float() })),
  messages: read.list(() => ({ name: read.text(), data: fields(read) })),
  fields: fields(read),
});

export function decodeFrame(bytes: Uint8Array): Frame {
  const read = new Reader(bytes);
  if (utf8.decode(read.take(2)) !== "TF" || read.count() !== format) throw new Error("This is no frame of Troupe.");
  read.count(); // Its number.
  return {
    step: read.count(),
    full: read.flag(),
    despawns: read.list(() => read.count()),
    actors: actorChanges(read),
    cues: read.list(cue),
    seat: read.flag() ? seatView(read) : undefined,
    globals: fields(read),
  };
}

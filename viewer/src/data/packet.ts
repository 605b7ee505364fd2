// Reads what runtime/src/viewer/packet.hpp describes.
import { decodeFrame, type Frame, type SeatView } from "./frame";
import { Reader } from "./reader";
import type { Happening, Triple } from "./setting";

/** Its JSON is parsed only if it is needed. */
export interface Note {
  id: number;
  json: Uint8Array;
}

export interface DebugLine {
  from: Triple;
  to: Triple;
  color: Triple;
  seconds: number;
}

export interface Pawn {
  seat: number;
  actor: number;
  /** From 0 to 1. */
  health?: number;
  inventory?: Record<string, number>;
}

/** What a frame does not say of its step. Only a live game has the happenings here. */
export interface Remarks {
  pawns: Pawn[];
  logs?: string[];
  lines?: DebugLine[];
  happenings?: Happening[];
}

export interface Contact {
  place: Triple;
  normal: Triple;
}

export interface Packet {
  frame: Frame;
  forms: Note[];
  remarks: Remarks;
  /** For `decodeContacts`, which is seldom needed. */
  contacts: Uint8Array;
  fields: Note[];
  seats: SeatView[];
}

const notes = (bytes: Uint8Array): Note[] =>
  new Reader(bytes).rest((read) => ({ id: read.count(), json: read.section() }));

export function decodeContacts(bytes: Uint8Array): Contact[] {
  return new Reader(bytes).rest((read) => ({
    place: [read.float(), read.float(), read.float()],
    normal: Array.from(new Int8Array(read.take(3)), (part) => part / 127) as Triple,
  }));
}

export function decodePacket(bytes: Uint8Array): Packet {
  const read = new Reader(bytes);
  return {
    frame: decodeFrame(read.section()),
    forms: notes(read.section()),
    remarks: JSON.parse(read.text()),
    contacts: read.section(),
    fields: notes(read.section()),
    seats: read.rest(() => decodeFrame(read.section()).seat ?? []).flat(),
  };
}

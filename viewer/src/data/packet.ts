// Reads what runtime/src/viewer/packet.hpp describes.
import { decodeFrame, type Frame, type SeatView } from "./frame";
import { Reader } from "./reader";

/** Its JSON is parsed only if it is needed. */
export interface Note {
  id: number;
  json: Uint8Array;
}

export interface Packet {
  frame: Frame;
  forms: Note[];
  fields: Note[];
  seats: SeatView[];
}

const notes = (bytes: Uint8Array): Note[] =>
  new Reader(bytes).rest((read) => ({ id: read.count(), json: read.section() }));

export function decodePacket(bytes: Uint8Array): Packet {
  const read = new Reader(bytes);
  return {
    frame: decodeFrame(read.section()),
    forms: notes(read.section()),
    fields: notes(read.section()),
    seats: read.rest(() => decodeFrame(read.section()).seat ?? []).flat(),
  };
}

// Reads what runtime/src/viewer/packet.hpp describes.
import { decodeFrame, type Frame, type SeatView } from "./frame";
import { Reader, utf8 } from "./reader";
import type { Triple } from "./setting";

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

/** What hooks have logged and drawn. */
export interface Debug {
  logs: string[];
  lines: DebugLine[];
}

export interface Packet {
  frame: Frame;
  forms: Note[];
  debug: Debug;
  fields: Note[];
  seats: SeatView[];
}

const notes = (bytes: Uint8Array): Note[] =>
  new Reader(bytes).rest((read) => ({ id: read.count(), json: read.section() }));

const debug = (bytes: Uint8Array): Debug => (bytes.length > 0 ? JSON.parse(utf8.decode(bytes)) : { logs: [], lines: [] });

export function decodePacket(bytes: Uint8Array): Packet {
  const read = new Reader(bytes);
  return {
    frame: decodeFrame(read.section()),
    forms: notes(read.section()),
    debug: debug(read.section()),
    fields: notes(read.section()),
    seats: read.rest(() => decodeFrame(read.section()).seat ?? []).flat(),
  };
}

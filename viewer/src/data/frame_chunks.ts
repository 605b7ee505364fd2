import { ZSTDDecoder } from "three/addons/libs/zstddec.module.js";
import { decodePacket } from "./packet";
import { Reader } from "./reader";
import type { Chunk } from "./setting";
import type { Stage } from "./stage";

function fromBase64(text: string): Uint8Array {
  const chars = atob(text);
  const bytes = new Uint8Array(chars.length);
  for (let i = 0; i < chars.length; ++i) bytes[i] = chars.charCodeAt(i);
  return bytes;
}

/** Puts any frame of a recorded run on a stage. Only one chunk is unpacked at a time. */
export class FrameChunks {
  /** The step of each frame. */
  readonly steps: number[];
  /** For each frame, its chunk and the frame that this begins with. */
  private readonly homes: { chunk: Chunk; first: number }[] = [];
  private unpacked?: { chunk: Chunk; packets: Uint8Array[] };
  private shown = -1;

  private constructor(
    chunks: Chunk[],
    private readonly stage: Stage,
    private readonly zstd: ZSTDDecoder,
  ) {
    this.steps = chunks.flatMap((chunk) => chunk.steps);
    for (const chunk of chunks) {
      const home = { chunk, first: this.homes.length };
      for (const _ of chunk.steps) this.homes.push(home);
    }
  }

  static async open(chunks: Chunk[], stage: Stage): Promise<FrameChunks> {
    const zstd = new ZSTDDecoder();
    await zstd.init();
    return new FrameChunks(chunks, stage, zstd);
  }

  /** The first frame that is not before this step, or else the last. */
  frameAt(step: number): number {
    let [low, high] = [0, this.steps.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      [low, high] = this.steps[middle] < step ? [middle + 1, high] : [low, middle];
    }
    return low;
  }

  /** Shows a step, which may lie between two frames. */
  show(step: number): void {
    const frame = this.frameAt(step);
    const before = Math.max(frame - 1, 0);
    const span = this.steps[frame] - this.steps[before];
    this.stage.fraction = span > 0 ? (step - this.steps[before]) / span : 1;

    const first = this.homes[this.stage.fraction < 1 ? before : frame].first;
    if (frame < this.shown || this.shown < first - 1) {
      this.stage.clear();
      this.shown = first - 1;
    }
    while (this.shown < frame) this.stage.apply(decodePacket(this.packet(++this.shown)));
  }

  private packet(frame: number): Uint8Array {
    const { chunk, first } = this.homes[frame];
    if (this.unpacked?.chunk !== chunk) {
      const bytes = this.zstd.decode(fromBase64(chunk.packets));
      this.unpacked = { chunk, packets: new Reader(bytes).rest((read) => read.section()) };
    }
    return this.unpacked.packets[frame - first];
  }
}

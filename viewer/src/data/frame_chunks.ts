import { decodePacket } from "./packet";
import { Reader } from "./reader";
import type { Chunk } from "./setting";
import type { Stage } from "./stage";
import type { Unpack } from "./unpack";

/** Puts any frame of a recorded run on a stage. Only one chunk is unpacked at a time. */
export class FrameChunks {
  /** The step of each frame. */
  readonly steps: number[];
  /** For each frame, its chunk and the frame that this begins with. */
  private readonly homes: { chunk: Chunk; first: number }[] = [];
  private unpacked?: { chunk: Chunk; packets: Uint8Array[] };
  private shown = -1;

  constructor(
    chunks: Chunk[],
    readonly stage: Stage,
    private readonly unpack: Unpack,
  ) {
    this.steps = chunks.flatMap((chunk) => chunk.steps);
    for (const chunk of chunks) {
      const home = { chunk, first: this.homes.length };
      for (const _ of chunk.steps) this.homes.push(home);
    }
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
      const bytes = this.unpack(chunk.packets);
      this.unpacked = { chunk, packets: new Reader(bytes).rest((read) => read.section()) };
    }
    return this.unpacked.packets[frame - first];
  }
}

import { decodePacket } from "./packet";
import type { Happening } from "./setting";
import type { Stage } from "./stage";

/** Packets that are held back, so that one that comes a little late does not make the picture stand still. */
const cushion = 1.5;
/** A tab that is hidden draws nothing, but has to keep up. */
const mostWaiting = 6;

/** Puts a live game's packets on a stage at an even pace. */
export class Feed {
  private readonly waiting: Uint8Array[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly stepRate: number,
    /** After each packet, with its events. */
    private readonly onStep: (happenings: Happening[]) => void,
  ) {}

  add(packet: Uint8Array): void {
    this.waiting.push(packet);
    if (this.waiting.length > mostWaiting) this.applyNext();
  }

  /** Returns whether the stage has changed. */
  advance(seconds: number): boolean {
    const { stage, waiting } = this;
    if (waiting.length === 0 && stage.fraction === 1) return false;
    const ahead = waiting.length + 1 - stage.fraction - seconds * this.stepRate;
    stage.fraction += seconds * this.stepRate * (1 + 0.1 * Math.max(ahead - cushion, -1));
    for (; stage.fraction > 1 && waiting.length > 0; --stage.fraction) this.applyNext();
    stage.fraction = Math.min(stage.fraction, 1);
    return true;
  }

  private applyNext(): void {
    const packet = decodePacket(this.waiting.shift()!);
    this.stage.apply(packet);
    this.onStep(packet.remarks.happenings ?? []);
  }
}

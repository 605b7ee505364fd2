// One number of one actor over time, from a replay or from a game that is being played.
import { numbersOf } from "./fields";
import { FrameChunks } from "./frame_chunks";
import type { Reel } from "./setting";
import { Stage } from "./stage";
import type { Unpack } from "./unpack";

/** In the order of their steps. The value is missing while the actor is. */
export type Series = [step: number, value: number | undefined][];

export function sampleOf(stage: Stage, id: number, path: string): Series[number] {
  const actor = stage.actors.get(id);
  return [stage.step, actor && numbersOf(actor, stage).get(path)];
}

/** Fills the series a little at a time, so that the page stays alive. It stops when `goOn` returns false. */
export async function scan(
  { reel, unpack, stepRate }: { reel: Reel; unpack: Unpack; stepRate: number },
  sample: (stage: Stage) => Series[number],
  series: Series,
  goOn: () => boolean,
): Promise<void> {
  const recording = new FrameChunks(reel.chunks, Object.assign(new Stage(), { stepRate }), unpack);
  let pauseAt = performance.now() + 100;
  for (const step of recording.steps) {
    recording.show(step);
    series.push(sample(recording.stage));
    if (performance.now() < pauseAt) continue;
    await new Promise((done) => setTimeout(done));
    if (!goOn()) return;
    pauseAt = performance.now() + 100;
  }
  goOn();
}

import { FrameChunks } from "./data/frame_chunks";
import type { Film } from "./data/setting";
import type { Screen } from "./screen";
import { byId, onTap } from "./ui/dom";
import { Transport } from "./ui/transport";

/** Shows a recorded run. */
export async function view(film: Film, screen: Screen): Promise<void> {
  const { stage, theatre } = screen;
  const recording = await FrameChunks.open(film.chunks, stage);
  await screen.open(film, film.notices);

  let hasJumped = true;
  const transport = new Transport(film, recording, () => (hasJumped = true));
  // Players join, and spawners begin, only after the start; the orbit camera should find them too.
  transport.stopAt(recording.steps[0] + 1);
  byId<HTMLInputElement>("show-actors").checked = innerWidth >= 900;
  onTap(theatre.canvas, ({ offsetX, offsetY }) => screen.select(theatre.pick(offsetX, offsetY)?.id));

  screen.run((seconds) => {
    const passed = transport.advance(seconds);
    if (passed > 0 || hasJumped) recording.show(transport.step);
    if (!hasJumped) return passed;
    hasJumped = false;
    stage.cues = [];
    return Infinity;
  });
}

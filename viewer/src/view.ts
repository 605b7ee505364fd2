import { FrameChunks } from "./data/frame_chunks";
import { sampleOf, scan } from "./data/history";
import { utf8 } from "./data/reader";
import type { Film, Happening, Parting } from "./data/setting";
import { Stage } from "./data/stage";
import { type Unpack, unpacker } from "./data/unpack";
import type { Screen } from "./screen";
import { byId, onTap } from "./ui/dom";
import { showParting } from "./ui/parting";
import { Transport } from "./ui/transport";

/** Shows a recorded run, and any second one over it. */
export async function view(film: Film, screen: Screen): Promise<void> {
  const { stage, theatre } = screen;
  const unpack = await unpacker();
  const stages = [stage, Object.assign(new Stage(), { stepRate: film.stepRate })];
  const [recording, second] = film.reels.map(({ chunks }, side) => new FrameChunks(chunks, stages[side], unpack));
  const happenings: Happening[] = JSON.parse(utf8.decode(unpack(film.reels[0].happenings)));
  for (const { actor, label } of happenings) if (actor && label) stage.labels.set(actor, label);
  screen.events.open(happenings, film.reels[0].happeningsLeftOut);
  await screen.open(film);

  let hasJumped = true;
  const transport = new Transport(recording, happenings, () => (hasJumped = true));
  const showStep = () => {
    recording.show(transport.step);
    const isInSecond = second && transport.step >= second.steps[0] && transport.step <= second.steps.at(-1)!;
    if (isInSecond) second.show(transport.step);
    screen.other = isInSecond ? second.stage : undefined;
  };
  const goTo = (step: number, actor: () => number | undefined) => {
    transport.stopAt(step);
    showStep();
    screen.select(actor() ?? screen.selected);
  };
  // Players join, and spawners begin, only after the start; the orbit camera should find them too.
  transport.stopAt(recording.steps[0] + 1);
  byId<HTMLInputElement>("show-actors").checked = innerWidth >= 900;
  onTap(
    theatre.canvas,
    ({ offsetX, offsetY, button }) => button === 0 && screen.select(theatre.pick(offsetX, offsetY)?.id),
  );
  screen.events.onChoose = ({ step, actor }) => goTo(step, () => actor);
  screen.plot.onSeek = (step) => transport.stopAt(step);
  plotFrom(film, unpack, screen);
  if (film.parting) openAt(film.parting, screen, goTo);

  screen.run((seconds) => {
    const passed = transport.advance(seconds);
    if (passed > 0 || hasJumped) showStep();
    if (!hasJumped) return passed;
    hasJumped = false;
    stage.cues = [];
    return Infinity;
  });
}

function plotFrom({ reels, stepRate }: Film, unpack: Unpack, { plot, invalidate }: Screen): void {
  plot.onChoose = (actor, path) => {
    const all = (plot.series = reels.map(() => []));
    const goOn = () => (invalidate(), plot.series === all);
    reels.forEach(
      (reel, side) => void scan({ reel, unpack, stepRate }, (stage) => sampleOf(stage, actor, path), all[side], goOn),
    );
  };
}

/** With the camera at the first actor that differs. */
function openAt(parting: Parting, screen: Screen, goTo: (step: number, actor: () => number | undefined) => void): void {
  const idOf = (label?: string) =>
    [screen.stage, screen.other]
      .flatMap((stage) => [...(stage?.actors.values() ?? [])])
      .find((actor) => actor.label === label)?.id;
  const choose = (label?: string) => goTo(parting.step, () => idOf(label));
  byId<HTMLInputElement>("show-actors").checked = true;
  showParting(parting, screen.stage, choose);
  choose(parting.differences.find(({ actor }) => actor)?.actor);
  screen.draw(Infinity, false);
  screen.goToSelected();
}

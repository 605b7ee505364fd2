import type { Happening } from "../data/setting";
import { byId, make } from "./dom";
import { captionOf } from "./event_list";

/** Each mark has so much of the scrubber to itself, so a click can never reach its neighbour. */
const pixelsAMark = 8;
const linesInTitle = 8;

/** The events above the scrubber. Those that are too close to tell apart make one mark, which goes to the weightiest. */
export class Marks {
  private readonly marked: Happening[];

  constructor(
    happenings: Happening[],
    private readonly share: (step: number) => number,
    private readonly stopAt: (step: number) => void,
  ) {
    this.marked = happenings.filter(({ weight }) => weight > 0);
    new ResizeObserver(() => this.show()).observe(byId("marks"));
  }

  /** The step of the next event that way, passing over those of crowds while there are others. */
  beside(step: number, way: 1 | -1): number | undefined {
    const find = (least: number) =>
      this.marked[way > 0 ? "find" : "findLast"](
        (each: Happening) => each.weight >= least && way * (each.step - step) > 0,
      );
    return (find(2) ?? find(1))?.step;
  }

  private show(): void {
    const places = Math.max(Math.floor(byId("marks").clientWidth / pixelsAMark), 1);
    const groups = new Map<number, Happening[]>();
    for (const happening of this.marked) {
      const place = Math.min(Math.floor(this.share(happening.step) * places), places - 1);
      (groups.get(place) ?? groups.set(place, []).get(place)!).push(happening);
    }
    const marks = [...groups].map(([place, group]) => {
      const [weightiest] = group.sort((a, b) => b.weight - a.weight);
      const lines = group.slice(0, linesInTitle).map((each) => `Step ${each.step}: ${captionOf(each)}`);
      const mark = make("button", `weight-${weightiest.weight}`);
      mark.title = [...lines, group.length > linesInTitle ? `and ${group.length - linesInTitle} more` : []]
        .flat()
        .join("\n");
      mark.tabIndex = -1;
      Object.assign(mark.style, { left: `${(100 * place) / places}%`, width: `${100 / places}%` });
      mark.addEventListener("click", () => this.stopAt(weightiest.step));
      return mark;
    });
    byId("marks").replaceChildren(...marks);
  }
}

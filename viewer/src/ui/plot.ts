import { numbersOf, rounded } from "../data/fields";
import type { Series } from "../data/history";
import type { Stage } from "../data/stage";
import { byId, fill, setText } from "./dom";

/** Of the drawing, which is stretched to the panel. */
const [width, height] = [600, 100];

/** One number of the selected actor over time. */
export class Plot {
  /** One for each run. Their owner fills them, and then has the page drawn again. */
  series: Series[] = [];
  onChoose = (_actor: number, _path: string) => {};
  onSeek = (_step: number) => {};
  /** What is plotted, if anything. */
  subject?: { actor: number; path: string };

  private readonly menu = byId<HTMLSelectElement>("plotted");
  private actor?: number;
  private steps = [0, 1];
  private drawn = "";

  constructor(onChange: () => void) {
    this.menu.addEventListener("input", () => {
      this.choose(this.menu.value);
      onChange();
    });
    const chart = byId("chart");
    chart.addEventListener("click", ({ clientX }) => {
      const [{ left, width }, [first, last]] = [chart.getBoundingClientRect(), this.steps];
      this.onSeek(Math.round(first + ((clientX - left) / width) * (last - first)));
    });
  }

  show(stage: Stage, selected: number | undefined): void {
    const actor = stage.actors.get(selected ?? 0);
    const isNew = this.actor !== selected;
    this.actor = selected;
    if (actor || isNew) {
      const paths = actor ? [...numbersOf(actor, stage).keys()] : [];
      const chosen = this.subject?.path ?? "";
      if (isNew) this.choose(paths.includes(chosen) ? chosen : "");
      fill(
        "plotted",
        [...new Set(["", ...paths, this.subject?.path ?? ""])],
        (path) => new Option(path || "Nothing", path),
      );
      if (isNew) this.menu.value = this.subject?.path ?? "";
    }
    byId("plot").hidden = !this.subject;
    if (this.subject) this.draw(stage.step);
  }

  private choose(path: string): void {
    this.series = [];
    this.drawn = "";
    this.subject = path && this.actor ? { actor: this.actor, path } : undefined;
    if (this.subject) this.onChoose(this.subject.actor, path);
  }

  private draw(now: number): void {
    const state = this.series.map((each) => `${each.length} ${each.at(-1)?.[0]}`).join();
    if (state !== this.drawn) this.drawCurves();
    this.drawn = state;
    const [first, last] = this.steps;
    byId("cursor").setAttribute("d", `M${(width * (now - first)) / (last - first)} 0v${height}`);
  }

  private drawCurves(): void {
    let [low, high, first, last] = [Infinity, -Infinity, Infinity, -Infinity];
    for (const [step, value] of this.series.flat()) {
      [first, last] = [Math.min(first, step), Math.max(last, step)];
      if (value !== undefined) [low, high] = [Math.min(low, value), Math.max(high, value)];
    }
    this.steps = first < last ? [first, last] : [0, 1];
    setText(
      "plot-range",
      low <= high ? `from ${rounded(low)} to ${rounded(high)}, steps ${first} to ${last}` : "no values yet",
    );
    ["curve", "other-curve"].forEach((id, side) => {
      const points = (this.series[side] ?? []).map(([step, value], index, all) => {
        if (value === undefined) return "";
        const [x, y] = [(step - first) / (last - first || 1), high > low ? (high - value) / (high - low) : 0.5];
        return `${all[index - 1]?.[1] === undefined ? "M" : "L"}${(width * x).toFixed(1)} ${(height * y).toFixed(1)}`;
      });
      byId(id).setAttribute("d", points.join(""));
    });
  }
}

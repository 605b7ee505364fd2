import type { Happening } from "../data/setting";
import { byId, fill, make, setText } from "./dom";

const mostRows = 150;
/** Of a game that is being played. */
const mostKept = 20_000;

export const captionOf = ({ label, text }: Happening) => (label ? `${label}: ${text}` : text);

/** Lists the events and log lines that have every word of the filter and none that follows a minus. */
export class EventList {
  onChoose = (_happening: Happening) => {};
  private readonly filter = byId<HTMLInputElement>("event-filter");
  private all: Happening[] = [];
  private matching: Happening[] = [];
  private leftOut = 0;
  private first = 0;
  private current = -1;

  constructor(onChange: () => void) {
    this.filter.addEventListener("input", () => {
      this.open(this.all, this.leftOut);
      onChange();
    });
  }

  /** In the order of their steps. */
  open(all: Happening[], leftOut = 0): void {
    Object.assign(this, { all, leftOut, matching: this.filtered(all), first: 0, current: -1 });
  }

  add(happenings: Happening[]): void {
    this.all.push(...happenings);
    this.matching.push(...this.filtered(happenings));
    if (this.all.length > 2 * mostKept) this.open(this.all.slice(-mostKept), this.leftOut + this.all.length - mostKept);
  }

  /** Shows those around a step, and scrolls to the latest up to it. */
  show(now: number): void {
    const { matching } = this;
    const current = matching.findLastIndex(({ step }) => step <= now);
    const margin = mostRows / 5;
    if (current < this.first + margin || current >= this.first + mostRows - margin) {
      this.first = Math.max(Math.min(current - mostRows / 2, matching.length - mostRows), 0);
    }
    const rows = matching.slice(this.first, this.first + mostRows);
    fill("events", rows, (happening) => {
      const row = make(
        "button",
        `weight-${happening.weight}`,
        make("small", "", `${happening.step}`),
        make("span", "", captionOf(happening)),
      );
      row.addEventListener("click", () => this.onChoose(happening));
      return row;
    });
    const list = byId("events");
    rows.forEach(({ step }, index) => {
      list.children[index].ariaCurrent = String(step === matching[current]?.step);
      list.children[index].classList.toggle("to-come", step > now);
    });
    const isInUse = list.matches(":hover, :focus-within");
    if (current !== this.current && !isInUse) list.children[current - this.first]?.scrollIntoView({ block: "nearest" });
    this.current = current;

    setText("event-count", matching.length.toLocaleString("en"));
    const nothing = this.filter.value.trim() ? "No event matches" : "Nothing has happened yet";
    const leftOut =
      this.leftOut > 0 ? `${this.leftOut.toLocaleString("en")} more are left out; --trace has them all` : "";
    setText("more-events", matching.length === 0 ? nothing : leftOut);
  }

  private filtered(happenings: Happening[]): Happening[] {
    const words = this.filter.value
      .toLowerCase()
      .split(/\s+/)
      .filter((word) => word && word !== "-");
    return happenings.filter((happening) => {
      const text = captionOf(happening).toLowerCase();
      return words.every((word) => (word.startsWith("-") ? !text.includes(word.slice(1)) : text.includes(word)));
    });
  }
}

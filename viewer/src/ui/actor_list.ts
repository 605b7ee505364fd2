import type { Actor, Stage } from "../data/stage";
import { byId, fill, make, setText } from "./dom";

const mostRows = 200;

/** Lists the actors that match the search, those with names first. */
export class ActorList {
  private readonly search = byId<HTMLInputElement>("search");

  constructor(onSearch: () => void, onSelect: (id: number) => void) {
    this.search.addEventListener("input", onSearch);
    const choose = ({ target }: Event) => {
      const row = (target as Element).closest("button");
      if (row) onSelect(Number(row.value));
    };
    // In a run that is playing, the rows can be replaced between a press and its release.
    byId("actors").addEventListener("pointerdown", choose);
    byId("actors").addEventListener("click", choose);
  }

  show(stage: Stage, selected: number | undefined): void {
    const wanted = this.search.value.trim().toLowerCase();
    const named: Actor[] = [];
    const others: Actor[] = [];
    for (const actor of stage.actors.values()) {
      if (wanted && !`${actor.name} ${actor.className}#${actor.id}`.toLowerCase().includes(wanted)) continue;
      (actor.name ? named : others).push(actor);
    }
    const found = named.concat(others);
    const rows = found.slice(0, mostRows).map(({ id, name, className }) => ({ id, name, className }));
    fill("actors", rows, ({ id, name, className }) => {
      const [title, detail] = name ? [name, className] : [className, `#${id}`];
      const row = make("button", "", make("span", "", title), make("small", "", detail));
      row.value = String(id);
      return row;
    });
    for (const row of byId("actors").querySelectorAll("button")) {
      row.ariaCurrent = String(Number(row.value) === selected);
    }
    setText("actor-count", stage.actors.size.toLocaleString("en"));
    const more = found.length - rows.length;
    setText("more-actors", more > 0 ? `Search to find the other ${more.toLocaleString("en")}` : "");
  }
}

import { differs } from "../data/fields";
import type { Actor, Stage } from "../data/stage";
import { byId, fill, make, setText } from "./dom";

const mostRows = 200;

/** Lists the actors that match the search, those with names first. */
export class ActorList {
  private readonly search = byId<HTMLInputElement>("search");

  constructor(onSearch: () => void, onSelect: (id: number) => void) {
    this.search.addEventListener("input", onSearch);
    byId("actors").addEventListener("click", ({ target }) => {
      const row = (target as Element).closest("button");
      if (row) onSelect(Number(row.value));
    });
  }

  /** With another stage, those that differ come before all others, and are marked. */
  show(stage: Stage, selected: number | undefined, other?: Stage): void {
    const wanted = this.search.value.trim().toLowerCase();
    const extras = [...(other?.actors.values() ?? [])].filter(({ id }) => !stage.actors.has(id));
    const [different, named, others]: Actor[][] = [[], [], []];
    for (const actor of [...stage.actors.values(), ...extras]) {
      if (wanted && !`${actor.name} ${actor.className}#${actor.id}`.toLowerCase().includes(wanted)) continue;
      const isMarked = other && different.length < mostRows && (!stage.actors.has(actor.id) || differs(actor, other));
      (isMarked ? different : actor.name ? named : others).push(actor);
    }
    const found = different.concat(named, others);
    const rows = found.slice(0, mostRows).map(({ id, name, className }) => ({ id, name, className }));
    fill("actors", rows, ({ id, name, className }) => {
      const [title, detail] = name ? [name, className] : [className, `#${id}`];
      const row = make("button", "", make("span", "", title), make("small", "", detail));
      row.value = String(id);
      return row;
    });
    byId("actors")
      .querySelectorAll("button")
      .forEach((row, index) => {
        row.ariaCurrent = String(Number(row.value) === selected);
        row.classList.toggle("differs", index < different.length);
      });
    setText("actor-count", stage.actors.size.toLocaleString("en"));
    const more = found.length - rows.length;
    const nothing = wanted && rows.length === 0 ? "No actor of this step matches" : "";
    setText("more-actors", more > 0 ? `Search to find the other ${more.toLocaleString("en")}` : nothing);
  }
}

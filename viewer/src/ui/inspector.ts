import { fieldsOf, isSame, written } from "../data/fields";
import type { Stage } from "../data/stage";
import { byId, fill, make, setText } from "./dom";

/** A section, which may be empty, and a name. */
const split = (key: string) => (key.includes(".") ? /^(.*?)\.(.*)$/.exec(key)!.slice(1) : ["", key]);

function valueText(key: string, value: unknown, stage: Stage, isExact: boolean): string {
  if (key.startsWith("timers.")) return value ? `${written(value, stage)} s` : "stopped";
  return isExact ? written(value, stage, (number) => String(Number(number.toPrecision(9)))) : written(value, stage);
}

/** Shows the selected actor's fields at the stage's step, and those of another stage where they differ. */
export function showInspector(stage: Stage, selected: number | undefined, other?: Stage): void {
  byId("inspector").hidden = selected === undefined;
  if (selected === undefined) return;
  const [actor, twin] = [stage.actors.get(selected), other?.actors.get(selected)];
  const known = actor ?? twin;
  if (known) stage.labels.set(selected, known.label);
  setText("inspected", stage.labelOf(selected));
  const where = !other || !actor === !twin ? "" : `, only in the ${actor ? "first" : "second"} replay`;
  setText("inspected-class", known ? known.className + where : "not there at this step");

  const home = actor || !other ? stage : other;
  const fields = known ? fieldsOf(known, home) : new Map<string, unknown>();
  const theirs = actor && twin && fieldsOf(twin, other!);
  const keys = [...fields.keys()];
  const rows = keys.flatMap((key, index) => {
    const [section] = split(key);
    return section && section !== split(keys[index - 1])[0] ? [{ section }, { key }] : [{ key }];
  });
  fill("fields", rows, (row) => {
    if ("section" in row) return make("h3", "", row.section!);
    const element = make("div", "", make("dt", "", split(row.key)[1]), make("dd", ""), make("dd", "other"));
    element.dataset.field = split(row.key)[1];
    return element;
  });
  byId("fields")
    .querySelectorAll("div")
    .forEach((row, index) => {
      const key = keys[index];
      const differs = !!theirs && !isSame(fields.get(key), theirs.get(key));
      const texts = [
        valueText(key, fields.get(key), home, differs),
        differs ? valueText(key, theirs.get(key), other!, true) : "",
      ];
      row.classList.toggle("differs", differs);
      row
        .querySelectorAll("dd")
        .forEach((cell, side) => cell.textContent !== texts[side] && (cell.textContent = texts[side]));
    });
}

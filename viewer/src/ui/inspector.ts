import type { Actor } from "../data/stage";
import { byId, fill, make, setText } from "./dom";

const longestValue = 2000;

function written(value: unknown): string {
  if (typeof value === "number") return rounded(value);
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const members = Object.entries(value).map(([key, member]) => `${key}: ${written(member)}`);
  return `{${members.join(", ")}}`;
}

/** To three decimals, unless that would make it zero. */
function rounded(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toFixed(3)) || value.toExponential(1));
}

const shortened = (text: string) => (text.length > longestValue ? `${text.slice(0, longestValue)}…` : text);

/** As a section, which may be empty, a name and a value. */
function rowsOf(actor: Actor): string[][] {
  const { position, rotation, scale } = actor.current;
  const { health, maxHealth, ...others } = actor.fields();
  const fields = {
    position: position.toArray(),
    rotation: rotation.toArray(),
    scale: scale.toArray(),
    ...(maxHealth ? { health, maxHealth } : {}),
    ...others,
  };
  return Object.entries(fields).map(([key, value]) => {
    const [name, section = ""] = key.split(".").reverse();
    return [section, name, shortened(written(value))];
  });
}

/** Shows the selected actor's fields at the stage's step. It may not exist then. */
export function showInspector(selected: number | undefined, actor: Actor | undefined): void {
  byId("inspector").hidden = selected === undefined;
  setText("inspected", actor?.label ?? `#${selected}`);
  setText("inspected-class", actor?.className ?? "not there at this step");
  let heading = "";
  fill("fields", actor ? rowsOf(actor) : [], ([section, name, value]) => {
    const row = make("div", "", make("dt", "", name), make("dd", "", value));
    row.dataset.field = name;
    const isFirst = section !== heading;
    heading = section;
    return isFirst ? [make("h3", "", section), row] : row;
  });
}

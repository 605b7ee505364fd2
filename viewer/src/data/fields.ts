// An actor's fields as people read them. A key is `name` or `section.name`.
import type { Actor, Stage } from "./stage";

/** What a reference to an actor begins with, in the notes of runtime/src/viewer/notes.cpp. */
const referenceMark = "\uffff";
const longestValue = 2000;

export function fieldsOf(actor: Actor, stage: Stage): Map<string, unknown> {
  const { position, rotation, scale } = actor.current;
  const fields = new Map<string, unknown>([
    ["position", position.toArray()],
    ["rotation", rotation.toArray()],
    ["scale", scale.toArray()],
  ]);
  const noted = actor.fields();
  for (const [key, value] of Object.entries(noted)) {
    const timer = /^timer\.(.+)\.due$/.exec(key)?.[1];
    if (timer) fields.set(`timers.${timer}`, value ? (Number(value) - stage.step) / stage.stepRate : null);
    else if (noted.maxHealth || !["health", "maxHealth"].includes(key)) fields.set(key, value);
  }
  const pawn = stage.pawns.find((each) => each.actor === actor.id);
  if (pawn) fields.set("seat.index", pawn.seat);
  if (pawn?.inventory) fields.set("seat.inventory", pawn.inventory);
  return fields;
}

/** Each number among them, by a path such as `position.y` or `props.give.count`. */
export function numbersOf(actor: Actor, stage: Stage): Map<string, number> {
  const numbers = new Map<string, number>();
  const add = (path: string, value: unknown): void => {
    if (typeof value === "number" || typeof value === "boolean") numbers.set(path, Number(value));
    if (value === null || typeof value !== "object") return;
    const isVector = Array.isArray(value) && value.length <= 4 && value.every((part) => typeof part === "number");
    Object.entries(value).forEach(([key, part], index) => add(`${path}.${isVector ? "xyzw"[index] : key}`, part));
  };
  for (const [key, value] of fieldsOf(actor, stage)) add(key, key.startsWith("timers.") ? (value ?? 0) : value);
  return numbers;
}

/** To three decimals, unless that would make it zero. */
export function rounded(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toFixed(3)) || value.toExponential(1));
}

/** `number` says how to write each number. */
export function written(value: unknown, stage: Stage, number: (value: number) => string = rounded): string {
  const write = (part: unknown): string => {
    if (typeof part === "number") return number(part);
    if (typeof part === "string" && part.startsWith(referenceMark)) {
      const id = Number(part.slice(1));
      return stage.labelOf(id) + (stage.actors.has(id) ? "" : " (gone)");
    }
    if (Array.isArray(part)) return `[${part.map(write).join(", ")}]`;
    if (part === null || typeof part !== "object") return JSON.stringify(part) ?? "not there";
    const members = Object.entries(part).map(([key, member]) => `${key}: ${write(member)}`);
    return `{${members.join(", ")}}`;
  };
  const text = write(value);
  return text.length > longestValue ? `${text.slice(0, longestValue)}…` : text;
}

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Whether the other stage has the actor in the same place. */
export function standsAlike(actor: Actor, other: Stage): boolean {
  const twin = other.actors.get(actor.id);
  if (twin?.className !== actor.className) return false;
  const [a, b] = [actor.current, twin.current];
  return a.position.equals(b.position) && a.rotation.equals(b.rotation) && a.scale.equals(b.scale);
}

export function differs(actor: Actor, other: Stage): boolean {
  return !standsAlike(actor, other) || !isSame(actor.fields(), other.actors.get(actor.id)!.fields());
}

import type { Control } from "../data/setting";
import { fill, make } from "./dom";

const wayNames: Partial<Record<Control["does"], string[]>> = { axis: ["−", "+"], plane: ["←", "→", "↓", "↑"] };
const whileDriving: Record<string, string> = { move: "drive", jump: "handbrake", interact: "get out", sprint: "" };

/** What one of a control's ways does. */
export function captionOf(control: Control, way: number): string {
  const name = (control.does === "send" && control.label) || control.name;
  return [name, wayNames[control.does]?.[way] ?? []].flat().join(" ");
}

/** The first key of each way that is no gamepad's and no button on the screen. */
function keysOf({ does, keys }: Control): string {
  if (does === "look") return "Mouse";
  const ways = does === "plane" ? [keys[3], keys[0], keys[2], keys[1]] : keys;
  const firsts = ways.flatMap((way) => way.find((key) => !/^(Pad|Touch)/.test(key)) ?? []);
  return firsts.join(firsts.every((key) => key.length === 1) ? "" : " ").replaceAll("Mouse", "Mouse ");
}

export function showKeys(controls: Control[], isDriving: boolean): void {
  const entries = controls.map((control) => {
    const usual = control.does === "send" ? captionOf(control, 0) : control.name;
    return [keysOf(control), isDriving && Object.hasOwn(whileDriving, usual) ? whileDriving[usual] : usual];
  });
  if (!controls.some(({ does }) => does === "look")) entries.push(["Drag", "look"]);
  fill(
    "game-keys",
    entries.filter(([keys, name]) => keys && name),
    ([keys, name]) => make("span", "", make("kbd", "", keys), name),
  );
}

import { Euler, MathUtils, Quaternion } from "three";
import type { Boom } from "../camera/boom";
import type { Control } from "../data/setting";
import type { Keys, Stick } from "./keys";

/** What the page may ask of its seat: the script commands of these names, without `step` and `seat`. */
export type SeatCommand =
  { do: "input"; set: Record<string, unknown> } | { do: "message"; name: string; data?: object };

/** What the controls need to know of the picture. */
export interface Bearings {
  /** The way that is up the screen, or nothing if `move` steers a vehicle in its own frame. */
  yaw?: number;
  /** The way in which the seat looks, or nothing while it has no pawn. */
  look?: Boom;
  /** The stick on the screen. */
  thumb: Stick;
}

const rounded = (value: number, parts = 1000) => Math.round(parts * value) / parts + 0;

/** Each button on the screen is a key of its own. */
export const touchKey = (control: number, way: number) => `Touch ${control} ${way}`;

/** Turns keys into a seat's input and messages, as the game file binds them. */
export class Controls {
  private controls: Control[] = [];
  private sent = new Map<string, string>();
  /** How often each control that cycles has been pressed. */
  private turns = new Map<Control, number>();

  constructor(
    private readonly keys: Keys,
    private readonly bearings: () => Bearings,
    private readonly send: (command: SeatCommand) => void,
  ) {
    keys.onChange = (key, isDown) => {
      for (const control of isDown ? this.controls : []) if (control.keys.flat().includes(key)) this.press(control);
      this.update();
    };
  }

  /** For a seat that has just joined. */
  reset(controls: Control[]): void {
    this.controls = controls.map((control, index) => ({
      ...control,
      keys: control.keys.map((keys, way) => keys.map((key) => (key === "Touch" ? touchKey(index, way) : key))),
    }));
    this.sent = new Map();
    this.turns = new Map();
  }

  uses(key: string): boolean {
    return this.controls.some(({ keys }) => keys.some((way) => way.includes(key)));
  }

  /** Sends what has changed, which turning the camera can do too. */
  update(): void {
    const bearings = this.bearings();
    const values = this.controls.map((control) => [control.name, this.valueOf(control, bearings)] as const);
    const changes = values.filter(([name, now]) => now !== undefined && this.sent.get(name) !== `${now}`);
    for (const [name, now] of changes) this.sent.set(name, `${now}`);
    if (changes.length > 0) this.send({ do: "input", set: Object.fromEntries(changes) });
  }

  private press(control: Control): void {
    if (control.does === "send") this.send({ do: "message", name: control.name, data: control.data });
    if (control.does === "cycle") this.turns.set(control, (this.turns.get(control) ?? 0) + 1);
  }

  /** Nothing for what is to stay as it is. */
  private valueOf(control: Control, bearings: Bearings): unknown {
    const { keys } = this;
    const [first, second, third, fourth] = control.keys;
    switch (control.does) {
      case "hold":
        return keys.anyIsDown(first);
      case "cycle":
        return control.values[(this.turns.get(control) ?? NaN) % control.values.length];
      case "axis":
        return control.values[1 + keys.axis(first, second)];
      case "plane": {
        const way: Stick = [keys.axis(first, second), keys.axis(third, fourth)];
        return control.name === "move" ? move([way, keys.leftStick, bearings.thumb], bearings.yaw) : way;
      }
      case "look":
        return bearings.look && look(bearings.look, control.form);
      case "send":
        return undefined;
    }
  }
}

/** By the first of the sticks that is off its centre. */
function move(sticks: Stick[], yaw: number | undefined): number[] {
  const [right, ahead] = sticks.find(([x, y]) => x || y) ?? [0, 0];
  if (yaw === undefined) return [rounded(right, 100), rounded(ahead, 100)];
  const heading = yaw + Math.atan2(-right, ahead);
  const speed = rounded(Math.min(Math.hypot(right, ahead), 1), 20);
  return [rounded(speed * Math.sin(heading)), rounded(speed * Math.cos(heading))];
}

function look(boom: Boom, form: "vec2" | "vec3" | "quat"): number[] {
  const { yaw, pitch } = boom;
  if (form === "vec3")
    return boom
      .direction()
      .toArray()
      .map((part) => rounded(part, 1e4));
  if (form === "quat")
    return new Quaternion()
      .setFromEuler(new Euler(-pitch, yaw, 0, "YXZ"))
      .toArray()
      .map((part) => rounded(part, 1e5));
  return [Math.atan2(Math.sin(yaw), Math.cos(yaw)), pitch].map((angle) => rounded(MathUtils.radToDeg(angle), 100));
}

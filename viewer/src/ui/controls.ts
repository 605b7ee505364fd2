import { isTyping, onTap } from "./dom";

/** What the page may ask of its seat: the script commands of these names, without `step` and `seat`. */
export type SeatCommand = { do: "input"; set: Record<string, unknown> } | { do: "press"; button: string };

const usualButtons = {
  jump: ["Space"],
  sprint: ["ShiftLeft", "ShiftRight"],
  interact: ["KeyE"],
  fire: ["KeyF"],
};
const ways = {
  ahead: ["KeyW", "ArrowUp"],
  back: ["KeyS", "ArrowDown"],
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
};

/** Turns keys and clicks into a seat's input. */
export class Controls {
  private readonly held = new Set<string>();
  private buttons: Record<string, string[]> = usualButtons;
  private sent: Record<string, string> = {};

  /** `yaw` gives the way that is up the screen, or nothing if the keys steer a vehicle in its own frame. */
  constructor(
    canvas: HTMLCanvasElement,
    private readonly yaw: () => number | undefined,
    private readonly send: (command: SeatCommand) => void,
  ) {
    addEventListener("keydown", (event) => {
      const keys = [...Object.values(this.buttons), ...Object.values(ways)].flat();
      if (isTyping(event) || !keys.includes(event.code)) return;
      event.preventDefault();
      this.held.add(event.code);
      this.update();
    });
    addEventListener("keyup", (event) => {
      if (this.held.delete(event.code)) event.preventDefault();
      this.update();
    });
    addEventListener("blur", () => {
      this.held.clear();
      this.update();
    });
    onTap(canvas, () => send({ do: "press", button: "fire" }));
  }

  /** For a seat that has just joined. The game's own buttons get the keys 1 to 9. */
  reset(ownButtons: string[]): void {
    const own = ownButtons.slice(0, 9).map((name, index) => [name, [`Digit${index + 1}`]]);
    this.buttons = { ...usualButtons, ...Object.fromEntries(own) };
    this.sent = {};
  }

  /** Sends what has changed, which turning the camera can do too. */
  update(): void {
    const buttons = Object.entries(this.buttons).map(([name, keys]) => [name, this.isDown(keys)] as const);
    const changes = [["move", this.move()] as const, ...buttons].filter(([name, now]) => this.sent[name] !== `${now}`);
    for (const [name, now] of changes) this.sent[name] = `${now}`;
    if (changes.length > 0) this.send({ do: "input", set: Object.fromEntries(changes) });
  }

  private isDown(keys: string[]): boolean {
    return keys.some((key) => this.held.has(key));
  }

  private move(): [x: number, z: number] {
    const ahead = Number(this.isDown(ways.ahead)) - Number(this.isDown(ways.back));
    const left = Number(this.isDown(ways.left)) - Number(this.isDown(ways.right));
    if (ahead === 0 && left === 0) return [0, 0];
    const yaw = this.yaw();
    if (yaw === undefined) return [0 - left, ahead];
    const heading = yaw + Math.atan2(left, ahead);
    const rounded = (value: number) => Math.round(1000 * value) / 1000;
    return [rounded(Math.sin(heading)), rounded(Math.cos(heading))];
  }
}

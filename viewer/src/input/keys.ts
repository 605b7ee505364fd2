import { isForPage } from "./focus";

/** In the order of the standard gamepad's buttons. */
const padButtons = [
  ..."PadA PadB PadX PadY PadLeftBumper PadRightBumper PadLeftTrigger PadRightTrigger".split(" "),
  ..."PadBack PadStart PadLeftStick PadRightStick PadUp PadDown PadLeft PadRight".split(" "),
];
const deadZone = 0.15;
/** A game that asks whether a button is down must see even the briefest tap. */
const tapMilliseconds = 90;

/** To the right and up, at most 1 long. */
export type Stick = [x: number, y: number];

/** As the game file names it. */
const nameOf = ({ code }: KeyboardEvent) => code.replace(/^(Key|Digit)/, "").replace(/^Shift.*/, "Shift");

function stickOf(x = 0, down = 0): Stick {
  const length = Math.hypot(x, down);
  const scale = length > deadZone ? Math.min((length - deadZone) / (1 - deadZone), 1) / length : 0;
  return [x * scale, 0 - down * scale];
}

/** What is held just now, on the keyboard, the mouse, a gamepad or the screen. */
export class Keys {
  leftStick: Stick = [0, 0];
  rightStick: Stick = [0, 0];
  /** Called when one goes down or up. */
  onChange = (_key: string, _isDown: boolean) => {};
  /** Those that the page listens to, so that the browser does nothing with them. */
  isUsed = (_key: string) => false;
  /** Each with the time at which it went down. */
  private readonly held = new Map<string, number>();

  constructor() {
    addEventListener("keydown", (event) => {
      if (isForPage(event) || !this.isUsed(nameOf(event))) return;
      event.preventDefault();
      this.set(nameOf(event), true);
    });
    addEventListener("keyup", (event) => {
      if (this.held.has(nameOf(event))) event.preventDefault();
      this.set(nameOf(event), false);
    });
    addEventListener("blur", () => [...this.held.keys()].forEach((key) => this.set(key, false)));
  }

  anyIsDown(keys: string[]): boolean {
    return keys.some((key) => this.held.has(key));
  }

  /** 1, 0 or -1. */
  axis(less: string[], more: string[]): number {
    return Number(this.anyIsDown(more)) - Number(this.anyIsDown(less));
  }

  set(key: string, isDown: boolean): void {
    if (this.held.has(key) === isDown) return;
    if (isDown) this.held.set(key, performance.now());
    else this.held.delete(key);
    this.onChange(key, isDown);
  }

  /** For a click or a touch, which can end within the step in which it began. */
  release(key: string): void {
    const since = this.held.get(key);
    if (since === undefined) return;
    const left = since + tapMilliseconds - performance.now();
    if (left <= 0) return this.set(key, false);
    setTimeout(() => this.held.get(key) === since && this.set(key, false), left);
  }

  tap(key: string): void {
    this.set(key, false);
    this.set(key, true);
    this.release(key);
  }

  /** Gamepads send no events. */
  pollPads(): void {
    const pads = (navigator.getGamepads?.() ?? []).flatMap((pad) => (pad?.mapping === "standard" ? [pad] : []));
    padButtons.forEach((key, index) =>
      this.set(
        key,
        pads.some((pad) => pad.buttons[index]?.pressed),
      ),
    );
    const moved = (first: number) =>
      pads.map(({ axes }) => stickOf(axes[first], axes[first + 1])).find(([x, y]) => x || y);
    this.leftStick = moved(0) ?? [0, 0];
    this.rightStick = moved(2) ?? [0, 0];
  }
}

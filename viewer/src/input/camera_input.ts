import type { Cameras } from "../camera/cameras";
import type { Keys } from "./keys";

const radiansAPixel = 1 / 200;
const lockedRadiansAPixel = 1 / 450;
const radiansASecond = 1.8;
const ownKeys = [..."IJKLWASD", "Minus", "Equal"];

/** Turns, moves and zooms the camera by the mouse, by fingers, by keys and by a gamepad's right stick. */
export class CameraInput {
  /** Whether the game has a use of its own for a key. */
  isTaken = (_key: string) => false;
  private readonly pointers = new Map<number, PointerEvent>();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly cameras: Cameras,
    private readonly keys: Keys,
    private readonly onChange: () => void,
  ) {
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("pointerdown", (event) => this.pointers.set(event.pointerId, event));
    for (const end of ["pointerup", "pointercancel"] as const) {
      addEventListener(end, ({ pointerId }) => this.pointers.delete(pointerId));
    }
    addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("wheel", ({ deltaY }) => this.change(() => cameras.zoom(1.12 ** Math.sign(deltaY))), {
      passive: true,
    });
  }

  uses(key: string): boolean {
    return ownKeys.includes(key);
  }

  /** For what is being held. */
  advance(seconds: number): void {
    const { cameras, keys } = this;
    const ifFree = (key: string) => (this.isTaken(key) ? [] : [key]);
    const axis = (less: string, more: string) => keys.axis(ifFree(less), ifFree(more));
    const [right, up] = [axis("J", "L") + keys.rightStick[0], axis("K", "I") + keys.rightStick[1]];
    const [across, ahead, nearer] = [axis("A", "D"), axis("S", "W"), axis("Minus", "Equal")];
    if (!(right || up || across || ahead || nearer)) return;
    this.change(() => {
      cameras.turn(-right * radiansASecond * seconds, (up * radiansASecond * seconds) / 2);
      cameras.pan(0.7 * across * seconds, 0.7 * ahead * seconds);
      cameras.zoom(4 ** (-nearer * seconds));
    });
  }

  private move(event: PointerEvent): void {
    const { cameras, pointers, canvas } = this;
    if (document.pointerLockElement === canvas) {
      return this.change(() =>
        cameras.turn(-event.movementX * lockedRadiansAPixel, -event.movementY * lockedRadiansAPixel),
      );
    }
    const before = pointers.get(event.pointerId);
    if (!before) return;
    pointers.set(event.pointerId, event);
    const [x, y] = [event.clientX - before.clientX, event.clientY - before.clientY];
    const other = [...pointers.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    const span = ({ clientX, clientY }: PointerEvent) =>
      Math.hypot(clientX - other!.clientX, clientY - other!.clientY) + 1;
    this.change(() => {
      if (other) cameras.zoom(span(before) / span(event));
      if (other || event.buttons & 2)
        cameras.pan(-x / canvas.clientHeight / pointers.size, y / canvas.clientHeight / pointers.size);
      else cameras.turn(-x * radiansAPixel, -y * radiansAPixel);
    });
  }

  private change(action: () => void): void {
    action();
    this.onChange();
  }
}

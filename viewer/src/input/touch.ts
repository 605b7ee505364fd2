import type { Control } from "../data/setting";
import { byId, make } from "../ui/dom";
import { captionOf } from "../ui/key_help";
import { touchKey } from "./controls";
import type { Keys, Stick } from "./keys";

/** The stick and the buttons on the screen. The style sheet shows them only where there is a finger. */
export class TouchPad {
  thumb: Stick = [0, 0];

  constructor(private readonly keys: Keys) {
    const base = byId("stick");
    const steer = (thumb: Stick) => {
      this.thumb = thumb;
      base.style.setProperty("--thumb", `${60 * thumb[0]}% ${-60 * thumb[1]}%`);
    };
    const follow = ({ clientX, clientY, pointerId }: PointerEvent) => {
      if (!base.hasPointerCapture(pointerId)) return;
      const { left, top, width } = base.getBoundingClientRect();
      const [x, y] = [(2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / width].map((part) => 1.4 * part);
      const length = Math.max(Math.hypot(x, y), 1);
      steer([x / length, y / length]);
    };
    base.addEventListener("pointerdown", (event) => {
      base.setPointerCapture(event.pointerId);
      follow(event);
    });
    base.addEventListener("pointermove", follow);
    base.addEventListener("lostpointercapture", () => steer([0, 0]));
  }

  show(controls: Control[]): void {
    const buttons = controls.flatMap((control, index) =>
      control.keys.flatMap((keys, way) =>
        keys.includes("Touch") ? this.button(captionOf(control, way), touchKey(index, way)) : [],
      ),
    );
    byId("touch-buttons").replaceChildren(...buttons);
  }

  private button(caption: string, key: string): HTMLElement {
    const button = make("button", "", caption);
    button.tabIndex = -1;
    button.addEventListener("pointerdown", () => this.keys.set(key, true));
    for (const end of ["pointerup", "pointercancel", "pointerleave"])
      button.addEventListener(end, () => this.keys.release(key));
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    return button;
  }
}

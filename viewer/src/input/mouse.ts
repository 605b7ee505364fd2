import { onTap } from "../ui/dom";
import type { Keys } from "./keys";

const buttons = ["MouseLeft", "MouseMiddle", "MouseRight"];

/**
 * Makes keys of the mouse's buttons. While the pointer is free, a drag turns the camera, so only a click counts. If
 * `locks()`, a click captures the pointer instead.
 */
export function watchMouse(canvas: HTMLCanvasElement, keys: Keys, locks: () => boolean): void {
  const isLocked = () => document.pointerLockElement === canvas;
  onTap(canvas, async ({ button, pointerType }) => {
    if (pointerType !== "mouse" || isLocked()) return;
    try {
      if (locks()) return await canvas.requestPointerLock();
    } catch {
      // The browser has refused, as it does just after Escape.
    }
    keys.tap(buttons[button]);
  });
  canvas.addEventListener("mousedown", ({ button }) => isLocked() && keys.set(buttons[button], true));
  addEventListener("mouseup", ({ button }) => isLocked() && keys.set(buttons[button], false));
  document.addEventListener("pointerlockchange", () => buttons.forEach((key) => keys.set(key, false)));
}

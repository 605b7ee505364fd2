import type { SeatView } from "../data/frame";
import { fill, make, setText } from "./dom";

export function showHud(seat: SeatView | undefined): void {
  setText("hud-text", seat?.text ?? "");
  setText("hud-message", seat?.message ?? "");
  setText("hud-prompt", seat?.prompt ?? "");
  fill("hud-bars", seat?.bars ?? [], ({ name, fraction }) => {
    const gauge = make("progress", "");
    gauge.value = fraction;
    return make("label", "", name, gauge);
  });
}

import { Color } from "three";

const palette = ["#2f7fe0", "#f0782a", "#35b36b", "#b05ce0", "#e8c12e", "#22b8c4", "#e85c9a", "#8a94a6"];

export function seatColor(seat: number): Color {
  return new Color(palette[seat % palette.length]).offsetHSL(0.04 * Math.floor(seat / palette.length), 0, 0);
}

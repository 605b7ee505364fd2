import type { SeatView } from "../data/frame";
import type { Stage } from "../data/stage";
import { seatColor } from "../draw/seat_colors";
import type { Theatre } from "../draw/theatre";
import { byId, fill, make, setText } from "./dom";

/** The pawn's health is among the bars, unless the game has one of that name. */
export function showHud(stage: Stage, seat: SeatView | undefined): void {
  setText("hud-text", seat?.text ?? "");
  setText("hud-message", seat?.message ?? "");
  setText("hud-prompt", seat?.prompt ?? "");
  const pawn = stage.pawns.find((each) => each.seat === seat?.seat);
  const bars = new Map<string, number>(pawn?.health === undefined ? [] : [["health", pawn.health]]);
  for (const { name, fraction } of seat?.bars ?? []) bars.set(name, fraction);
  fill("hud-bars", [...bars.keys()], (name) => make("label", "", name, make("progress", "")));
  [...bars.values()].forEach(
    (fraction, index) => (byId("hud-bars").querySelectorAll("progress")[index].value = fraction),
  );
}

/** Says over each pawn whose it is, and how it is. That of the seat through whose eyes the picture is has none. */
export function showBadges(stage: Stage, theatre: Theatre, own: number | undefined): void {
  const badges = stage.pawns.flatMap(({ seat, actor, health }) => {
    const pawn = seat !== own && stage.pawns.length > 1 && stage.actors.get(actor);
    const point = pawn && theatre.pointAbove(pawn);
    return point
      ? [{ seat, health, point, isFar: pawn.current.position.distanceTo(theatre.cameras.camera.position) > 35 }]
      : [];
  });
  fill(
    "badges",
    badges.map(({ seat }) => seat),
    (seat) => {
      const badge = make("span", "", `Seat ${seat}`, make("i", ""));
      badge.style.setProperty("--seat", seatColor(seat).getStyle());
      return badge;
    },
  );
  badges.forEach(({ health, point, isFar }, index) => {
    const { style, classList } = byId("badges").children[index] as HTMLElement;
    classList.toggle("far", isFar);
    Object.assign(style, { left: `${100 * point.x}%`, top: `${100 * point.y}%` });
    style.setProperty("--health", `${100 * (health ?? 1)}%`);
  });
}

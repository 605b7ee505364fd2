import { written } from "../data/fields";
import type { Parting } from "../data/setting";
import type { Stage } from "../data/stage";
import { byId, fill, make, setText } from "./dom";

/** Lists all that differs where two replays part, also of what is no actor's. `choose` is given the actor's label. */
export function showParting(
  { step, differences, count }: Parting,
  stage: Stage,
  choose: (actor?: string) => void,
): void {
  byId("parting").hidden = false;
  setText("parting-step", `at step ${step}${count > differences.length ? `, ${differences.length} of ${count}` : ""}`);
  fill("differences", differences, ({ actor, field, before, after }) => {
    const values = [before, after].map((value, side) =>
      make("code", side ? "other" : "", written(value, stage, String)),
    );
    const row = make("button", "", make("span", "", actor ? `${actor}: ${field}` : field), ...values);
    row.addEventListener("click", () => choose(actor));
    return row;
  });
}

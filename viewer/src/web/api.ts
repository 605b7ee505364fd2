// troupe.js, which troupe.d.ts describes.
import { ask, Match, playLocally } from "./engine";
import { SceneKeeper } from "./scene_keeper";
import type * as troupe from "./troupe";

const inputsFor = (send: Match["ask"]): Pick<troupe.Session, "input" | "press" | "send"> => ({
  input: (set) => send({ do: "input", set }),
  press: (button) => send({ do: "press", button }),
  send: (name, data) => send({ do: "message", name, data }),
});

export const play: typeof troupe.play = async (options = {}) => {
  const keeper = new SceneKeeper();
  const core = await playLocally(options, keeper);
  let before: number | undefined;
  return {
    ...inputsFor((request) => ask(core, request)),
    update() {
      const now = performance.now() / 1000;
      const fraction = core.update(now - (before ?? now));
      before = now;
      return keeper.sceneAt(fraction);
    },
    save: () => core.save(),
    replay: () => core.replay(),
    close: () => core.delete(),
  };
};

export const join: typeof troupe.join = async (invite, options = {}) => {
  const keeper = new SceneKeeper();
  const match = await Match.join(invite.trim(), options, keeper);
  return {
    ...inputsFor((request) => match.ask(request)),
    update: () => keeper.sceneAt(match.update()),
    standing: () => match.standing,
    close: () => match.close(),
  };
};

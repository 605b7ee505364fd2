// The page of a game's static folder. The part of its address after `#` has the options, which no server is sent.
import { tabToken } from "../data/tab_token";
import { Play } from "../play";
import { Screen } from "../screen";
import { byId, make } from "../ui/dom";
import { Messages } from "../ui/messages";
import { ask, type LocalCore, Match, playLocally } from "./engine";
import { storedSave, storeSave } from "./shelf";
import type { Standing } from "./troupe";

document.body.className = "playing";
const messages = new Messages();
const screen = new Screen(messages);
const play = new Play(screen);
const given = new URLSearchParams(location.hash.slice(1));
const level = given.get("level") ?? undefined;

/** From the stored save, if there is one. One that does not open stays, and so can open in a later version. */
async function begin(): Promise<LocalCore> {
  const options = { level, seed: Number(given.get("seed")), bots: Number(given.get("bots")) };
  try {
    const save = await storedSave(level);
    if (save) return await playLocally({ ...options, save }, play);
  } catch (error) {
    const core = await playLocally(options, play);
    messages.set("error", `The saved game does not open, so this is a new one. ${error}`);
    return core;
  }
  return playLocally(options, play);
}

async function playAlone(): Promise<void> {
  const core = await begin();
  play.send = (request) => ask(core, request);
  play.advance = (seconds) => void core.update(seconds);
  byId("local").hidden = false;
  byId("save").addEventListener("click", async () => {
    const { step } = screen.stage;
    await storeSave(core.save(), level);
    messages.set("status", `Saved at step ${step}. This page will go on from there.`);
  });
  byId("download").addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([core.replay()]));
    Object.assign(make("a", ""), { href, download: `${byId("game").textContent}.replay` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  byId("join").addEventListener("submit", (event) => {
    event.preventDefault();
    given.set("invite", byId<HTMLInputElement>("invite").value.trim());
    location.hash = `${given}`;
  });
}

function outcomeOf({ status, reason, hash }: Standing): string | undefined {
  if (status === "ended") return hash ? `The match has ended, with the hash ${hash}.` : "The match has ended.";
  if (status === "refused") return `This page cannot join: ${reason}.`;
  if (status === "lost") return `The connection is lost: ${reason}.`;
  if (status === "failed") return `The match has failed on the server: ${reason}.`;
}

async function playOnline(invite: string): Promise<void> {
  const options = { level, server: given.get("server") ?? undefined, watch: given.has("watch"), ticket: tabToken() };
  const match = await Match.join(invite, options, play);
  messages.set("status", "Joining the match…");
  play.send = (request) => match.ask(request);
  play.advance = () => {
    match.update();
    const outcome = outcomeOf(match.standing);
    if (outcome) messages.set("status", outcome);
  };
}

addEventListener("hashchange", () => location.reload());
messages.set("status", "Loading the game…");
await (given.has("invite") ? playOnline(given.get("invite")!) : playAlone()).catch(({ message }: Error) => {
  messages.set("status", "");
  messages.set("error", message);
});

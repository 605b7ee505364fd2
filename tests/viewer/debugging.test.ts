// The list of events, the plot, and two replays in one page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { browser, open, testEveryWay } from "./support/browser";
import { Game, joining, levelWith } from "./support/game";
import { field } from "./support/tab";

const hurt = (step: number, amount: number) => ({ step, do: "damage", actor: "player0", amount });

await testEveryWay("events and log lines are filtered, and each leads to its step and actor", async (t, way) => {
  const game = new Game(t, "cockpit");
  const level = levelWith({ class: "Lookout", name: "ann", position: [3, 0, 3] });
  const tab = await open(t, game.view(game.record(level, 150, [joining(0), hurt(70, 25), hurt(80, 10)])), { way });
  await tab.turnOn("#show-events");
  await tab.type("#event-filter", "QUIET ann");
  await tab.has(2, "#events button"); // One for each whole second.
  await tab.type("#event-filter", "nothing");
  await tab.shows("#more-events", "No event matches");
  await tab.type("#event-filter", "damage -25");
  await tab.has(1, "#events button");
  await tab.use("#events button");
  await tab.shows("#step", "80");
  await tab.shows(field("health"), "65");
});

await testEveryWay("a number of an actor is plotted over the steps in which it is there", async (t, way) => {
  const game = new Game(t);
  const tab = await open(t, game.view(game.record(levelWith(), 600, [joining(0), hurt(300, 60)])), { way });
  await tab.inspect("player0");
  await tab.choose("#plotted", "health");
  await tab.shows("#plot-range", "from 40 to 100, steps 0 to 600");
  assert.match((await tab.page.getAttribute("#curve", "d"))!, /^M1.0 0.0L.*L299.0 0.0L300.0 100.0L.*L600.0 100.0$/);
});

await test("a game that is being played has its events and its plot too", async (t) => {
  const game = new Game(t, "cockpit");
  const tab = await open(
    t,
    (await game.play(game.write("level.json", levelWith({ class: "Lookout", name: "ann", position: [3, 0, 3] })))).url,
  );
  await tab.inspect("player0");
  await tab.choose("#plotted", "position.z");
  await tab.turnOn("#show-events");
  await tab.shows("#events span", "ann: log all is quiet");
  await tab.walkUntil("#plot-range", /^from 0 to [1-9]/);
  await tab.page.close();
});

await testEveryWay(
  "two replays open at the first step that differs, with the actor and the field marked",
  async (t, way) => {
    const game = new Game(t);
    const walking = (x: number) => ({ step: 50, do: "input", seat: 0, set: { move: [x, 0] } });
    const level = levelWith({ class: "Chest", name: "chest", position: [0, 0.35, 3] });
    const first = game.record(level, 100, [joining(0), hurt(40, 10), walking(1)], "a.replay");
    const second = game.record(level, 100, [joining(0), hurt(40, 30), walking(-1)], "b.replay");
    const tab = await open(t, game.view(first, second), { way });
    await tab.shows("#step", "40");
    await tab.shows("#differences button", "player0: Hero.health9070");
    assert.deepEqual(await tab.page.locator("#actors .differs span").allTextContents(), ["player0"]);
    assert.deepEqual(await tab.page.locator("#fields .differs > *").allTextContents(), ["health", "90", "70"]);

    const hasGhost = async () =>
      (await tab.pixels()).some(({ red, green, blue }) => red > green + 50 && blue > green + 10);
    assert.equal(await hasGhost(), false);
    await tab.scrubTo(80);
    assert.equal(await hasGhost(), true);
    await tab.use("#differences button");
    await tab.shows("#step", "40");
  },
);

await test("the command says where two replays part, or that they do not", (t) => {
  const game = new Game(t);
  const [first, second] = [7, 9].map((step) => game.record(levelWith(), 20, [joining(0, step)], `${step}.replay`));
  const differsAt = (...replays: string[]) => JSON.parse(game.call(["view", ...replays, "--json"])).differsAt;
  assert.equal(differsAt(first, second), 7);
  assert.equal(differsAt(first, first), null);
  assert.match(game.call(["view", first, second, "-o", second], 2), /the same file/);
});

await browser.close();

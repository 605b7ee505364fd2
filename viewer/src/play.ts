import { Feed } from "./data/feed";
import { sampleOf } from "./data/history";
import type { Greeting, Happening } from "./data/setting";
import type { Actor } from "./data/stage";
import { Controls, type SeatCommand } from "./input/controls";
import { watchMouse } from "./input/mouse";
import { TouchPad } from "./input/touch";
import type { Screen } from "./screen";
import { byId } from "./ui/dom";
import { showKeys } from "./ui/key_help";

const plottedSeconds = 10;

export type Request = SeatCommand | { do: "inspect"; actor: number } | { do: "restart" };
export type News = Greeting | { warning: string };

/** Plays a game, wherever that runs. */
export class Play {
  /** Takes a request to the game. */
  send = (_request: Request) => {};
  /** Called before each picture. */
  advance = (_seconds: number) => {};

  private readonly controls: Controls;
  private readonly touch: TouchPad;
  private feed?: Feed;
  private greeting?: Greeting;

  constructor(private readonly screen: Screen) {
    const { canvas, cameras } = screen.theatre;
    this.touch = new TouchPad(screen.keys);
    const bearings = () => ({
      yaw: this.pawn?.hasWheels ? undefined : cameras.yaw,
      look: cameras.follower.follows(this.pawn) ? cameras.follower.boom : undefined,
      thumb: this.touch.thumb,
    });
    this.controls = new Controls(screen.keys, bearings, (command) => this.send(command));
    watchMouse(canvas, screen.keys, () => cameras.follower.aims);
    screen.cameraInput.isTaken = (key) => this.controls.uses(key);
    screen.onSelect = () => this.send({ do: "inspect", actor: screen.selected ?? 0 });
    screen.events.onChoose = ({ actor }) => screen.select(actor);
    screen.plot.onChoose = () => (screen.plot.series = [[]]);
    byId("restart").addEventListener("click", () => {
      this.send({ do: "restart" });
      canvas.focus();
    });
    screen.run((seconds) => {
      this.controls.update();
      this.advance(seconds);
      showKeys(screen.ownSeat === undefined ? [] : this.greeting!.controls, !!this.pawn?.hasWheels);
      return this.feed?.advance(seconds) ? seconds : 0;
    });
  }

  private get pawn(): Actor | undefined {
    const { stage, ownSeat } = this.screen;
    return stage.actors.get(stage.seat(ownSeat)?.pawn ?? 0);
  }

  take(packet: Uint8Array): void {
    this.feed?.add(packet);
  }

  /** The next greeting begins anew. */
  interrupt(why: string): void {
    this.screen.messages.set("status", why);
    this.feed = undefined;
  }

  hear(message: News): void {
    const { screen } = this;
    if ("warning" in message) return screen.messages.warn(message.warning);
    const watches = message.seat === null ? "This tab only watches, as it has no seat." : "";
    const waits =
      message.seat === null && message.canRestart
        ? "Every seat is taken. This tab watches until one is free."
        : watches;
    screen.messages.set("error", message.error);
    screen.messages.set("status", message.isWaiting ? "The match starts when all players have joined." : waits);
    byId("restart").hidden = !message.canRestart || message.seat === null;

    const earlier = this.feed && this.greeting;
    this.greeting = message;
    if (message.run !== earlier?.run) this.begin(message);
    else if (screen.library) screen.library.colliders = new Map(Object.entries(message.colliders));
    if (message.run !== earlier?.run || message.seat !== earlier.seat)
      this.sit(message, message.seat !== earlier?.seat);
  }

  private begin(greeting: Greeting): void {
    const { screen } = this;
    screen.stage.clear();
    screen.stage.labels.clear();
    screen.select(undefined);
    screen.events.open([]);
    screen.theatre.cameras.follower.forget();
    this.feed = new Feed(screen.stage, greeting.stepRate, (happenings) => this.note(happenings));
    void screen.open(greeting);
  }

  private sit({ seat, controls }: Greeting, isNewSeat: boolean): void {
    const { screen } = this;
    const own = seat === null ? [] : controls;
    screen.ownSeat = seat ?? undefined;
    if (isNewSeat) screen.watch(screen.ownSeat);
    screen.theatre.cameras.follower.aims = own.some(({ does }) => does === "look");
    this.controls.reset(own);
    this.touch.show(own);
    byId("touch").hidden = seat === null;
  }

  private note(happenings: Happening[]): void {
    const { events, plot, stage } = this.screen;
    events.add(happenings);
    if (!plot.subject) return;
    const [series] = plot.series;
    if (series.push(sampleOf(stage, plot.subject.actor, plot.subject.path)) > plottedSeconds * stage.stepRate)
      series.shift();
  }
}

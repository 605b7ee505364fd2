import { Feed } from "./data/feed";
import type { Greeting } from "./data/setting";
import type { Actor } from "./data/stage";
import type { Screen } from "./screen";
import { Controls, type SeatCommand } from "./ui/controls";
import { fill, make, setText } from "./ui/dom";

const retryMilliseconds = 1000;
const walkingKeys = [["WASD", "move"], ["Shift", "sprint"], ["Space", "jump"], ["E", "interact"]];
const drivingKeys = [["W", "drive"], ["S", "brake"], ["AD", "steer"], ["Space", "handbrake"], ["E", "get out"]];

function showKeys(id: string, keys: string[][]): void {
  fill(id, keys, ([key, name]) => make("span", "", make("kbd", "", key), name));
}

/** Plays the game that served this page. If that ends, it waits for the next at the same address. */
export class Play {
  private readonly controls: Controls;
  private socket?: WebSocket;
  private feed?: Feed;
  private run?: number;

  constructor(private readonly screen: Screen) {
    const { canvas, cameras } = screen.theatre;
    this.controls = new Controls(
      canvas,
      () => (this.pawn?.hasWheels ? undefined : cameras.yaw),
      (command) => this.send(command),
    );
    screen.onSelect = () => this.send({ do: "inspect", actor: screen.selected ?? 0 });
    screen.run((seconds) => {
      this.controls.update();
      showKeys("pawn-keys", this.pawn?.hasWheels ? drivingKeys : walkingKeys);
      return this.feed?.advance(seconds) ? seconds : 0;
    });
    this.connect();
  }

  private get pawn(): Actor | undefined {
    const { stage, ownSeat } = this.screen;
    return stage.actors.get(stage.seat(ownSeat)?.pawn ?? 0);
  }

  private connect(): void {
    const socket = new WebSocket(`ws://${location.host}/play`);
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      if (typeof data === "string") this.greet(JSON.parse(data));
      else this.feed?.add(new Uint8Array(data));
      socket.send("ack");
    };
    socket.onclose = () => {
      this.run = undefined;
      setText("error", "The game is not running. This page joins it as soon as it is.");
      setTimeout(() => this.connect(), retryMilliseconds);
    };
    this.socket = socket;
  }

  private greet(greeting: Greeting): void {
    const { screen } = this;
    setText("error", greeting.error);
    if (greeting.run === this.run) return;
    if (this.run === undefined) screen.watch(greeting.seat ?? undefined);
    this.run = greeting.run;
    screen.ownSeat = greeting.seat ?? undefined;
    screen.stage.clear();
    screen.select(undefined);
    this.feed = new Feed(screen.stage, greeting.stepRate);
    this.controls.reset(greeting.buttons);
    const keys = greeting.buttons.slice(0, 9).map((name, index) => [`${index + 1}`, name]);
    showKeys("own-keys", keys);
    void screen.open(greeting, greeting.seat === null ? ["Every seat is taken, so this tab only watches."] : []);
  }

  private send(request: SeatCommand | { do: "inspect"; actor: number }): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(request));
  }
}

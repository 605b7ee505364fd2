import type { Setting } from "./data/setting";
import { Stage } from "./data/stage";
import { Library } from "./draw/library";
import { type Choices, Theatre } from "./draw/theatre";
import { ActorList } from "./ui/actor_list";
import { byId, fill, make, setText } from "./ui/dom";
import { showHud } from "./ui/hud";
import { showInspector } from "./ui/inspector";

/** What `view` and `play` have in common: a stage, its picture, and the panels around that. */
export class Screen {
  readonly stage = new Stage();
  readonly theatre = new Theatre(byId<HTMLCanvasElement>("picture"), () => this.invalidate());
  /** The seat whose HUD is shown under the orbit camera; without one, the first that has joined. */
  ownSeat?: number;
  selected?: number;
  onSelect = () => {};

  private readonly cameraMenu = byId<HTMLSelectElement>("camera");
  private readonly list = new ActorList(
    () => this.invalidate(),
    (id) => this.select(id),
  );
  private seat?: number;
  private isStale = true;

  constructor() {
    byId("toolbar").addEventListener("input", () => this.invalidate());
    byId("deselect").addEventListener("click", () => this.select(undefined));
    this.cameraMenu.addEventListener("input", () => {
      this.watch(this.cameraMenu.value ? Number(this.cameraMenu.value) : undefined);
    });
    for (const menu of document.querySelectorAll("select")) menu.addEventListener("change", () => menu.blur());
    document.addEventListener("visibilitychange", () => this.theatre.silence());
  }

  /** Loads a run's assets. */
  async open(setting: Setting, notices: string[]): Promise<void> {
    document.title = `${setting.game}: ${setting.title}`;
    setText("game", setting.game);
    setText("title", setting.title);
    this.stage.stepRate = setting.stepRate;
    const library = await Library.load(setting);
    fill("notices", [...notices, ...library.faults], (text) => make("p", "", text));
    this.theatre.open(library);
    this.invalidate();
  }

  /** Looks through a seat's camera, or else the orbit camera. */
  watch(seat: number | undefined): void {
    this.seat = seat;
    this.invalidate();
  }

  select(id: number | undefined): void {
    this.selected = id;
    if (id !== undefined) byId<HTMLInputElement>("show-actors").checked = true;
    this.onSelect();
    this.invalidate();
  }

  invalidate(): void {
    this.isStale = true;
  }

  /**
   * Before each picture, `advance` is given the seconds since the last. It returns the game's time that has passed,
   * which is Infinity after a jump. While that is 0 and nothing else changes, nothing is drawn.
   */
  run(advance: (seconds: number) => number): void {
    let before: number | undefined;
    let soundsUntil = 0;
    const frame = (now: number) => {
      const passed = advance(Math.min((now - (before ?? now)) / 1000, 0.25));
      before = now;
      if (passed > 0 && passed < Infinity) soundsUntil = now + 200;
      if (now >= soundsUntil) this.theatre.silence();
      if (passed > 0 || this.isStale) this.draw(passed, now < soundsUntil);
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }

  private draw(passed: number, isRunning: boolean): void {
    const { stage, seat, selected } = this;
    const isOn = (id: string) => byId<HTMLInputElement>(id).checked;
    const choices: Choices = {
      seat,
      selected,
      volumes: isOn("show-volumes"),
      colliders: isOn("show-colliders"),
      joints: isOn("show-joints"),
      starts: isOn("show-starts"),
      sound: isOn("sound") && isRunning,
    };
    byId("panel").hidden = !isOn("show-actors"); // First, as it changes the picture's size.
    this.theatre.draw(stage, choices, passed);
    this.isStale = false;

    setText("step", String(stage.step));
    showHud(stage.seat(seat ?? this.ownSeat ?? stage.seats[0]?.seat));
    setText("log", stage.logs.map(([step, text]) => `${step}  ${text}`).join("\n"));
    this.showCameraMenu();
    if (!isOn("show-actors")) return;
    this.list.show(stage, selected);
    showInspector(selected, stage.actors.get(selected ?? 0));
  }

  private showCameraMenu(): void {
    const seats = new Set([...this.stage.seats.map(({ seat }) => seat), this.seat ?? []].flat());
    const entries = [["Orbit", ""], ...[...seats].map((seat) => [`Seat ${seat}`, `${seat}`])];
    fill("camera", entries, ([text, value]) => new Option(text, value));
    if (document.activeElement !== this.cameraMenu) this.cameraMenu.value = `${this.seat ?? ""}`;
  }
}

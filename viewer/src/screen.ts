import type { Setting } from "./data/setting";
import { Stage } from "./data/stage";
import { Library } from "./draw/library";
import { type Choices, Theatre } from "./draw/theatre";
import { CameraInput } from "./input/camera_input";
import { isForPage, watchFocus } from "./input/focus";
import { Keys } from "./input/keys";
import { ActorList } from "./ui/actor_list";
import { byId, fill, isOn, setText } from "./ui/dom";
import { EventList } from "./ui/event_list";
import { showBadges, showHud } from "./ui/hud";
import { showInspector } from "./ui/inspector";
import type { Messages } from "./ui/messages";
import { Plot } from "./ui/plot";

const noPicture =
  "This browser gives the page no WebGL 2, so there is no picture. Turn on its hardware acceleration, or use another.";

/** What `view` and `play` have in common: a stage, its picture, and the panels around that. */
export class Screen {
  readonly stage = new Stage();
  readonly invalidate = () => void (this.isStale = true);
  readonly theatre = new Theatre(byId<HTMLCanvasElement>("picture"), this.invalidate);
  readonly keys = new Keys();
  readonly cameraInput = new CameraInput(this.theatre.canvas, this.theatre.cameras, this.keys, this.invalidate);
  readonly events = new EventList(this.invalidate);
  readonly plot = new Plot(this.invalidate);
  /** A second run at the same step. */
  other?: Stage;
  library?: Library;
  /** The seat whose HUD is shown under the orbit camera; without one, the first that has joined. */
  ownSeat?: number;
  /** The seat through whose camera it looks; without one, it orbits. */
  seat?: number;
  selected?: number;
  onSelect = () => {};

  private readonly cameraMenu = byId<HTMLSelectElement>("camera");
  private readonly list = new ActorList(this.invalidate, (id) => this.select(id));
  private isStale = true;
  private opened?: Setting;

  constructor(readonly messages: Messages) {
    watchFocus(this.theatre.canvas);
    this.keys.isUsed = (key) => this.cameraInput.uses(key) || this.cameraInput.isTaken(key);
    byId("toolbar").addEventListener("input", this.invalidate);
    byId("deselect").addEventListener("click", () => this.select(undefined));
    byId("go-to").addEventListener("click", () => this.goToSelected());
    addEventListener("keydown", (event) => {
      if (event.code === "KeyG" && !isForPage(event) && !this.cameraInput.isTaken("G")) this.goToSelected();
    });
    this.cameraMenu.addEventListener("input", () =>
      this.watch(this.cameraMenu.value ? Number(this.cameraMenu.value) : undefined),
    );
    document.addEventListener("visibilitychange", () => this.theatre.silence());
  }

  /** Loads a run's assets. */
  async open(setting: Setting): Promise<void> {
    document.title = `${setting.game}: ${setting.title}`;
    setText("game", setting.game);
    setText("title", setting.title);
    this.stage.stepRate = setting.stepRate;
    this.opened = setting;
    const library = await Library.load(setting);
    if (this.opened !== setting) return;
    this.messages.setNotices([...(this.theatre.canDraw ? [] : [noPicture]), ...setting.notices, ...library.faults]);
    this.theatre.open((this.library = library));
    this.invalidate();
  }

  /** Looks through a seat's camera, or else the orbit camera. */
  watch(seat: number | undefined): void {
    this.seat = seat;
    this.theatre.cameras.follower.trails = seat !== this.ownSeat;
    this.showCameraMenu();
    this.cameraMenu.value = `${seat ?? ""}`;
    this.invalidate();
  }

  select(id: number | undefined): void {
    this.selected = id;
    if (id !== undefined && !isOn("show-events")) byId<HTMLInputElement>("show-actors").checked = true;
    this.onSelect();
    this.invalidate();
  }

  /** Brings the orbit camera to it. */
  goToSelected(): void {
    const actor = this.stage.actors.get(this.selected ?? 0) ?? this.other?.actors.get(this.selected ?? 0);
    if (!actor) return;
    this.theatre.cameras.frame(this.theatre.boundsOf(actor));
    this.watch(undefined);
  }

  /**
   * Before each picture, `advance` is given the seconds since the last. It returns the game's time that has passed,
   * which is Infinity after a jump. While that is 0 and nothing else changes, nothing is drawn.
   */
  run(advance: (seconds: number) => number): void {
    let before: number | undefined;
    let soundsUntil = 0;
    const frame = (now: number) => {
      const seconds = Math.min((now - (before ?? now)) / 1000, 0.25);
      before = now;
      this.keys.pollPads();
      this.cameraInput.advance(seconds);
      const passed = advance(seconds);
      if (passed > 0 && passed < Infinity) soundsUntil = now + 200;
      if (now >= soundsUntil) this.theatre.silence();
      if (passed > 0 || this.isStale) this.draw(passed, now < soundsUntil);
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }

  draw(passed: number, isRunning: boolean): void {
    const { stage, seat, selected, other } = this;
    const choices: Choices = {
      seat,
      selected,
      other,
      volumes: isOn("show-volumes"),
      colliders: isOn("show-colliders"),
      joints: isOn("show-joints"),
      starts: isOn("show-starts"),
      contacts: isOn("show-contacts"),
      paths: isOn("show-paths"),
      lines: isOn("show-lines"),
      sound: isOn("sound") && isRunning,
    };
    this.showPanel(); // First, as it changes the picture's size.
    this.theatre.draw(stage, choices, passed);
    this.isStale = false;

    setText("step", String(stage.step));
    showHud(stage, stage.seat(seat ?? this.ownSeat ?? stage.seats[0]?.seat));
    showBadges(stage, this.theatre, seat);
    byId("crosshair").hidden = !this.theatre.cameras.follower.aims || !stage.seat(seat)?.camera;
    setText("log", stage.logs.map(([step, text]) => `${step}  ${text}`).join("\n"));
    this.showCameraMenu();
  }

  private showPanel(): void {
    const { stage, selected, other } = this;
    byId("list").hidden = !isOn("show-actors");
    byId("event-list").hidden = !isOn("show-events");
    byId("panel").hidden = !isOn("show-actors") && !isOn("show-events");
    if (byId("panel").hidden) return;
    if (isOn("show-actors")) this.list.show(stage, selected, other);
    if (isOn("show-events")) this.events.show(stage.step);
    showInspector(stage, selected, other);
    this.plot.show(stage, selected);
  }

  private showCameraMenu(): void {
    const seats = [...new Set([...this.stage.seats.map(({ seat }) => seat), this.seat ?? []].flat())];
    const entries = [["Orbit", ""], ...seats.sort((a, b) => a - b).map((seat) => [`Seat ${seat}`, `${seat}`])];
    fill("camera", entries, ([text, value]) => new Option(text, value));
  }
}

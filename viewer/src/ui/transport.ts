import type { FrameChunks } from "../data/frame_chunks";
import type { Film } from "../data/setting";
import { byId, fill, isTyping, make, setText } from "./dom";

/** The place in a recorded run, and the controls that move it. */
export class Transport {
  /** While it plays, this lies between two frames. */
  step: number;
  playing = false;
  private readonly first: number;
  private readonly last: number;
  private readonly scrubber = byId<HTMLInputElement>("scrubber");
  private readonly speed = byId<HTMLSelectElement>("speed");

  /** `onJump` is called when the step has changed other than by playing, or playing has begun or ended. */
  constructor(
    private readonly film: Film,
    private readonly recording: FrameChunks,
    private readonly onJump: () => void,
  ) {
    this.step = this.first = recording.steps[0];
    this.last = recording.steps[recording.steps.length - 1];
    Object.assign(this.scrubber, { min: this.first, max: this.last });
    this.scrubber.addEventListener("input", () => this.stopAt(this.scrubber.valueAsNumber));
    byId("play").addEventListener("click", () => this.toggle());
    byId("back").addEventListener("click", () => this.nudge(-1));
    byId("forward").addEventListener("click", () => this.nudge(1));
    addEventListener("keydown", (event) => this.onKey(event));
    this.showMarks();
    this.show();
  }

  /** Returns the game's time that has passed. */
  advance(seconds: number): number {
    if (!this.playing) return 0;
    const passed = seconds * Number(this.speed.value);
    this.step += passed * this.film.stepRate;
    if (this.step >= this.last) this.stopAt(this.last);
    this.show();
    return passed;
  }

  /** Pauses at the first frame that is not before the step. */
  stopAt(step: number): void {
    this.playing = false;
    this.step = this.recording.steps[this.recording.frameAt(step)];
    this.show();
    this.onJump();
  }

  private toggle(): void {
    if (this.playing) return this.stopAt(this.step);
    if (this.step >= this.last) this.stopAt(this.first);
    this.playing = true;
    this.show();
  }

  private nudge(frames: number): void {
    this.stopAt(this.recording.steps[this.recording.frameAt(this.step) + frames] ?? this.step);
  }

  private onKey(event: KeyboardEvent): void {
    const actions: Record<string, () => void> = {
      Space: () => this.toggle(),
      ArrowLeft: () => this.nudge(-1),
      ArrowRight: () => this.nudge(1),
      Home: () => this.stopAt(this.first),
      End: () => this.stopAt(this.last),
    };
    if (isTyping(event) || !(event.code in actions)) return;
    event.preventDefault();
    actions[event.code]();
  }

  private share(step: number): string {
    return `${(100 * (step - this.first)) / Math.max(this.last - this.first, 1)}%`;
  }

  private showMarks(): void {
    fill("marks", this.film.marks, ({ step, text, weight, events }) => {
      const mark = make("button", `weight-${weight}`);
      mark.title = `Step ${step}: ${text}${events > 1 ? `, and ${events - 1} more` : ""}`;
      mark.tabIndex = -1;
      mark.style.left = this.share(step);
      mark.addEventListener("click", () => this.stopAt(step));
      return mark;
    });
  }

  private show(): void {
    const step = this.recording.steps[this.recording.frameAt(this.step)];
    this.scrubber.valueAsNumber = step;
    this.scrubber.style.setProperty("--played", this.share(step));
    byId("play").ariaLabel = this.playing ? "Pause" : "Play";
    setText("time", `of ${this.last} · ${(step / this.film.stepRate).toFixed(2)} s`);
  }
}

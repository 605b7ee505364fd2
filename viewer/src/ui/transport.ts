import type { FrameChunks } from "../data/frame_chunks";
import type { Happening } from "../data/setting";
import { onKeys } from "../input/focus";
import { byId, setText } from "./dom";
import { Marks } from "./marks";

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
    private readonly recording: FrameChunks,
    happenings: Happening[],
    private readonly onJump: () => void,
  ) {
    this.step = this.first = recording.steps[0];
    this.last = recording.steps[recording.steps.length - 1];
    Object.assign(this.scrubber, { min: this.first, max: this.last });
    this.scrubber.addEventListener("input", () => this.stopAt(this.scrubber.valueAsNumber));
    byId("play").addEventListener("click", () => this.toggle());
    byId("back").addEventListener("click", () => this.nudge(-1));
    byId("forward").addEventListener("click", () => this.nudge(1));
    const marks = new Marks(
      happenings,
      (step) => this.share(step),
      (step) => this.stopAt(step),
    );
    onKeys({
      Space: () => this.toggle(),
      ArrowLeft: () => this.nudge(-1),
      ArrowRight: () => this.nudge(1),
      Home: () => this.stopAt(this.first),
      End: () => this.stopAt(this.last),
      // A thinned run shows an event in the frame after it, so the one before is looked for from the frame before.
      KeyP: () =>
        this.stopAt(marks.beside((recording.steps[recording.frameAt(this.step) - 1] ?? 0) + 1, -1) ?? this.step),
      KeyN: () => this.stopAt(marks.beside(this.step, 1) ?? this.step),
    });
    this.show();
  }

  /** Returns the game's time that has passed. */
  advance(seconds: number): number {
    if (!this.playing) return 0;
    const passed = seconds * Number(this.speed.value);
    this.step += passed * this.recording.stage.stepRate;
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

  private share(step: number): number {
    return (step - this.first) / Math.max(this.last - this.first, 1);
  }

  private show(): void {
    const step = this.recording.steps[this.recording.frameAt(this.step)];
    this.scrubber.valueAsNumber = step;
    this.scrubber.style.setProperty("--played", `${100 * this.share(step)}%`);
    byId("play").ariaLabel = this.playing ? "Pause" : "Play";
    setText("time", `of ${this.last} · ${(step / this.recording.stage.stepRate).toFixed(2)} s`);
  }
}

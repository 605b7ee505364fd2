import { MathUtils, Vector3 } from "three";
import type { Actor } from "../data/stage";
import { Boom, turnBetween } from "./boom";
import type { Obstacles } from "./obstacles";

const walking = { pitch: MathUtils.degToRad(-24), length: 7, height: 1.4, trailSeconds: 0.6 };
const driving = { pitch: MathUtils.degToRad(-17), length: 10, height: 0.5, trailSeconds: 0.25 };
const usualFor = (pawn: Actor) => (pawn.hasWheels ? driving : walking);
const lowestView = MathUtils.degToRad(5);
/** With less room than this, or with the pawn partly hidden, it looks down from higher up. */
const wantedRoom = 3;
const lifts = [0, 15, 30, 45, 60].map(MathUtils.degToRad);

/** The way in which a seat looks, and the camera behind its pawn. */
export class Follower {
  readonly boom = new Boom(0, walking.pitch, walking.length);
  /** Whether it swings in behind any pawn, and not only behind a vehicle. */
  trails = false;
  /** Whether the seat aims by it, so that it starts level. */
  aims = false;

  private followed?: { id: number; jumps: number };
  /** How far the user has turned it from behind the pawn. */
  private aside = 0;
  private sinceTurned = Infinity;
  private lift = 0;
  private room = Infinity;

  forget(): void {
    this.followed = undefined;
  }

  follows(pawn: Actor | undefined): boolean {
    return pawn !== undefined && this.followed?.id === pawn.id;
  }

  turn(left: number, up: number): void {
    this.boom.turn(left, up);
    this.aside += left;
    this.sinceTurned = 0;
  }

  /** `passed` is the game's time since the last picture; Infinity after a jump. */
  head(pawn: Actor, passed: number): void {
    const ahead = new Vector3(0, 0, 1).transformDirection(pawn.matrix);
    const yaw = Math.atan2(ahead.x, ahead.z);
    const usual = usualFor(pawn);
    if (this.followed?.id !== pawn.id) {
      Object.assign(this.boom, { pitch: this.aims && !pawn.hasWheels ? 0 : usual.pitch, length: usual.length });
      this.aside = 0;
    }
    if (this.followed?.id !== pawn.id || this.followed.jumps !== pawn.jumps) {
      this.boom.yaw = yaw + (this.trails ? this.aside : 0);
      this.room = Infinity;
    }
    this.followed = { id: pawn.id, jumps: pawn.jumps };

    // A vehicle that points up or down has no heading.
    if (!(this.trails || pawn.hasWheels) || Math.abs(ahead.y) > 0.9) return;
    this.sinceTurned += passed;
    if (!this.trails && this.sinceTurned > 1) this.aside = 0;
    this.boom.yaw += turnBetween(this.boom.yaw, yaw + this.aside) * eased(passed, usual.trailSeconds);
  }

  targetOf(pawn: Actor): Vector3 {
    return new Vector3().setFromMatrixPosition(pawn.matrix).add(new Vector3(0, usualFor(pawn).height, 0));
  }

  /** Returns the way from the target to the camera, and how far that is. It comes in at once, and goes out slowly. */
  place(pawn: Actor, obstacles: Obstacles, passed: number): { way: Vector3; distance: number } {
    const wayAt = (lift: number) =>
      this.boom.direction(MathUtils.clamp(this.boom.pitch - lift, -1.45, lowestView)).negate();
    const enough = Math.min(wantedRoom, this.boom.length);
    const roomy = lifts.filter((lift) => obstacles.room(wayAt(lift)) >= enough);
    const wanted =
      roomy.find((lift) => obstacles.showsBelow(wayAt(lift), 0.8 * usualFor(pawn).height)) ?? roomy[0] ?? 0;
    this.lift += (wanted - this.lift) * (this.room === Infinity ? 1 : eased(passed, 0.15));
    const way = wayAt(this.lift);
    const room = obstacles.room(way);
    this.room = room < this.room ? room : this.room + (room - this.room) * eased(passed, 0.3);
    return { way, distance: this.room };
  }
}

/** The share of the way that is gone in this time. A picture that is not moving shows the end. */
const eased = (passed: number, seconds: number) => (passed === 0 ? 1 : 1 - Math.exp(-passed / seconds));

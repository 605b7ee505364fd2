import { type Box3, MathUtils, PerspectiveCamera, Quaternion, Vector3 } from "three";
import type { SeatView } from "../data/frame";
import { type Actor, blend, type Stage } from "../data/stage";
import type { Meshes } from "../draw/meshes";
import { Follower } from "./follower";
import { Obstacles } from "./obstacles";
import { Orbit } from "./orbit";

const usualFov = 50;
/** Keeps a pawn below the middle, since what lies ahead matters more than what lies behind. */
const lookAhead = MathUtils.degToRad(9);
/** From nearer than this, a pawn would fill the picture. */
const tooClose = 1.5;
/** A camera of three.js looks along its -Z, and one of Troupe along its +Z. */
const aboutTurn = new Quaternion(0, 1, 0, 0);

/** The orbit camera, or a seat's: the one that the game has given it, or else one that follows its pawn. */
export class Cameras {
  readonly camera = new PerspectiveCamera(usualFov);
  readonly follower = new Follower();
  /** What it looks at, and from how far. */
  readonly focus = new Vector3();
  reach = 10;
  /** The actor that the camera is in. */
  inside?: Actor;

  private readonly orbit = new Orbit();
  private isOrbiting = true;

  /** The way that is up the screen, in radians: 0 is +Z. */
  get yaw(): number {
    if (this.follower.aims && !this.isOrbiting) return this.follower.boom.yaw;
    const right = new Vector3(1, 0, 0).applyQuaternion(this.camera.quaternion);
    return Math.atan2(right.z, -right.x);
  }

  /** In radians. */
  turn(left: number, up: number): void {
    (this.isOrbiting ? this.orbit.boom : this.follower).turn(left, up);
  }

  zoom(factor: number): void {
    const { boom } = this.isOrbiting ? this.orbit : this.follower;
    boom.length = MathUtils.clamp(boom.length * factor, 2, this.isOrbiting ? 1e5 : 120);
  }

  /** Only the orbit camera can. */
  pan(right: number, ahead: number): void {
    if (this.isOrbiting) this.orbit.pan(right, ahead);
  }

  survey(bounds: Box3): void {
    this.orbit.survey(bounds, usualFov, this.camera.aspect);
  }

  /** For the orbit camera. */
  frame(bounds: Box3): void {
    this.orbit.frame(bounds, usualFov, this.camera.aspect);
  }

  /** `passed` is as for a picture. */
  update(stage: Stage, seat: SeatView | undefined, passed: number, meshes: Meshes): void {
    const pawn = seat && stage.actors.get(seat.pawn);
    this.isOrbiting = !seat?.camera && !pawn;
    this.inside = undefined;
    // A narrow picture would otherwise show little to the sides.
    const tangent = Math.tan(MathUtils.degToRad(seat?.camera?.fovDegrees ?? usualFov) / 2);
    this.camera.fov =
      2 * MathUtils.radToDeg(Math.atan(tangent / (this.isOrbiting ? 1 : Math.min(this.camera.aspect, 1) ** 0.7)));
    if (pawn) this.follower.head(pawn, passed);
    if (seat?.camera) this.lookThrough(seat, stage, meshes);
    else if (pawn) this.follow(pawn, stage, passed, meshes);
    else this.aim(this.orbit.eye, this.orbit.target);
    this.camera.updateMatrixWorld();
  }

  private lookThrough({ seat, camera }: SeatView, stage: Stage, meshes: Meshes): void {
    const { actor, transform } = camera!;
    const before = stage.previousSeats.find((view) => view.seat === seat)?.camera;
    const holder = stage.actors.get(actor);
    const glides = before?.actor === actor && holder?.previous !== holder?.current;
    const { position, rotation } = blend(glides ? before.transform : transform, transform, stage.fraction);
    this.camera.position.copy(position);
    this.camera.quaternion.multiplyQuaternions(rotation, aboutTurn);
    this.reach = 10;
    this.focus.set(0, 0, this.reach).applyQuaternion(rotation).add(position);
    if (holder?.isCharacter && meshes.boundsOf(holder).containsPoint(position)) this.inside = holder;
  }

  private follow(pawn: Actor, stage: Stage, passed: number, meshes: Meshes): void {
    const { follower } = this;
    const target = follower.targetOf(pawn);
    const { way, distance } = follower.place(
      pawn,
      new Obstacles(stage, meshes, pawn, target, follower.boom.length),
      passed,
    );
    this.aim(target.clone().addScaledVector(way, Math.max(distance, 0.01)), target);
    this.camera.rotateX(lookAhead + Math.max(follower.boom.pitch, 0));
    if (distance < tooClose) this.inside = pawn;
  }

  private aim(from: Vector3, at: Vector3): void {
    this.camera.position.copy(from);
    this.camera.lookAt(at);
    this.focus.copy(at);
    this.reach = from.distanceTo(at);
  }
}

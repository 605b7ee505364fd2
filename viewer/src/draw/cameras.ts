import { type Box3, MathUtils, PerspectiveCamera, Quaternion, Raycaster, Spherical, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { SeatView } from "../data/frame";
import { type Actor, blend, type Stage } from "../data/stage";
import { boxWire } from "./wires";

const usualFov = 50;
const shoulderHeight = 1.4;
/** Keeps a pawn below the middle, since what lies ahead matters more than what lies behind. */
const lookAhead = MathUtils.degToRad(9);
/** A camera of three.js looks along its -Z, and one of Troupe along its +Z. */
const aboutTurn = new Quaternion(0, 1, 0, 0);
const walking = new Spherical(7, MathUtils.degToRad(60));
const chasing = new Spherical(10.5, MathUtils.degToRad(72));
const chaseSeconds = 0.25;

/** The orbit camera, or a seat's: the one that the game has given it, or else one that follows its pawn. */
export class Cameras {
  readonly camera = new PerspectiveCamera(usualFov);
  /** What it looks at, and from how far. */
  readonly focus = new Vector3();
  reach = 10;

  private readonly orbit: OrbitControls;
  /** From the pawn to the camera. */
  private readonly boom = walking.clone();
  private isHeld = false;
  private followed?: number;

  constructor(canvas: HTMLCanvasElement, onChange: () => void) {
    this.orbit = new OrbitControls(new PerspectiveCamera(usualFov), canvas);
    this.orbit.screenSpacePanning = false;
    this.orbit.addEventListener("change", onChange);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("pointerdown", () => (this.isHeld = true));
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (this.isHeld = false));
    canvas.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
      if (this.orbit.enabled || buttons === 0) return;
      this.boom.theta -= movementX / 200;
      this.boom.phi = MathUtils.clamp(this.boom.phi - movementY / 200, 0.1, 1.65);
      onChange();
    });
    canvas.addEventListener("wheel", ({ deltaY }) => {
      if (this.orbit.enabled) return;
      this.boom.radius = MathUtils.clamp(this.boom.radius * 1.12 ** Math.sign(deltaY), 2, 120);
      onChange();
    });
  }

  /** The way that is up the screen, in radians: 0 is +Z. */
  get yaw(): number {
    const right = new Vector3(1, 0, 0).applyQuaternion(this.camera.quaternion);
    return Math.atan2(right.z, -right.x);
  }

  /** Makes the orbit camera show all of these bounds, as large as they fit. */
  frame(bounds: Box3): void {
    const size = bounds.getSize(new Vector3());
    const isLong = size.z > 2 * size.x; // Then it is seen from the side.
    const boom = new Spherical(1, MathUtils.degToRad(56), isLong ? -2.25 : 0.3);
    const { object: eye, target } = this.orbit;
    bounds.getCenter(target).y -= size.y / 4;
    eye.position.setFromSpherical(boom).add(target);
    eye.lookAt(target);

    const slope = 0.95 * Math.tan(MathUtils.degToRad(usualFov / 2));
    const toView = eye.quaternion.clone().invert();
    const distances = boxWire.map((corner) => {
      const { x, y, z } = corner.clone().multiply(size).divideScalar(2).applyQuaternion(toView);
      return z + Math.max(Math.abs(x) / this.camera.aspect, Math.abs(y)) / slope;
    });
    eye.position.sub(target).setLength(Math.max(8, ...distances)).add(target);
    this.orbit.update();
  }

  /** `passed` is as for a picture. `clearance` says how far a ray gets. */
  update(stage: Stage, seat: SeatView | undefined, passed: number, clearance: (ray: Raycaster) => number): void {
    const pawn = seat && stage.actors.get(seat.pawn);
    this.orbit.enabled = !seat?.camera && !pawn;
    this.camera.fov = seat?.camera?.fovDegrees ?? usualFov;
    if (seat?.camera) this.lookThrough(seat, stage);
    else if (pawn) this.follow(pawn, passed, clearance);
    else this.aim(this.orbit.object.position, this.orbit.target);
    this.camera.updateMatrixWorld();
  }

  private lookThrough({ seat, camera }: SeatView, stage: Stage): void {
    const { actor, transform } = camera!;
    const before = stage.previousSeats.find((view) => view.seat === seat)?.camera;
    const holder = stage.actors.get(actor);
    const glides = before?.actor === actor && holder?.previous !== holder?.current;
    const { position, rotation } = blend(glides ? before.transform : transform, transform, stage.fraction);
    this.camera.position.copy(position);
    this.camera.quaternion.multiplyQuaternions(rotation, aboutTurn);
    this.reach = 10;
    this.focus.set(0, 0, this.reach).applyQuaternion(rotation).add(position);
  }

  private follow(pawn: Actor, passed: number, clearance: (ray: Raycaster) => number): void {
    const behind = new Vector3(0, 0, -1).transformDirection(pawn.matrix);
    const astern = Math.atan2(behind.x, behind.z);
    if (this.followed !== pawn.id) {
      this.boom.copy(pawn.hasWheels ? chasing : walking).theta = astern;
      this.followed = pawn.id;
    }
    // It swings in behind a vehicle, unless that points up or down and so has no heading.
    if (pawn.hasWheels && !this.isHeld && Math.abs(behind.y) < 0.9) {
      const turn = MathUtils.euclideanModulo(astern - this.boom.theta + Math.PI, 2 * Math.PI) - Math.PI;
      this.boom.theta += turn * (1 - Math.exp(-passed / chaseSeconds));
    }
    const head = new Vector3().setFromMatrixPosition(pawn.matrix);
    head.y += shoulderHeight;
    const way = new Vector3().setFromSpherical(this.boom).normalize();
    const room = clearance(new Raycaster(head, way, 0.6, this.boom.radius)) - 0.3;
    this.aim(head.clone().addScaledVector(way, Math.min(this.boom.radius, room)), head);
    this.camera.rotateX(lookAhead);
  }

  private aim(from: Vector3, at: Vector3): void {
    this.camera.position.copy(from);
    this.camera.lookAt(at);
    this.focus.copy(at);
    this.reach = from.distanceTo(at);
  }
}

import { MathUtils, Vector3 } from "three";

/** The way in which a camera looks at something, and from how far. Angles are radians; a yaw of 0 is along +Z. */
export class Boom {
  constructor(
    public yaw: number,
    /** Up is positive. */
    public pitch: number,
    public length: number,
  ) {}

  /** The way in which it looks, as a unit vector. */
  direction(pitch = this.pitch): Vector3 {
    return new Vector3().setFromSphericalCoords(1, Math.PI / 2 - pitch, this.yaw);
  }

  turn(left: number, up: number): void {
    this.yaw += left;
    this.pitch = MathUtils.clamp(this.pitch + up, -1.5, 1.5);
  }
}

/** The shorter way round from one angle to another. */
export function turnBetween(from: number, to: number): number {
  return MathUtils.euclideanModulo(to - from + Math.PI, 2 * Math.PI) - Math.PI;
}

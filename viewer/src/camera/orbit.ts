import { type Box3, MathUtils, Matrix4, Vector3 } from "three";
import { boxWire } from "../draw/wires";
import { Boom } from "./boom";

const up = new Vector3(0, 1, 0);

/** A camera that goes round a point. */
export class Orbit {
  readonly target = new Vector3();
  readonly boom = new Boom(0, 0, 10);

  get eye(): Vector3 {
    return this.boom.direction().multiplyScalar(-this.boom.length).add(this.target);
  }

  /** Looks at a whole level from above, and at a long one from the side. */
  survey(bounds: Box3, fov: number, aspect: number): void {
    const size = bounds.getSize(new Vector3());
    Object.assign(this.boom, { yaw: Math.PI + (size.z > 2 * size.x ? -2.25 : 0.3), pitch: MathUtils.degToRad(-34) });
    this.frame(bounds, fov, aspect);
    this.target.y -= size.y / 4;
  }

  /** Shows all of these bounds, as large as they fit. */
  frame(bounds: Box3, fov: number, aspect: number): void {
    const size = bounds.getSize(new Vector3());
    bounds.getCenter(this.target);
    const slope = 0.95 * Math.tan(MathUtils.degToRad(fov / 2));
    const toView = new Matrix4().lookAt(this.eye, this.target, up).invert();
    const distances = boxWire.map((corner) => {
      const { x, y, z } = corner.clone().multiply(size).divideScalar(2).applyMatrix4(toView);
      return z + Math.max(Math.abs(x) / aspect, Math.abs(y)) / slope;
    });
    this.boom.length = Math.max(8, ...distances);
  }

  /** Moves along the ground, in lengths of the boom. */
  pan(right: number, ahead: number): void {
    this.target.add(new Vector3(-right, 0, ahead).applyAxisAngle(up, this.boom.yaw).multiplyScalar(this.boom.length));
  }
}

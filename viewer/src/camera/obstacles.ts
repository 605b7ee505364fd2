import { DoubleSide, Mesh, MeshBasicMaterial, Raycaster, Sphere, Vector3 } from "three";
import type { Actor, Stage } from "../data/stage";
import type { Meshes } from "../draw/meshes";

/** A camera passes through what is smaller. */
const leastRadius = 0.6;
/** It keeps so far from a surface, so that no corner of the picture is cut by it. */
const margin = 0.3;
const solid = new MeshBasicMaterial({ side: DoubleSide });
const sphere = new Sphere();

/** What a camera around a point must not go behind. */
export class Obstacles {
  private readonly near: Mesh[] = [];

  constructor(
    stage: Stage,
    meshes: Meshes,
    own: Actor,
    private readonly from: Vector3,
    private readonly reach: number,
  ) {
    const around = new Sphere(from, reach + margin);
    for (const actor of stage.actors.values()) {
      for (const { piece, matrix, opacity } of actor === own ? [] : meshes.partsOf(actor)) {
        if (!piece.geometry.boundingSphere) piece.geometry.computeBoundingSphere();
        sphere.copy(piece.geometry.boundingSphere!).applyMatrix4(matrix).applyMatrix4(actor.matrix);
        if (opacity < 1 || sphere.radius < leastRadius || !sphere.intersectsSphere(around) || actor.isCharacter)
          continue;
        const mesh = new Mesh(piece.geometry, solid);
        mesh.matrixWorld.multiplyMatrices(actor.matrix, matrix);
        this.near.push(mesh);
      }
    }
  }

  /** Whether a camera that has gone that way sees down to so far below the point. */
  showsBelow(way: Vector3, depth: number): boolean {
    const low = this.from.clone().setY(this.from.y - depth);
    const toEye = this.from.clone().addScaledVector(way, this.room(way)).sub(low);
    return new Raycaster(low, toEye.clone().normalize(), 0, toEye.length()).intersectObjects(this.near).length === 0;
  }

  /** How far it can go that way, at most its reach. */
  room(way: Vector3): number {
    const side = new Vector3(way.z, 0, -way.x).normalize();
    const above = side.clone().cross(way);
    const end = way.clone().multiplyScalar(this.reach + margin);
    const rays = [
      [0, 0],
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ].map(([x, y]) => {
      const toCorner = end
        .clone()
        .addScaledVector(side, x * margin)
        .addScaledVector(above, y * margin)
        .normalize();
      return new Raycaster(this.from, toCorner, 0, this.reach + margin);
    });
    const hits = rays.flatMap((ray) => ray.intersectObjects(this.near).slice(0, 1));
    return Math.max(Math.min(this.reach, ...hits.map(({ distance }) => distance - margin)), 0);
  }
}

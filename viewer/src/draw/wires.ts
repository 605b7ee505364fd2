// Shapes as line segments: each two points make one.
import { BoxGeometry, BufferGeometry, EdgesGeometry, Quaternion, Vector3 } from "three";
import { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";
import type { Contact } from "../data/packet";
import type { Collider, JointForm, Triple } from "../data/setting";

export type Wire = Vector3[];

const point = (triple: Triple) => new Vector3(...triple);
const joined = (points: Vector3[]): Wire => points.slice(1).flatMap((next, index) => [points[index], next]);

function edgesOf(geometry: BufferGeometry): Wire {
  const corners = new EdgesGeometry(geometry).getAttribute("position");
  return Array.from({ length: corners.count }, (_, index) => new Vector3().fromBufferAttribute(corners, index));
}

function arc(turns: number, place: (cos: number, sin: number) => Triple): Vector3[] {
  const angles = Array.from({ length: 24 * turns + 1 }, (_, index) => (index * Math.PI) / 12);
  return angles.map((angle) => point(place(Math.cos(angle), Math.sin(angle))));
}

/** From -1 to 1 along each axis. */
export const boxWire = edgesOf(new BoxGeometry(2, 2, 2));

/** With a `halfHeight` of 0 it is a sphere. */
export function capsuleWire(radius: number, halfHeight: number): Wire {
  const top = arc(0.5, (cos, sin) => [radius * cos, radius * sin + halfHeight, 0]);
  const profile = [...top, ...top.map((each) => each.clone().negate()), top[0]];
  const ring = (y: number) => joined(arc(1, (cos, sin) => [radius * cos, y, radius * sin]));
  return [
    ...joined(profile),
    ...joined(profile.map(({ x, y }) => new Vector3(0, y, x))),
    ...ring(halfHeight),
    ...(halfHeight > 0 ? ring(-halfHeight) : []),
  ];
}

const arrow: Triple[] = [
  [0, 0.03, 1.1],
  [0.4, 0.03, 0.55],
  [0.15, 0.03, 0.55],
  [0.15, 0.03, -0.3],
];
const mirrored = arrow.map(([x, y, z]): Triple => [-x, y, z]).reverse();

/** A ring on the floor, with an arrow along +Z. */
export const startWire: Wire = [
  ...joined([...arrow, ...mirrored].map(point)),
  ...joined(arc(1, (cos, sin) => [0.5 * cos, 0.03, 0.5 * sin])),
];

const ring = joined(arc(1, (cos, sin) => [0.2 * cos, 0, 0.2 * sin]));
const pin = (half: number): Wire => [point([0, -half, 0]), point([0, half, 0])];
const brick = (half: Triple): Wire => boxWire.map((corner) => point(half).multiply(corner));

/** Each kind of joint around its anchor, with its axis along +Y. */
export const jointWires: Record<JointForm["joint"], Wire> = {
  ball: capsuleWire(0.15, 0),
  hinge: [...ring, ...pin(0.5)],
  slider: [...brick([0.1, 0.2, 0.1]), ...pin(0.8)],
  fixed: brick([0.12, 0.12, 0.12]),
  distance: capsuleWire(0.06, 0),
};

/** Of radius 1, around X. */
export const wheelWire = joined(arc(1, (cos, sin) => [0, cos, sin]));

export function polyhedronOf({ vertices, triangles }: { vertices: Triple[]; triangles?: Triple[] }): BufferGeometry {
  const points = vertices.map(point);
  return triangles ? new BufferGeometry().setFromPoints(points).setIndex(triangles.flat()) : new ConvexGeometry(points);
}

/** A cross on the surface, and a stroke along the normal. */
export function contactWire({ place, normal }: Contact): Wire {
  const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), point(normal).normalize());
  const ends: Triple[] = [
    [-0.06, 0, 0],
    [0.06, 0, 0],
    [0, 0, -0.06],
    [0, 0, 0.06],
    [0, 0, 0],
    [0, 0.25, 0],
  ];
  return ends.map((end) => point(end).applyQuaternion(turn).add(point(place)));
}

/** A little above the floor. */
export function pathWire(from: Vector3, corners: Triple[]): Wire {
  return joined([from.clone(), ...corners.map(point)].map((each) => each.setY(each.y + 0.1)));
}

export function colliderWire(collider: Collider): Wire {
  const moved = (wire: Wire, by: Triple) => wire.map((each) => point(by).add(each));
  switch (collider.type) {
    case "box":
      return moved(
        boxWire.map((corner) => point(collider.halfExtents).multiply(corner)),
        collider.offset,
      );
    case "sphere":
    case "capsule":
      return moved(capsuleWire(collider.radius, collider.halfHeight ?? 0), collider.offset);
    case "convexHull":
    case "mesh":
      return edgesOf(polyhedronOf(collider));
  }
}

// What a mesh looks like without a model: like the shape that it is attached to, or its asset's collider, or else
// a cube of one metre.
import {
  type BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  DoubleSide,
  type Material,
  Matrix4,
  MeshBasicMaterial,
  MeshStandardMaterial,
  OctahedronGeometry,
  SphereGeometry,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import type { MeshLook } from "../data/frame";
import type { Collider, Triple } from "../data/setting";
import type { Actor } from "../data/stage";
import type { Library, Piece } from "./library";
import { blockMaterial, glowingMaterial } from "./materials";
import { polyhedronOf } from "./wires";

const cube = new RoundedBoxGeometry(1, 1, 1, 1, 0.002);
const ball = new SphereGeometry(1, 28, 18);
const gem = new OctahedronGeometry(1);
const drum = new CylinderGeometry(1, 1, 1, 24).rotateZ(Math.PI / 2);
const panel = new RoundedBoxGeometry(2, 2, 2, 3, 0.3);
const capsules = new Map<string, BufferGeometry>();
const polyhedra = new WeakMap<Collider, BufferGeometry>();

/** Geometries with fewer triangles, for crowds. */
export const coarser = new Map<BufferGeometry, BufferGeometry>([[ball, new SphereGeometry(1, 12, 8)]]);

const block = blockMaterial();
const smooth = new MeshStandardMaterial({ roughness: 0.42 });
const faceted = new MeshStandardMaterial({ roughness: 0.8, flatShading: true, side: DoubleSide });
const glass = new MeshStandardMaterial({ color: "#10161f", roughness: 0.12 });
const porcelain = new MeshStandardMaterial({ color: "#f4f6fa", roughness: 0.35 });
const rubber = new MeshStandardMaterial({ color: "#1d2026", roughness: 0.9 });
const lens = new MeshBasicMaterial({ color: "#8ff3ff" });
const spark = glowingMaterial(0.9, false);
const jewel = glowingMaterial(0.25, true);

function piece(geometry: BufferGeometry, material: Material, size: Triple, centre: Triple = [0, 0, 0]): Piece {
  return { geometry, material, matrix: new Matrix4().makeScale(...size).setPosition(...centre) };
}

function capsule([radius, halfHeight]: Triple): Piece {
  const length = ((2 * (halfHeight - radius)) / radius).toFixed(1);
  if (!capsules.has(length)) {
    const geometry = new CapsuleGeometry(1, Number(length), 10, 28);
    capsules.set(length, geometry);
    coarser.set(geometry, new CapsuleGeometry(1, Number(length), 3, 9));
  }
  return piece(capsules.get(length)!, smooth, [radius, radius, radius]);
}

/** A hovering robot, which needs no animation. It fills the body's capsule, and looks along +Z. */
function character([radius, halfHeight]: Triple): Piece[] {
  const unit = new Matrix4().makeScale(radius, halfHeight, radius);
  const part = (material: Material, size: Triple, centre: Triple): Piece => {
    const matrix = piece(ball, material, size, centre).matrix.premultiply(unit);
    return { geometry: ball, material, matrix, plain: material !== smooth };
  };
  const pair = (material: Material, size: Triple, [x, y, z]: Triple) =>
    [-x, x].map((at) => part(material, size, [at, y, z]));
  return [
    part(smooth, [0.92, 0.66, 0.82], [0, 0.76, 0]),
    part(porcelain, [0.55, 0.3, 0.35], [0, 0.92, -0.68]),
    ...pair(porcelain, [0.22, 0.34, 0.28], [1.08, 0.84, 0]),
    part(porcelain, [0.95, 0.31, 0.88], [0, 1.69, 0]),
    ...pair(smooth, [0.16, 0.13, 0.34], [0.9, 1.69, 0]),
    part(glass, [0.76, 0.2, 0.6], [0, 1.69, 0.36]),
    ...pair(lens, [0.12, 0.06, 0.06], [0.27, 1.7, 0.89]),
  ];
}

/** Only its smooth pieces take the look's colour. */
function trim(geometry: BufferGeometry, material: Material, size: Triple, centre?: Triple): Piece {
  return { ...piece(geometry, material, size, centre), plain: material !== smooth };
}

/** An open racer, which fills a box that has wheels. */
function racer([x, y, z]: Triple): Piece[] {
  const part = (material: Material, size: Triple, centre: Triple): Piece => {
    const made = trim(panel, material, size, centre);
    return { ...made, matrix: made.matrix.premultiply(new Matrix4().makeScale(x, y, z)) };
  };
  return [
    part(smooth, [0.68, 0.85, 0.98], [0, -0.15, 0]),
    part(smooth, [1, 0.7, 0.4], [0, -0.3, 0]),
    part(smooth, [1, 0.2, 0.1], [0, -0.7, 0.9]),
    part(porcelain, [0.14, 0.06, 0.34], [0, 0.68, 0.6]),
    part(glass, [0.56, 0.6, 0.03], [0, 1.1, 0.22]),
    part(rubber, [0.5, 0.1, 0.24], [0, 0.66, -0.1]),
    part(rubber, [0.3, 0.5, 0.03], [0, 1.1, -0.88]),
    part(smooth, [1, 0.1, 0.12], [0, 1.6, -0.88]),
  ];
}

/** It has spokes, so that it is seen to spin. */
function wheel(radius: number): Piece[] {
  const width = 0.85 * radius;
  return [
    trim(drum, rubber, [width, radius, radius]),
    trim(panel, porcelain, [0.54 * width, 0.66 * radius, 0.11 * radius]),
    trim(panel, porcelain, [0.54 * width, 0.11 * radius, 0.66 * radius]),
  ];
}

function shapeOf(collider: Collider): Piece {
  if ("vertices" in collider) {
    if (!polyhedra.has(collider)) polyhedra.set(collider, polyhedronOf(collider));
    return piece(polyhedra.get(collider)!, faceted, [1, 1, 1]);
  }
  if (collider.type === "box")
    return piece(cube, block, collider.halfExtents.map((half) => 2 * half) as Triple, collider.offset);
  const made = capsule([collider.radius, collider.radius + (collider.halfHeight ?? 0), 0]);
  return { ...made, matrix: made.matrix.setPosition(...collider.offset) };
}

export function standIn(actor: Actor, look: MeshLook, library: Library): Piece[] {
  const form = actor.forms.find((each) => "meshes" in each && each.meshes.includes(look.component));
  const collider = library.colliders.get(look.asset);
  if (!form && collider) return [shapeOf(collider)];
  if (!form || !("meshes" in form)) return [piece(cube, block, [1, 1, 1])];
  if (form.kind === "wheel") return wheel(form.radius);
  const [x, y, z] = form.half;
  if (x * y * z === 0) return [];
  switch (form.kind) {
    case "box":
      if (library.isA(actor, "Vehicle") && look.component === "look") return racer(form.half);
      return [piece(cube, block, [2 * x, 2 * y, 2 * z])];
    case "sphere":
      if (library.isA(actor, "Pickup")) return [piece(gem, jewel, [0.65 * x, 0.9 * y, 0.65 * z])];
      if (library.isA(actor, "Projectile")) return [piece(ball, spark, [0.7 * x, 0.7 * y, 0.7 * z])];
      return [piece(ball, smooth, form.half)];
    case "capsule":
      return [capsule(form.half)];
    case "characterBody":
      return character(form.half);
  }
}

// What a mesh looks like without a model: like the shape that it is attached to, or else a cube of one metre.
import {
  type BufferGeometry,
  CapsuleGeometry,
  type Material,
  Matrix4,
  MeshStandardMaterial,
  OctahedronGeometry,
  SphereGeometry,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import type { MeshLook } from "../data/frame";
import type { Triple } from "../data/setting";
import type { Actor } from "../data/stage";
import type { Library, Piece } from "./library";
import { blockMaterial, glowingMaterial } from "./materials";

export const cube = new RoundedBoxGeometry(1, 1, 1, 1, 0.002);
const ball = new SphereGeometry(1, 28, 18);
const gem = new OctahedronGeometry(1);
const capsules = new Map<string, BufferGeometry>();

/** Geometries with fewer triangles, for crowds. */
export const coarser = new Map<BufferGeometry, BufferGeometry>([[ball, new SphereGeometry(1, 9, 6)]]);

const block = blockMaterial();
const smooth = new MeshStandardMaterial({ roughness: 0.42 });
const glass = new MeshStandardMaterial({ color: "#10161f", roughness: 0.12 });
const spark = glowingMaterial(1.4, false);
const jewel = glowingMaterial(0.35, true);

function piece(geometry: BufferGeometry, material: Material, size: Triple, centre: Triple = [0, 0, 0]): Piece {
  return { geometry, material, matrix: new Matrix4().makeScale(...size).setPosition(...centre) };
}

function capsule([radius, halfHeight]: Triple, lift: number): Piece {
  const length = ((2 * (halfHeight - radius)) / radius).toFixed(1);
  if (!capsules.has(length)) {
    const geometry = new CapsuleGeometry(1, Number(length), 10, 28);
    capsules.set(length, geometry);
    coarser.set(geometry, new CapsuleGeometry(1, Number(length), 3, 9));
  }
  return piece(capsules.get(length)!, smooth, [radius, radius, radius], [0, lift, 0]);
}

/** It stands on its origin, and a visor shows which way it faces. */
function character(half: Triple): Piece[] {
  const [radius, halfHeight] = half;
  const eyes: Triple = [0, 2 * halfHeight - 1.1 * radius, 0.52 * radius];
  const visor = piece(ball, glass, [0.76 * radius, 0.42 * radius, 0.62 * radius], eyes);
  return [capsule(half, halfHeight), { ...visor, plain: true }];
}

export function standIn(actor: Actor, look: MeshLook, library: Library): Piece[] {
  const form = actor.forms.find((each) => each.kind !== "model" && each.meshes.includes(look.component));
  if (!form || form.kind === "model") return [piece(cube, block, [1, 1, 1])];
  const [x, y, z] = form.half;
  if (x * y * z === 0) return [];
  switch (form.kind) {
    case "box":
      return [piece(cube, block, [2 * x, 2 * y, 2 * z])];
    case "sphere":
      if (library.isA(actor, "Pickup")) return [piece(gem, jewel, [0.65 * x, 0.9 * y, 0.65 * z])];
      return [piece(ball, library.isA(actor, "Projectile") ? spark : smooth, form.half)];
    case "capsule":
      return [capsule(form.half, 0)];
    case "characterBody":
      return character(form.half);
  }
}

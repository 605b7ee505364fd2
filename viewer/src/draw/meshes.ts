import { Box3, Color, Group, Matrix4, type Raycaster } from "three";
import type { Look } from "../data/frame";
import type { Form } from "../data/setting";
import { type Actor, matrixOf, type Stage } from "../data/stage";
import { Batch } from "./batch";
import type { Library, Piece } from "./library";
import { seatColor } from "./seat_colors";
import { standIn } from "./stand_ins";

export interface Part {
  piece: Piece;
  /** Within the actor. */
  matrix: Matrix4;
  color: Color;
  opacity: number;
  /** Whether it is attached to one of the actor's shapes, unlike a gun in its hand. */
  isBody: boolean;
  /** Then `Puppets` draws it. */
  isAnimated: boolean;
  /** Without and with a mirroring actor, once they are needed. */
  batches: Batch[];
}

export interface Hit {
  actor: Actor;
  distance: number;
}

const white = new Color("white");
const placed = new Matrix4();

/** Draws every mesh of a stage, by instancing. */
export class Meshes extends Group {
  private readonly batches = new Map<string, Batch>();
  private readonly dressed = new WeakMap<Actor, { looks: Look[]; forms: Form[]; parts: Part[] }>();

  /** With a `ghost` colour, all is drawn in that, and can be seen through. */
  constructor(
    private readonly library: Library,
    private readonly ghost?: Color,
  ) {
    super();
  }

  /** The body of `unseen` is left out, since the camera is in it. `tints` are by id. */
  update(actors: Iterable<Actor>, unseen?: Actor, tints?: Map<number, Color>): void {
    for (const batch of this.batches.values()) batch.begin();
    for (const actor of actors) {
      const { x, y, z } = actor.current.scale;
      const side = Number(x * y * z < 0);
      const tint = tints?.get(actor.id);
      for (const part of this.partsOf(actor)) {
        if ((part.isAnimated && !this.ghost) || (actor === unseen && part.isBody)) continue;
        const color = this.ghost ?? (tint && part.isBody && !part.piece.plain ? tint : part.color);
        part.batches[side] ??= this.batchFor(part, side);
        part.batches[side].put(actor, placed.multiplyMatrices(actor.matrix, part.matrix), color);
      }
    }
    for (const batch of this.batches.values()) batch.end();
  }

  /** A pawn that looks just like an earlier seat's gets its own seat's colour. */
  tintsOf(stage: Stage): Map<number, Color> {
    const tints = new Map<number, Color>();
    const taken = new Set<string>();
    for (const { seat, actor } of stage.pawns) {
      const look = stage.actors.get(actor)?.looks.find((each) => each.type === "mesh");
      const key = `${look?.asset} ${look?.color.getHex()}`;
      if (taken.has(key)) tints.set(actor, seatColor(seat));
      taken.add(key);
    }
    return tints;
  }

  /** Empty if it has no mesh. */
  boundsOf(actor: Actor): Box3 {
    const bounds = new Box3();
    for (const { piece, matrix } of this.partsOf(actor)) {
      if (!piece.geometry.boundingBox) piece.geometry.computeBoundingBox();
      bounds.union(piece.geometry.boundingBox!.clone().applyMatrix4(placed.multiplyMatrices(actor.matrix, matrix)));
    }
    return bounds;
  }

  /** The nearest along a ray. */
  pick(ray: Raycaster): Hit | undefined {
    const meshes = [...this.batches.values()].filter((batch) => batch.visible).map(({ mesh }) => mesh);
    const [hit] = ray.intersectObjects(meshes);
    return hit && { actor: (hit.object.parent as Batch).owners[hit.instanceId!], distance: hit.distance };
  }

  override dispose(): void {
    for (const { mesh } of this.batches.values()) {
      mesh.geometry.dispose();
      mesh.dispose();
    }
  }

  partsOf(actor: Actor): Part[] {
    const { looks, forms } = actor;
    const known = this.dressed.get(actor);
    if (known?.looks === looks && known.forms === forms) return known.parts;

    const parts: Part[] = [];
    for (const look of looks) {
      if (look.type !== "mesh") continue;
      const model = this.library.models.get(look.asset);
      const isOfShape = forms.some((form) => "meshes" in form && form.meshes.includes(look.component));
      for (const piece of model ?? standIn(actor, look, this.library)) {
        parts.push({
          piece,
          matrix: matrixOf(look.local).multiply(piece.matrix),
          color: piece.plain ? white : look.color,
          opacity: look.opacity,
          isBody: isOfShape,
          isAnimated: !!this.library.clipOf(look),
          batches: [],
        });
      }
    }
    this.dressed.set(actor, { looks, forms, parts });
    return parts;
  }

  private batchFor({ piece: { geometry, material }, matrix, opacity: exact }: Part, side: number): Batch {
    const opacity = this.ghost ? 0.5 : Math.min(Math.round(exact * 20) / 20, 1); // Each one takes a draw call.
    const isMirrored = matrix.determinant() < 0 !== side > 0;
    const key = `${geometry.id} ${material.uuid} ${opacity} ${isMirrored}`;
    let batch = this.batches.get(key);
    if (!batch) {
      batch = new Batch(geometry, material, opacity, isMirrored);
      this.batches.set(key, batch);
      this.add(batch);
    }
    return batch;
  }
}

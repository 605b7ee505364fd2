import { Box3, Color, Group, Matrix4, type Raycaster } from "three";
import type { Look } from "../data/frame";
import type { Form } from "../data/setting";
import { type Actor, matrixOf, type Stage } from "../data/stage";
import { Batch } from "./batch";
import type { Library, Piece } from "./library";
import { cube, standIn } from "./stand_ins";

interface Part {
  batch: Batch;
  /** Within the actor. */
  matrix: Matrix4;
  color: Color;
  /** Then `Puppets` draws it. */
  isAnimated: boolean;
}

const white = new Color("white");
const placed = new Matrix4();

/** Draws every mesh of a stage, by instancing. */
export class Meshes extends Group {
  private readonly batches = new Map<string, Batch>();
  private readonly dressed = new WeakMap<Actor, { looks: Look[]; forms: Form[]; parts: Part[] }>();

  constructor(private readonly library: Library) {
    super();
  }

  update(stage: Stage): void {
    for (const batch of this.batches.values()) batch.begin();
    for (const actor of stage.actors.values()) {
      for (const { batch, matrix, color, isAnimated } of this.partsOf(actor)) {
        if (!isAnimated) batch.put(actor, placed.multiplyMatrices(actor.matrix, matrix), color);
      }
    }
    for (const batch of this.batches.values()) batch.end();
  }

  /** Empty if it has no mesh. */
  boundsOf(actor: Actor): Box3 {
    const bounds = new Box3();
    for (const { batch, matrix } of this.partsOf(actor)) {
      if (!batch.geometry.boundingBox) batch.geometry.computeBoundingBox();
      bounds.union(batch.geometry.boundingBox!.clone().applyMatrix4(placed.multiplyMatrices(actor.matrix, matrix)));
    }
    return bounds;
  }

  /** The nearest along a ray. */
  pick(ray: Raycaster, among: (batch: Batch) => boolean = () => true): { actor: Actor; distance: number } | undefined {
    const meshes = [...this.batches.values()].filter((batch) => batch.visible && among(batch)).map(({ mesh }) => mesh);
    const [hit] = ray.intersectObjects(meshes);
    return hit && { actor: (hit.object.parent as Batch).owners[hit.instanceId!], distance: hit.distance };
  }

  /** How far a camera can go along a ray before a wall or a model would hide where it began. */
  clearance(ray: Raycaster): number {
    const models = new Set([...this.library.models.values()].flat().map(({ geometry }) => geometry));
    const hides = ({ geometry, opacity }: Batch) => opacity === 1 && (geometry === cube || models.has(geometry));
    return this.pick(ray, hides)?.distance ?? Infinity;
  }

  override dispose(): void {
    for (const { mesh } of this.batches.values()) {
      mesh.geometry.dispose();
      mesh.dispose();
    }
  }

  private partsOf(actor: Actor): Part[] {
    const { looks, forms } = actor;
    const known = this.dressed.get(actor);
    if (known?.looks === looks && known.forms === forms) return known.parts;

    const parts: Part[] = [];
    for (const look of looks) {
      if (look.type !== "mesh") continue;
      for (const piece of this.library.models.get(look.asset) ?? standIn(actor, look, this.library)) {
        const matrix = matrixOf(look.local).multiply(piece.matrix);
        const color = piece.plain ? white : look.color;
        parts.push({ batch: this.batchFor(piece, look.opacity), matrix, color, isAnimated: !!this.library.clipOf(look) });
      }
    }
    this.dressed.set(actor, { looks, forms, parts });
    return parts;
  }

  private batchFor({ geometry, material }: Piece, exactOpacity: number): Batch {
    const opacity = Math.min(Math.round(exactOpacity * 20) / 20, 1); // Each one takes a draw call.
    const key = `${geometry.id} ${material.uuid} ${opacity}`;
    let batch = this.batches.get(key);
    if (!batch) {
      batch = new Batch(geometry, material, opacity);
      this.batches.set(key, batch);
      this.add(batch);
    }
    return batch;
  }
}

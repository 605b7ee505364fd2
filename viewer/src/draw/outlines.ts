import {
  type Box3,
  BufferAttribute,
  BufferGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Matrix4,
  Quaternion,
  Vector3,
} from "three";
import { decodeContacts } from "../data/packet";
import type { Collider, Form, JointForm, ShapeForm } from "../data/setting";
import type { Actor, Stage } from "../data/stage";
import type { Library } from "./library";
import {
  boxWire,
  capsuleWire,
  colliderWire,
  contactWire,
  jointWires,
  pathWire,
  startWire,
  wheelWire,
  type Wire,
} from "./wires";

export interface OutlineChoice {
  volumes: boolean;
  colliders: boolean;
  joints: boolean;
  starts: boolean;
  contacts: boolean;
  paths: boolean;
}

const maxPoints = 300_000;
const moved = new Vector3();
const unmoved = new Matrix4();

/** Lines of one colour, which are drawn anew for each picture. */
class Pen extends LineSegments<BufferGeometry, LineBasicMaterial> {
  private readonly points = new BufferAttribute(new Float32Array(3 * maxPoints), 3);
  private used = 0;

  constructor(color: string, depthTest: boolean) {
    super(new BufferGeometry(), new LineBasicMaterial({ color, depthTest, transparent: true, toneMapped: false }));
    this.geometry.setAttribute("position", this.points);
    this.frustumCulled = false;
  }

  draw(wire: Wire, matrix = unmoved): void {
    if (this.used + wire.length > maxPoints) return;
    for (const point of wire) {
      const { x, y, z } = moved.copy(point).applyMatrix4(matrix);
      this.points.setXYZ(this.used++, x, y, z);
    }
  }

  flush(): void {
    this.visible = this.used > 0;
    this.geometry.setDrawRange(0, this.used);
    this.points.clearUpdateRanges();
    this.points.addUpdateRange(0, 3 * this.used);
    this.points.needsUpdate = true;
    this.used = 0;
  }
}

/** Draws what has no look of its own, and marks the selected actor. */
export class Outlines extends Group {
  private readonly pens = {
    overlap: new Pen("#ff9500", true),
    block: new Pen("#00c8c0", true),
    joint: new Pen("#ffe14d", false),
    start: new Pen("#f03fc0", true),
    contact: new Pen("#ff3b30", false),
    path: new Pen("#00d44b", false),
    selected: new Pen("#ffffff", false),
  };
  private readonly modelWires = new WeakMap<Collider, Wire>();
  private readonly unitBox = colliderWire({ type: "box", offset: [0, 0, 0], halfExtents: [0.5, 0.5, 0.5] });

  constructor(private readonly library: Library) {
    super();
    this.add(...Object.values(this.pens));
  }

  update(stage: Stage, choice: OutlineChoice, selected?: { actor: Actor; bounds: Box3 }): void {
    const { pens } = this;
    for (const actor of stage.actors.values()) {
      if (choice.starts && this.library.isA(actor, "PlayerStart")) pens.start.draw(startWire, actor.matrix);
      for (const form of actor.forms) {
        const role = "collision" in form ? form.collision : form.kind;
        if (choice.volumes && role === "overlap") this.trace(stage, actor, form, pens.overlap);
        if (choice.colliders && (role === "block" || role === "wheel")) this.trace(stage, actor, form, pens.block);
        if (choice.joints && role === "joint") this.trace(stage, actor, form, pens.joint);
        if (choice.paths && role === "path") this.trace(stage, actor, form, pens.path);
      }
    }
    for (const contact of choice.contacts ? decodeContacts(stage.contacts) : [])
      pens.contact.draw(contactWire(contact));
    if (selected) this.mark(stage, selected.actor, selected.bounds);
    for (const pen of Object.values(pens)) pen.flush();
  }

  override dispose(): void {
    for (const pen of Object.values(this.pens)) pen.geometry.dispose();
  }

  private mark(stage: Stage, actor: Actor, bounds: Box3): void {
    for (const form of actor.forms) this.trace(stage, actor, form, this.pens.selected);
    if (actor.forms.length > 0) return;
    const half = bounds
      .getSize(new Vector3())
      .multiplyScalar(0.5)
      .max(new Vector3(0.15, 0.15, 0.15));
    const centre = new Vector3().setFromMatrixPosition(actor.matrix);
    if (!bounds.isEmpty()) bounds.getCenter(centre);
    this.pens.selected.draw(boxWire, new Matrix4().compose(centre, new Quaternion(), half));
  }

  private trace(stage: Stage, actor: Actor, form: Form, pen: Pen): void {
    if (form.kind === "path")
      return pen.draw(pathWire(new Vector3().setFromMatrixPosition(actor.matrix), form.corners));
    const [offset, turn, stretch] = form.local;
    const position = new Vector3(...offset).applyMatrix4(actor.matrix);
    const rotation = actor.current.rotation.clone().multiply(new Quaternion(...turn));
    const scale = new Vector3(...stretch).multiply(actor.current.scale);
    scale.set(Math.abs(scale.x), Math.abs(scale.y), Math.abs(scale.z));
    const place = new Matrix4().compose(position, rotation, new Vector3(1, 1, 1));
    if (form.kind === "joint") return this.traceJoint(stage, actor, form, place, pen);
    if (form.kind === "wheel") return pen.draw(wheelWire, place.scale(scale.setScalar(form.radius * scale.y)));
    this.traceShape(form, place, scale, pen);
  }

  /** A line leads from the anchor to each of its bodies. */
  private traceJoint(stage: Stage, actor: Actor, form: JointForm, place: Matrix4, pen: Pen): void {
    pen.draw(jointWires[form.joint], place);
    const anchor = new Vector3().setFromMatrixPosition(place);
    const ends: [Actor | undefined, Vector3][] = [
      [form.first ? stage.actors.get(form.first) : actor, new Vector3(...form.firstOffset)],
      [stage.actors.get(form.second), new Vector3()],
    ];
    for (const [body, offset] of ends) if (body) pen.draw([anchor, offset.applyMatrix4(body.matrix)]);
  }

  /** As in the runtime, a radius takes the largest scale, and a character stays upright on its feet. */
  private traceShape(form: ShapeForm, place: Matrix4, scale: Vector3, pen: Pen): void {
    const position = new Vector3().setFromMatrixPosition(place);
    if (form.kind === "model") return pen.draw(this.modelWire(form.asset), place.scale(scale));
    if (form.kind === "box") return pen.draw(boxWire, place.scale(scale.multiply(new Vector3(...form.half))));

    const [width, height] = form.half;
    const radius = width * Math.max(...scale);
    if (form.kind !== "characterBody") return pen.draw(capsuleWire(radius, (height - width) * scale.y), place);
    const centre = Math.max(height * scale.y, radius);
    pen.draw(capsuleWire(radius, centre - radius), place.makeTranslation(position.x, position.y + centre, position.z));
  }

  private modelWire(asset: string): Wire {
    const collider = this.library.colliders.get(asset);
    if (!collider) return this.unitBox;
    if (!this.modelWires.has(collider)) this.modelWires.set(collider, colliderWire(collider));
    return this.modelWires.get(collider)!;
  }
}

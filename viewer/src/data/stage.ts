import { Matrix4, Quaternion, Vector3 } from "three";
import type { Cue, Look, SeatView, Transform } from "./frame";
import type { DebugLine, Packet, Pawn } from "./packet";
import { utf8 } from "./reader";
import type { Form } from "./setting";

const between: Transform = { position: new Vector3(), rotation: new Quaternion(), scale: new Vector3() };

export function matrixOf({ position, rotation, scale }: Transform, into = new Matrix4()): Matrix4 {
  return into.compose(position, rotation, scale);
}

/** It lasts until the next call. */
export function blend(from: Transform, to: Transform, fraction: number): Transform {
  if (from === to || fraction >= 1) return to;
  between.position.lerpVectors(from.position, to.position, fraction);
  between.rotation.slerpQuaternions(from.rotation, to.rotation, fraction);
  between.scale.lerpVectors(from.scale, to.scale, fraction);
  return between;
}

/** After a seek backward, what was still to come is dropped. */
function latest<T>(earlier: [number, T][], added: T[], now: number, most: number): [number, T][] {
  return [...earlier.filter(([step]) => step < now), ...added.map((each): [number, T] => [now, each])].slice(-most);
}

export class Actor {
  previous: Transform;
  looks: Look[] = [];
  forms: Form[] = [];
  /** How often it has been teleported. */
  jumps = 0;
  /** Where it is drawn. */
  readonly matrix = new Matrix4();
  private readonly known: Record<string, unknown> = {};
  private unread: Uint8Array[] = [];

  constructor(
    readonly id: number,
    readonly className: string,
    readonly name: string,
    public current: Transform,
  ) {
    this.previous = current;
  }

  get label(): string {
    return this.name || `${this.className}#${this.id}`;
  }

  /** Whether it is driven like a car, and not walked. */
  get hasWheels(): boolean {
    return this.forms.some(({ kind }) => kind === "wheel");
  }

  get isCharacter(): boolean {
    return this.forms.some(({ kind }) => kind === "characterBody");
  }

  noteFields(json: Uint8Array, whole: boolean): void {
    if (whole) this.unread = [];
    if (this.unread.push(json) > 64) this.fields();
  }

  fields(): Record<string, unknown> {
    for (const json of this.unread.splice(0)) Object.assign(this.known, JSON.parse(utf8.decode(json)));
    return this.known;
  }
}

/** The world as the packets so far have told of it. */
export class Stage {
  /** By id, in spawn order. */
  actors = new Map<number, Actor>();
  seats: SeatView[] = [];
  previousSeats: SeatView[] = [];
  pawns: Pawn[] = [];
  contacts: Uint8Array = new Uint8Array();
  /** The labels of actors that it has had, or been told of, and that someone may ask for. `clear` leaves them. */
  readonly labels = new Map<number, string>();
  /** Those that nobody has taken yet. */
  cues: Cue[] = [];
  /** The latest, each with its step. */
  logs: [number, string][] = [];
  lines: [number, DebugLine][] = [];
  step = 0;
  stepRate = 60;
  /** How far the drawing is on its way from the previous packet to the latest. */
  fraction = 1;

  clear(): void {
    this.actors = new Map();
    this.seats = [];
    this.pawns = [];
    this.cues = [];
    this.logs = [];
    this.lines = [];
  }

  apply({ frame, forms, remarks, contacts, fields, seats }: Packet): void {
    const earlier = this.actors;
    if (frame.full) this.actors = new Map();
    for (const id of frame.despawns) this.actors.delete(id);
    for (const actor of earlier.values()) actor.previous = actor.current;

    for (const { id, spawn, transform, looks, teleported } of frame.actors) {
      const actor = earlier.get(id) ?? (spawn && transform && new Actor(id, spawn.className, spawn.name, transform));
      if (!actor) throw new Error(`Step ${frame.step} changes the actor #${id}, which never spawned.`);
      if (spawn) this.actors.set(id, actor);
      if (spawn?.name) this.labels.set(id, spawn.name);
      actor.current = transform ?? actor.current;
      actor.looks = looks ?? actor.looks;
      if (teleported) Object.assign(actor, { previous: actor.current, jumps: actor.jumps + 1 });
    }

    const parsed = new Map<string, Form[]>(); // A crowd has the same forms.
    for (const { id, json } of forms) {
      const text = utf8.decode(json);
      if (!parsed.has(text)) parsed.set(text, JSON.parse(text));
      this.actors.get(id)!.forms = parsed.get(text)!;
    }
    for (const { id, json } of fields) this.actors.get(id)?.noteFields(json, frame.full);

    this.previousSeats = this.seats;
    this.seats = seats;
    this.pawns = remarks.pawns;
    this.contacts = contacts;
    this.cues = this.cues.concat(frame.cues).slice(-64);
    this.logs = latest(this.logs, remarks.logs ?? [], frame.step, 8);
    const lasting = this.lines.filter(([step, { seconds }]) => frame.step - step < seconds * this.stepRate);
    this.lines = latest(lasting, remarks.lines ?? [], frame.step, 20000);
    this.step = frame.step;
  }

  /** Gives each actor its matrix. */
  pose(): void {
    for (const actor of this.actors.values()) {
      matrixOf(blend(actor.previous, actor.current, this.fraction), actor.matrix);
    }
  }

  labelOf(id: number): string {
    return this.actors.get(id)?.label ?? this.labels.get(id) ?? `#${id}`;
  }

  seat(index: number | undefined): SeatView | undefined {
    return this.seats.find((view) => view.seat === index);
  }

  /** Each look of a type, with its actor. */
  looks<T extends Look["type"]>(type: T): [Actor, Extract<Look, { type: T }>][] {
    const found: [Actor, Extract<Look, { type: T }>][] = [];
    for (const actor of this.actors.values()) {
      for (const look of actor.looks) if (look.type === type) found.push([actor, look as Extract<Look, { type: T }>]);
    }
    return found;
  }
}

/** The world matrix of a look. */
export function placeOf(actor: Actor, look: Look): Matrix4 {
  return matrixOf(look.local).premultiply(actor.matrix);
}

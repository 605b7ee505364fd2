import { Box3, Color, NeutralToneMapping, Raycaster, Scene, Vector2, Vector3, WebGLRenderer } from "three";
import { Cameras } from "../camera/cameras";
import { standsAlike } from "../data/fields";
import type { Actor, Stage } from "../data/stage";
import { Backdrop } from "./backdrop";
import { DebugLines } from "./debug_lines";
import { Labels } from "./labels";
import type { Library } from "./library";
import { Lights } from "./lights";
import { Meshes } from "./meshes";
import { type OutlineChoice, Outlines } from "./outlines";
import { Puppets } from "./puppets";
import { Ripples } from "./ripples";
import { Sounds } from "./sounds";

/** As in styles/layout.css. */
const ghostColor = new Color("#ff3ea5");

/** What the user has chosen to see and hear. */
export interface Choices extends OutlineChoice {
  /** Without one, the camera orbits. */
  seat?: number;
  selected?: number;
  lines: boolean;
  sound: boolean;
  /** A second run at the same step. Its actors are drawn where they differ. */
  other?: Stage;
}

/** All that is made for one run, and goes with it. */
class Production {
  readonly meshes: Meshes;
  readonly ghosts: Meshes;
  readonly puppets: Puppets;
  readonly outlines: Outlines;
  readonly sounds: Sounds;
  readonly lights = new Lights();
  readonly labels = new Labels();
  readonly ripples = new Ripples();
  readonly debugLines = new DebugLines();
  isSurveyed = false;

  constructor(library: Library, scene: Scene) {
    this.meshes = new Meshes(library);
    this.ghosts = new Meshes(library, ghostColor);
    this.puppets = new Puppets(library);
    this.outlines = new Outlines(library);
    this.sounds = new Sounds(library);
    scene.add(...this.groups);
  }

  close(): void {
    this.sounds.silence();
    for (const group of this.groups) group.removeFromParent().dispose();
  }

  private get groups() {
    const { meshes, ghosts, puppets, outlines, lights, labels, ripples, debugLines } = this;
    return [meshes, ghosts, puppets, outlines, lights, labels, ripples, debugLines];
  }
}

/** Turns a stage into a picture and sound. */
export class Theatre {
  readonly cameras = new Cameras();
  private readonly scene = new Scene();
  /** Without WebGL there is none, and all but the picture still works. */
  private readonly output?: { renderer: WebGLRenderer; backdrop: Backdrop };
  private production?: Production;

  /** `onChange` is called when the picture is out of date through no change of the stage. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    onChange: () => void,
  ) {
    new ResizeObserver(onChange).observe(canvas);
    const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
    if (!context) return;
    const renderer = new WebGLRenderer({ canvas, context });
    renderer.toneMapping = NeutralToneMapping;
    renderer.shadowMap.enabled = true;
    this.output = { renderer, backdrop: new Backdrop(this.scene) };
  }

  get canDraw(): boolean {
    return this.output !== undefined;
  }

  open(library: Library): void {
    this.production?.close();
    this.production = new Production(library, this.scene);
    this.cameras.follower.forget();
  }

  /** `passed` is the game's time since the last picture; Infinity after a jump. */
  draw(stage: Stage, choices: Choices, passed: number): void {
    const { production, cameras, output } = this;
    const cues = stage.cues.splice(0);
    if (!production || !output) return;
    const { meshes } = production;
    stage.pose();
    this.fitCanvas(output.renderer);
    if (!production.isSurveyed && stage.actors.size > 0) output.backdrop.groundHeight = this.survey(stage, production);
    cameras.update(stage, stage.seat(choices.seat), passed, meshes);

    const { camera, focus, reach, inside } = cameras;
    const tints = meshes.tintsOf(stage);
    const actor = stage.actors.get(choices.selected ?? 0);
    meshes.update(stage.actors.values(), inside, tints);
    choices.other?.pose();
    production.ghosts.update([...(choices.other?.actors.values() ?? [])].filter((each) => !standsAlike(each, stage)));
    production.puppets.update(stage, inside, tints);
    production.debugLines.update(stage, choices.lines);
    production.lights.update(stage, focus, reach);
    production.labels.update(stage, camera.position);
    production.ripples.update(cues, passed);
    production.outlines.update(stage, choices, actor && { actor, bounds: meshes.boundsOf(actor) });
    if (choices.sound) production.sounds.update(stage, cues, { position: focus, camera });
    else production.sounds.silence();
    output.backdrop.update(camera, reach);
    output.renderer.render(this.scene, camera);
    this.canvas.dataset.camera = JSON.stringify({
      eye: camera.position.toArray(),
      focus: focus.toArray(),
      inside: inside?.id,
    });
  }

  silence(): void {
    this.production?.sounds.silence();
  }

  /** The actor whose mesh is at a point of the canvas. */
  pick(x: number, y: number): Actor | undefined {
    const { clientWidth, clientHeight } = this.canvas;
    const ray = new Raycaster();
    ray.setFromCamera(new Vector2((2 * x) / clientWidth - 1, 1 - (2 * y) / clientHeight), this.cameras.camera);
    const hits = [this.production?.meshes.pick(ray) ?? [], this.production?.puppets.pick(ray) ?? []].flat();
    return hits.sort((a, b) => a.distance - b.distance)[0]?.actor;
  }

  /** Of its meshes or, without any, its place. */
  boundsOf(actor: Actor): Box3 {
    const bounds = this.production?.meshes.boundsOf(actor) ?? new Box3();
    return bounds.isEmpty() ? bounds.expandByPoint(actor.current.position) : bounds;
  }

  /** Where the top of an actor is on the canvas, from 0 to 1. Nothing if it is out of the picture. */
  pointAbove(actor: Actor): Vector2 | undefined {
    const bounds = this.boundsOf(actor);
    const { x, y, z } = bounds
      .getCenter(new Vector3())
      .setY(bounds.max.y + 0.15)
      .project(this.cameras.camera);
    const isSeen = this.output && actor !== this.cameras.inside && Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < 1;
    return isSeen ? new Vector2((1 + x) / 2, (1 - y) / 2) : undefined;
  }

  /** Puts the orbit camera around all that is seen at first, and returns a height for the ground under it. */
  private survey(stage: Stage, production: Production): number {
    const seen = new Box3();
    const placed = new Box3();
    for (const actor of stage.actors.values()) {
      seen.union(production.meshes.boundsOf(actor));
      placed.expandByPoint(actor.current.position);
    }
    this.cameras.survey(placed.union(seen));
    production.isSurveyed = true;
    return Math.min(seen.min.y, 0);
  }

  private fitCanvas(renderer: WebGLRenderer): void {
    const size = new Vector2(this.canvas.clientWidth, this.canvas.clientHeight);
    const density = Math.min(devicePixelRatio, 2);
    this.cameras.camera.aspect = size.x / size.y;
    if (renderer.getSize(new Vector2()).equals(size) && renderer.getPixelRatio() === density) return;
    renderer.setDrawingBufferSize(size.x, size.y, density);
  }
}

import { Box3, NeutralToneMapping, Raycaster, Scene, Vector2, WebGLRenderer } from "three";
import type { Actor, Stage } from "../data/stage";
import { Backdrop } from "./backdrop";
import { Cameras } from "./cameras";
import { DebugLines } from "./debug_lines";
import { Labels } from "./labels";
import type { Library } from "./library";
import { Lights } from "./lights";
import { Meshes } from "./meshes";
import { type OutlineChoice, Outlines } from "./outlines";
import { Puppets } from "./puppets";
import { Ripples } from "./ripples";
import { Sounds } from "./sounds";

/** What the user has chosen to see and hear. */
export interface Choices extends OutlineChoice {
  /** Without one, the camera orbits. */
  seat?: number;
  selected?: number;
  sound: boolean;
}

/** All that is made for one run, and goes with it. */
class Production {
  readonly meshes: Meshes;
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
    return [this.meshes, this.puppets, this.outlines, this.lights, this.labels, this.ripples, this.debugLines];
  }
}

/** Turns a stage into a picture and sound. */
export class Theatre {
  readonly cameras: Cameras;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly backdrop: Backdrop;
  private production?: Production;

  /** `onChange` is called when the picture is out of date through no change of the stage. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    onChange: () => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.renderer.toneMapping = NeutralToneMapping;
    this.renderer.shadowMap.enabled = true;
    this.backdrop = new Backdrop(this.scene, this.renderer);
    this.cameras = new Cameras(canvas, onChange);
    new ResizeObserver(onChange).observe(canvas);
  }

  open(library: Library): void {
    this.production?.close();
    this.production = new Production(library, this.scene);
  }

  /** `passed` is the game's time since the last picture; Infinity after a jump. */
  draw(stage: Stage, choices: Choices, passed: number): void {
    const { production, cameras } = this;
    if (!production) return;
    const { meshes } = production;
    const cues = stage.cues.splice(0);
    stage.pose();
    meshes.update(stage);
    production.puppets.update(stage);
    production.debugLines.update(stage);
    this.fitCanvas();
    if (!production.isSurveyed && stage.actors.size > 0) this.survey(stage, production);

    cameras.update(stage, stage.seat(choices.seat), passed, (ray) => meshes.clearance(ray));
    const { camera, focus, reach } = cameras;
    const actor = stage.actors.get(choices.selected ?? 0);
    this.backdrop.update(camera, reach);
    production.lights.update(stage, focus, reach);
    production.labels.update(stage, camera.position);
    production.ripples.update(cues, passed);
    production.outlines.update(stage, choices, actor && { actor, bounds: meshes.boundsOf(actor) });
    if (choices.sound) production.sounds.update(stage, cues, { position: focus, camera });
    else production.sounds.silence();
    this.renderer.render(this.scene, camera);
  }

  silence(): void {
    this.production?.sounds.silence();
  }

  /** The actor whose mesh is at a point of the canvas. */
  pick(x: number, y: number): Actor | undefined {
    const { clientWidth, clientHeight } = this.canvas;
    const ray = new Raycaster();
    ray.setFromCamera(new Vector2((2 * x) / clientWidth - 1, 1 - (2 * y) / clientHeight), this.cameras.camera);
    return this.production?.meshes.pick(ray)?.actor;
  }

  /** Puts the ground under all that is seen at first, and the orbit camera around it. */
  private survey(stage: Stage, production: Production): void {
    const seen = new Box3();
    const placed = new Box3();
    for (const actor of stage.actors.values()) {
      seen.union(production.meshes.boundsOf(actor));
      placed.expandByPoint(actor.current.position);
    }
    this.backdrop.groundHeight = Math.min(seen.min.y, 0);
    this.cameras.frame(placed.union(seen));
    production.isSurveyed = true;
  }

  private fitCanvas(): void {
    const size = new Vector2(this.canvas.clientWidth, this.canvas.clientHeight);
    const density = Math.min(devicePixelRatio, 2);
    this.cameras.camera.aspect = size.x / size.y;
    if (this.renderer.getSize(new Vector2()).equals(size) && this.renderer.getPixelRatio() === density) return;
    this.renderer.setDrawingBufferSize(size.x, size.y, density);
  }
}

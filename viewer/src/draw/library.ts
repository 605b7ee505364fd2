import {
  type AnimationClip,
  AudioContext,
  type BufferGeometry,
  LoadingManager,
  type Material,
  type Matrix4,
  Mesh,
} from "three";
import { type GLTF, GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import type { MeshLook } from "../data/frame";
import type { Asset, Collider, Setting } from "../data/setting";
import type { Actor } from "../data/stage";

/** One draw call's worth of a model or a stand-in. */
export interface Piece {
  geometry: BufferGeometry;
  material: Material;
  /** Within the model. */
  matrix: Matrix4;
  /** Whether it keeps its own colour, whatever the mesh's is. */
  plain?: boolean;
}

function parseModel(bytes: ArrayBuffer, files: Record<string, string>): Promise<GLTF> {
  const manager = new LoadingManager().setURLModifier((uri) => (Object.hasOwn(files, uri) ? files[uri] : uri));
  return new GLTFLoader(manager).parseAsync(bytes, "");
}

/** In a level's scene, the mesh of a node with a `class` only stood for an actor. */
function piecesOf({ scene, parser }: GLTF, isScene: boolean): Piece[] {
  const pieces: Piece[] = [];
  scene.updateMatrixWorld();
  scene.traverse((node) => {
    if (!(node instanceof Mesh)) return;
    const own = parser.associations.get(node)?.nodes === undefined ? node.parent! : node; // A primitive is no node.
    if (isScene && "class" in own.userData) return;
    const geometry = node.morphTargetInfluences ? node.geometry.clone() : node.geometry;
    geometry.morphAttributes = {};
    pieces.push({ geometry, material: node.material, matrix: node.matrixWorld });
  });
  return pieces;
}

/** What a run's names mean: its classes, and its assets once they are loaded. */
export class Library {
  readonly models = new Map<string, Piece[]>();
  /** The models that have clips. */
  readonly animated = new Map<string, GLTF>();
  readonly sounds = new Map<string, AudioBuffer>();
  colliders = new Map<string, Collider>();
  /** A sentence for each asset that could not be loaded. */
  readonly faults: string[] = [];

  private constructor(private readonly setting: Setting) {}

  static async load(setting: Setting): Promise<Library> {
    const library = new Library(setting);
    library.colliders = new Map(Object.entries(setting.colliders));
    await Promise.all(setting.assets.map((asset) => library.add(asset)));
    return library;
  }

  isA(actor: Actor, base: string): boolean {
    return this.setting.ancestries[actor.className].includes(base);
  }

  clipOf({ asset, clip }: MeshLook): AnimationClip | undefined {
    return clip && this.animated.get(asset)?.animations.find(({ name }) => name === clip.name);
  }

  private addModel(id: string, model: GLTF, isScene: boolean): void {
    this.models.set(id, piecesOf(model, isScene));
    if (model.animations.length > 0) this.animated.set(id, model);
  }

  private async add({ id, type, url, files, isScene }: Asset): Promise<void> {
    if (!url) return; // The setting's notices say why.
    try {
      const bytes = await (await fetch(url)).arrayBuffer();
      if (type === "model") this.addModel(id, await parseModel(bytes, files ?? {}), isScene ?? false);
      else this.sounds.set(id, await AudioContext.getContext().decodeAudioData(bytes));
    } catch (error) {
      this.faults.push(`The asset "${id}" has a stand-in: ${error instanceof Error ? error.message : error}`);
    }
  }
}

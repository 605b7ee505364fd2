import { AudioContext, type BufferGeometry, LoadingManager, type Material, type Matrix4, Mesh } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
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

async function piecesOf(bytes: ArrayBuffer, files: Record<string, string>): Promise<Piece[]> {
  const manager = new LoadingManager().setURLModifier((uri) => (Object.hasOwn(files, uri) ? files[uri] : uri));
  const { scene } = await new GLTFLoader(manager).parseAsync(bytes, "");
  const pieces: Piece[] = [];
  scene.updateMatrixWorld();
  scene.traverse((node) => {
    if (!(node instanceof Mesh)) return;
    node.geometry.morphAttributes = {};
    pieces.push({ geometry: node.geometry, material: node.material, matrix: node.matrixWorld });
  });
  return pieces;
}

/** What a run's names mean: its classes, and its assets once they are loaded. */
export class Library {
  readonly models = new Map<string, Piece[]>();
  readonly sounds = new Map<string, AudioBuffer>();
  readonly colliders = new Map<string, Collider>();
  /** A sentence for each asset that could not be loaded. */
  readonly faults: string[] = [];

  private constructor(private readonly setting: Setting) {}

  static async load(setting: Setting): Promise<Library> {
    const library = new Library(setting);
    await Promise.all(setting.assets.map((asset) => library.add(asset)));
    return library;
  }

  isA(actor: Actor, base: string): boolean {
    return this.setting.ancestries[actor.className].includes(base);
  }

  private async add({ id, type, collider, url, files }: Asset): Promise<void> {
    if (collider) this.colliders.set(id, collider);
    try {
      if (!url) throw new Error("its file could not be read");
      const bytes = await (await fetch(url)).arrayBuffer();
      if (type === "model") this.models.set(id, await piecesOf(bytes, files ?? {}));
      else this.sounds.set(id, await AudioContext.getContext().decodeAudioData(bytes));
    } catch (error) {
      this.faults.push(`The asset "${id}" has a stand-in: ${error instanceof Error ? error.message : error}`);
    }
  }
}

import type { Game } from "./game";

const onePixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

/** A square that faces up, and then the times and places of a clip that slides it along +X for a second. */
export function squareBytes(half: number): Buffer {
  const corners = [
    [-1, -1],
    [-1, 1],
    [1, 1],
    [-1, -1],
    [1, 1],
    [1, -1],
  ].flatMap(([x, z]) => [half * x, 0, half * z]);
  return Buffer.from(Float32Array.of(...corners, 0, 1, 0, 0, 0, 3, 0, 0).buffer);
}

/** Writes a red square as the asset `model`, with its buffer and texture in files of their own. Returns the manifest. */
export function writeSquare(game: Game, node: object = {}): string {
  const floats = (byteOffset: number, count: number, type: string) => ({
    bufferView: 0,
    componentType: 5126,
    byteOffset,
    count,
    type,
  });
  const byteLength = squareBytes(1).length;
  game.write("square data.bin", squareBytes(1));
  const src = game.write("square.gltf", {
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0, ...node }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0 } }],
    textures: [{ source: 0 }],
    images: [{ uri: game.write("paint.png", Buffer.from(onePixel, "base64")) }],
    animations: [
      {
        name: "slide",
        samplers: [{ input: 1, output: 2 }],
        channels: [{ sampler: 0, target: { node: 0, path: "translation" } }],
      },
    ],
    accessors: [
      { ...floats(0, 6, "VEC3"), min: [-1, 0, -1], max: [1, 0, 1] },
      { ...floats(72, 2, "SCALAR"), min: [0], max: [1] },
      floats(80, 2, "VEC3"),
    ],
    bufferViews: [{ buffer: 0, byteLength }],
    buffers: [{ uri: "square%20data.bin", byteLength }],
  });
  return game.write("assets.json", { format: 1, assets: [{ id: "model", type: "model", src, collider: "mesh" }] });
}

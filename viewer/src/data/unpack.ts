import { ZSTDDecoder } from "three/addons/libs/zstddec.module.js";

/** Undoes `packedForPage` of runtime/src/viewer/frame_chunks.hpp. */
export type Unpack = (packed: string) => Uint8Array;

function fromBase64(text: string): Uint8Array {
  const chars = atob(text);
  const bytes = new Uint8Array(chars.length);
  for (let i = 0; i < chars.length; ++i) bytes[i] = chars.charCodeAt(i);
  return bytes;
}

export async function unpacker(): Promise<Unpack> {
  const zstd = new ZSTDDecoder();
  await zstd.init();
  return (packed) => zstd.decode(fromBase64(packed));
}

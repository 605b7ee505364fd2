import type { BufferGeometry, Color, Material } from "three";
import { Group, InstancedBufferAttribute, InstancedMesh, Matrix4 } from "three";
import type { Actor } from "../data/stage";
import { coarser } from "./stand_ins";

const crowdSize = 500;
const mirror = new Matrix4().makeScale(-1, 1, 1);
const mirrored = new Matrix4();

function translucent(material: Material, opacity: number): Material {
  const { onBeforeCompile } = material;
  return Object.assign(material.clone(), { opacity, onBeforeCompile, transparent: true, depthWrite: false });
}

/** All that has one geometry and one material, in one draw call. It is filled anew for each picture. */
export class Batch extends Group {
  /** The actor of each instance. */
  readonly owners: Actor[] = [];
  mesh: InstancedMesh;

  constructor(
    readonly geometry: BufferGeometry,
    material: Material,
    readonly opacity: number,
    /** three.js takes the winding from a mesh's own matrix, so instances that mirror need a batch that does. */
    private readonly isMirrored: boolean,
  ) {
    super();
    if (isMirrored) this.applyMatrix4(mirror);
    this.mesh = this.newMesh(opacity < 1 ? translucent(material, opacity) : material, 16);
  }

  begin(): void {
    this.owners.length = 0;
  }

  put(actor: Actor, matrix: Matrix4, color: Color): void {
    const index = this.owners.push(actor) - 1;
    if (index === this.mesh.instanceMatrix.count) this.grow();
    this.mesh.setMatrixAt(index, this.isMirrored ? mirrored.multiplyMatrices(mirror, matrix) : matrix);
    this.mesh.setColorAt(index, color);
  }

  end(): void {
    const { mesh, owners, geometry } = this;
    this.visible = owners.length > 0;
    mesh.count = owners.length;
    mesh.geometry = (owners.length > crowdSize && coarser.get(geometry)) || geometry;
    mesh.boundingSphere = null;
    mesh.instanceMatrix.needsUpdate = true;
    mesh.instanceColor!.needsUpdate = true;
  }

  private grow(): void {
    const old = this.mesh;
    this.mesh = this.newMesh(old.material, 4 * old.instanceMatrix.count);
    this.mesh.instanceMatrix.array.set(old.instanceMatrix.array);
    this.mesh.instanceColor!.array.set(old.instanceColor!.array);
    old.removeFromParent().dispose();
  }

  private newMesh(material: Material | Material[], capacity: number): InstancedMesh {
    const mesh = new InstancedMesh(this.geometry, material, capacity);
    mesh.frustumCulled = false;
    mesh.castShadow = this.opacity === 1;
    mesh.receiveShadow = true;
    mesh.instanceColor = new InstancedBufferAttribute(new Float32Array(3 * capacity), 3);
    this.add(mesh);
    return mesh;
  }
}

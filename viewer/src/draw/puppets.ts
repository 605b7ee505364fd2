import {
  AnimationMixer,
  type Color,
  Group,
  LoopOnce,
  MathUtils,
  Mesh,
  type MeshStandardMaterial,
  type Object3D,
  type Raycaster,
} from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import type { MeshLook } from "../data/frame";
import { type Actor, placeOf, type Stage } from "../data/stage";
import type { Library } from "./library";
import type { Hit } from "./meshes";

interface Puppet {
  holder: Object3D;
  mixer: AnimationMixer;
  actor: Actor;
  /** Its own, each with the colour that the model gives it. */
  materials: [MeshStandardMaterial, Color][];
}

/** Draws the meshes that play a clip, each as a copy of its model. */
export class Puppets extends Group {
  private puppets = new Map<string, Puppet>();

  constructor(private readonly library: Library) {
    super();
  }

  /** The parameters are as for `Meshes`. */
  update(stage: Stage, unseen: Actor | undefined, tints: Map<number, Color>): void {
    const earlier = this.puppets;
    this.puppets = new Map();
    for (const [actor, look] of this.library.animated.size > 0 ? stage.looks("mesh") : []) {
      if (!look.clip || !this.library.clipOf(look)) continue;
      const key = `${actor.id} ${look.component} ${look.asset}`;
      const puppet = earlier.get(key) ?? this.make(actor, look);
      earlier.delete(key);
      this.puppets.set(key, puppet);
      puppet.holder.matrix.copy(placeOf(actor, look));
      puppet.actor = actor;
      puppet.holder.visible = actor !== unseen;
      for (const [material, own] of puppet.materials)
        material.color.copy(own).multiply(tints.get(actor.id) ?? look.color);
      this.pose(puppet, look, Math.max(stage.step - 1 + stage.fraction - look.clip.began, 0) / stage.stepRate);
    }
    for (const { holder, materials } of earlier.values()) {
      holder.removeFromParent();
      for (const [material] of materials) material.dispose();
    }
  }

  pick(ray: Raycaster): Hit[] {
    const seen = [...this.puppets.values()].filter(({ holder }) => holder.visible);
    return seen.flatMap(({ holder, actor }) =>
      ray.intersectObject(holder).map(({ distance }) => ({ actor, distance })),
    );
  }

  private make(actor: Actor, { asset }: MeshLook): Puppet {
    const holder = new Group().add(clone(this.library.animated.get(asset)!.scene));
    holder.matrixAutoUpdate = false;
    const materials: Puppet["materials"] = [];
    holder.traverse((node) => {
      if (!(node instanceof Mesh)) return;
      Object.assign(node, { castShadow: true, frustumCulled: false, material: node.material.clone() });
      materials.push([node.material, node.material.color.clone()]);
    });
    this.add(holder);
    return { holder, mixer: new AnimationMixer(holder), actor, materials };
  }

  private pose({ mixer }: Puppet, look: MeshLook, seconds: number): void {
    const clip = this.library.clipOf(look)!;
    const { speed, loop } = look.clip!;
    const time = seconds * speed + (speed < 0 ? clip.duration : 0);
    const action = mixer.stopAllAction().clipAction(clip).setLoop(LoopOnce, 1).play();
    action.clampWhenFinished = true;
    action.time =
      loop && clip.duration > 0
        ? MathUtils.euclideanModulo(time, clip.duration)
        : MathUtils.clamp(time, 0, clip.duration);
    mixer.update(0);
  }
}

import { AnimationMixer, Group, LoopOnce, type Object3D } from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import type { MeshLook } from "../data/frame";
import { placeOf, type Stage } from "../data/stage";
import type { Library } from "./library";

interface Puppet {
  holder: Object3D;
  mixer: AnimationMixer;
}

/** Draws the meshes that play a clip, each as a copy of its model. */
export class Puppets extends Group {
  private puppets = new Map<string, Puppet>();

  constructor(private readonly library: Library) {
    super();
  }

  update(stage: Stage): void {
    const earlier = this.puppets;
    this.puppets = new Map();
    for (const [actor, look] of this.library.animated.size > 0 ? stage.looks("mesh") : []) {
      if (!look.clip || !this.library.clipOf(look)) continue;
      const key = `${actor.id} ${look.component} ${look.asset}`;
      const puppet = earlier.get(key) ?? this.make(look);
      earlier.delete(key);
      this.puppets.set(key, puppet);
      puppet.holder.matrix.copy(placeOf(actor, look));
      this.pose(puppet, look, Math.max(stage.step - 1 + stage.fraction - look.clip.began, 0) / stage.stepRate);
    }
    for (const { holder } of earlier.values()) holder.removeFromParent();
  }

  private make({ asset }: MeshLook): Puppet {
    const holder = new Group().add(clone(this.library.animated.get(asset)!.scene));
    holder.matrixAutoUpdate = false;
    holder.traverse((node) => Object.assign(node, { castShadow: true, frustumCulled: false }));
    this.add(holder);
    return { holder, mixer: new AnimationMixer(holder) };
  }

  private pose({ mixer }: Puppet, look: MeshLook, seconds: number): void {
    const clip = this.library.clipOf(look)!;
    const { speed, loop } = look.clip!;
    const time = seconds * speed + (speed < 0 ? clip.duration : 0);
    const action = mixer.stopAllAction().clipAction(clip).setLoop(LoopOnce, 1).play();
    action.clampWhenFinished = true;
    action.time = loop && clip.duration > 0 ? time - clip.duration * Math.floor(time / clip.duration) : Math.min(Math.max(time, 0), clip.duration);
    mixer.update(0);
  }
}

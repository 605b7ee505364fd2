import { Group, Mesh, MeshBasicMaterial, SphereGeometry } from "three";
import type { Cue } from "../data/frame";

const seconds = 0.4;
const radius = 2;
const most = 64;
const bubble = new SphereGeometry(1, 24, 14);

/** Draws each cue as a bubble of light that swells and fades. */
export class Ripples extends Group {
  private readonly ages = new Map<Mesh<SphereGeometry, MeshBasicMaterial>, number>();

  /** `passed` is in the game's time, so they stand still while it does. */
  update(cues: Cue[], passed: number): void {
    for (const [ripple, age] of this.ages) this.ages.set(ripple, age + passed);
    for (const { position } of cues.slice(0, most - this.ages.size)) {
      const material = new MeshBasicMaterial({ color: "#ffe9a8", transparent: true, depthWrite: false });
      const ripple = new Mesh(bubble, material);
      ripple.position.copy(position);
      this.ages.set(ripple, 0);
      this.add(ripple);
    }
    for (const [ripple, age] of this.ages) {
      const left = 1 - age / seconds;
      ripple.scale.setScalar(radius * (1 - 0.8 * left * left));
      ripple.material.opacity = 0.7 * left;
      if (left > 0) continue;
      ripple.removeFromParent().material.dispose();
      this.ages.delete(ripple);
    }
  }
}

import { type BufferGeometry, CylinderGeometry, Group, Mesh, MeshBasicMaterial, SphereGeometry, Vector3 } from "three";
import type { Cue } from "../data/frame";

const most = 64;
const bubble = { geometry: new SphereGeometry(1, 24, 14), seconds: 0.4, radius: 2 };
/** From 0 to 1 along +Z. */
const streak = {
  geometry: new CylinderGeometry(0.025, 0.012, 1, 6).translate(0, 0.5, 0).rotateX(Math.PI / 2),
  seconds: 0.15,
};

const placeIn = (field: unknown) =>
  Array.isArray(field) && field.length === 3 && field.every(Number.isFinite) ? new Vector3(...field) : undefined;

type Ripple = Mesh<BufferGeometry, MeshBasicMaterial>;

/** Draws each cue as a bubble of light that swells and fades or, if it goes somewhere, as a streak. */
export class Ripples extends Group {
  private readonly ages = new Map<Ripple, number>();

  /** `passed` is in the game's time, so they stand still while it does. */
  update(cues: Cue[], passed: number): void {
    for (const [ripple, age] of this.ages) this.ages.set(ripple, age + passed);
    for (const cue of cues.slice(0, most - this.ages.size)) this.begin(cue);
    for (const [ripple, age] of this.ages) {
      const isBubble = ripple.geometry === bubble.geometry;
      const left = 1 - age / (isBubble ? bubble : streak).seconds;
      if (isBubble) ripple.scale.setScalar(bubble.radius * (1 - 0.8 * left * left));
      ripple.material.opacity = (isBubble ? 0.7 : 1) * left;
      if (left > 0) continue;
      ripple.removeFromParent().material.dispose();
      this.ages.delete(ripple);
    }
  }

  private begin({ position, data }: Cue): void {
    const to = placeIn(data.to);
    const material = new MeshBasicMaterial({
      color: to ? "#ffb020" : "#ffe9a8",
      transparent: true,
      depthWrite: false,
      toneMapped: false,
    });
    const ripple: Ripple = new Mesh((to ? streak : bubble).geometry, material);
    ripple.position.copy(position);
    if (to) {
      // It often begins in a camera, from where it would be a dot.
      ripple.position.add(new Vector3(0, -0.25, 0));
      ripple.lookAt(to);
      ripple.scale.z = ripple.position.distanceTo(to);
    }
    this.ages.set(ripple, 0);
    this.add(ripple);
  }
}

import { BufferGeometry, Float32BufferAttribute, LineBasicMaterial, LineSegments } from "three";
import type { Stage } from "../data/stage";

/** Draws the lines of `ctx.debugLine`, in front of everything. */
export class DebugLines extends LineSegments {
  private drawn?: Stage["lines"];

  constructor() {
    super(new BufferGeometry(), new LineBasicMaterial({ vertexColors: true, depthTest: false, toneMapped: false }));
    this.renderOrder = 1;
  }

  update({ lines }: Stage, areWanted: boolean): void {
    this.visible = areWanted && lines.length > 0;
    if (!this.visible || lines === this.drawn) return;
    this.drawn = lines;
    const ends = lines.flatMap(([, { from, to }]) => [...from, ...to]);
    const colors = lines.flatMap(([, { color }]) => [...color, ...color]);
    this.dispose();
    this.geometry = new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(ends, 3))
      .setAttribute("color", new Float32BufferAttribute(colors, 3));
  }

  override dispose(): void {
    this.geometry.dispose();
  }
}

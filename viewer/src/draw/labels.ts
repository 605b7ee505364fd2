import { CanvasTexture, Group, Sprite, SpriteMaterial, SRGBColorSpace, Vector3 } from "three";
import { placeOf, type Stage } from "../data/stage";

const most = 200;
const lineHeight = 64;
const font = "600 52px system-ui, sans-serif";
const maxWidth = 2048;

/** In white, for its material to tint. */
function lettering(text: string): Sprite {
  const lines = text.split("\n").slice(0, 32);
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d")!;
  pen.font = font;
  canvas.width = Math.min(Math.max(...lines.map((line) => pen.measureText(line).width)), maxWidth) + 16;
  canvas.height = lines.length * lineHeight;
  Object.assign(pen, { font, textAlign: "center", textBaseline: "middle", lineJoin: "round", lineWidth: 9 });
  Object.assign(pen, { fillStyle: "white", strokeStyle: "#10161fcc" });
  lines.forEach((line, row) => {
    pen.strokeText(line, canvas.width / 2, (row + 0.5) * lineHeight, maxWidth);
    pen.fillText(line, canvas.width / 2, (row + 0.5) * lineHeight, maxWidth);
  });
  const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
  const sprite = new Sprite(new SpriteMaterial({ map, toneMapped: false, depthWrite: false }));
  sprite.scale.set(canvas.width / lineHeight, lines.length, 1);
  return sprite;
}

/** Draws the nearest of a stage's texts, facing the camera. */
export class Labels extends Group {
  private shown = new Map<string, Group>();

  update(stage: Stage, eye: Vector3): void {
    const texts = stage.looks("text").map(([actor, look]) => {
      const place = placeOf(actor, look);
      return { actor, look, position: new Vector3().setFromMatrixPosition(place), scale: place.getMaxScaleOnAxis() };
    });
    texts.sort((a, b) => a.position.distanceToSquared(eye) - b.position.distanceToSquared(eye));

    const kept = new Map<string, Group>();
    for (const { actor, look, position, scale } of texts.slice(0, most)) {
      const key = `${actor.id} ${look.component} ${look.text}`;
      const label = this.shown.get(key) ?? new Group().add(lettering(look.text));
      this.shown.delete(key);
      kept.set(key, label);
      label.position.copy(position);
      label.scale.setScalar(1.4 * look.size * scale); // Its size is that of the letters, not of the line.
      (label.children[0] as Sprite).material.setValues({ color: look.color, opacity: look.opacity });
      this.add(label);
    }
    this.dispose();
    this.shown = kept;
  }

  override dispose(): void {
    for (const label of this.shown.values()) {
      const { material } = label.removeFromParent().children[0] as Sprite;
      material.map?.dispose();
      material.dispose();
    }
  }
}

import { Color, DirectionalLight, Group, type Light, MathUtils, Matrix4, PointLight, SpotLight, Vector3 } from "three";
import type { LightLook } from "../data/frame";
import { placeOf, type Stage } from "../data/stage";

interface Lamp {
  look: LightLook;
  position: Vector3;
  direction: Vector3;
}

/** Each costs time in every pixel, so only the nearest shine. */
const most = { point: 8, spot: 4, directional: 4 };
/** So that a lamp of intensity 1 is seen in daylight. */
const lampGain = 2.5;
/** A small screen shows no more of it, and belongs to a small processor. */
const shadowSize = Math.min(MathUtils.ceilPowerOfTwo(Math.max(screen.width, screen.height) * devicePixelRatio), 2048);
const daylight = { color: new Color("#fff3dd"), intensity: 2.2, direction: new Vector3(-10, -15, -7).normalize() };

/** Draws a stage's lights. Its first directional one casts the shadows; until it has one, there is daylight. */
export class Lights extends Group {
  private readonly sun = new DirectionalLight();
  private readonly points: PointLight[] = [];
  private readonly spots: SpotLight[] = [];
  private readonly fills: DirectionalLight[] = [];
  private hasOwnSun = false;

  constructor() {
    super();
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.setScalar(shadowSize);
    this.sun.shadow.radius = 1.5;
    this.add(this.sun, this.sun.target);
  }

  update(stage: Stage, focus: Vector3, reach: number): void {
    const lamps = stage.looks("light").map(([actor, look]): Lamp => {
      const place = placeOf(actor, look);
      const direction = new Vector3(0, 0, 1).transformDirection(place);
      return { look, direction, position: new Vector3().setFromMatrixPosition(place) };
    });
    const ofKind = (kind: LightLook["kind"]) => lamps.filter(({ look }) => look.kind === kind);
    const away = (lamp: Lamp) => lamp.position.distanceTo(focus) - lamp.look.range;
    const nearest = (kind: "point" | "spot") =>
      ofKind(kind)
        .filter(({ look }) => look.range > 0)
        .sort((a, b) => away(a) - away(b))
        .slice(0, most[kind]);

    const [first, ...others] = ofKind("directional").slice(0, most.directional);
    this.hasOwnSun ||= first !== undefined;
    this.sun.color.copy(first?.look.color ?? daylight.color);
    this.sun.intensity = first?.look.intensity ?? (this.hasOwnSun ? 0 : daylight.intensity);
    this.castShadows(first?.direction ?? daylight.direction, focus, reach);

    this.assign(this.fills, others, () => new DirectionalLight());
    this.assign(this.points, nearest("point"), () => new PointLight());
    this.assign(this.spots, nearest("spot"), () => new SpotLight());
  }

  override dispose(): void {
    this.sun.dispose();
  }

  /** A pool only grows, since each change in the number of lights compiles every shader again. */
  private assign<T extends Light>(pool: T[], lamps: Lamp[], make: () => T): void {
    while (pool.length < lamps.length) this.add(pool[pool.push(make()) - 1]);
    for (const light of pool) light.intensity = 0;
    lamps.forEach((lamp, index) => shine(pool[index], lamp));
  }

  /** The shadow map covers what is near the focus, and moves by whole texels so that edges do not crawl. */
  private castShadows(direction: Vector3, focus: Vector3, reach: number): void {
    const radius = 2 ** (Math.ceil(2 * Math.log2(MathUtils.clamp(1.3 * reach, 22, 300))) / 2);
    const texel = (2 * radius) / shadowSize;
    const { sun } = this;
    const facing = new Matrix4().lookAt(new Vector3(), direction, sun.up);
    const centre = focus.clone().applyMatrix4(facing.clone().transpose());
    sun.target.position.copy(centre.divideScalar(texel).round().multiplyScalar(texel).applyMatrix4(facing));
    sun.position.copy(sun.target.position).addScaledVector(direction, -2 * radius);
    sun.shadow.normalBias = 3 * texel;
    Object.assign(sun.shadow.camera, { left: -radius, right: radius, bottom: -radius, top: radius, far: 4 * radius });
    sun.shadow.camera.updateProjectionMatrix();
  }
}

function shine(light: Light, { look, position, direction }: Lamp): void {
  light.color.copy(look.color);
  light.position.copy(position);
  light.intensity = look.intensity;
  if (light instanceof PointLight || light instanceof SpotLight) {
    Object.assign(light, { intensity: look.intensity * lampGain, distance: look.range, decay: 1 });
  }
  if (light instanceof SpotLight || light instanceof DirectionalLight) {
    light.target.position.addVectors(position, direction);
    light.target.updateMatrixWorld();
  }
  if (light instanceof SpotLight) {
    light.angle = MathUtils.degToRad(look.outerDegrees) / 2;
    light.penumbra = look.innerDegrees < look.outerDegrees ? 1 - look.innerDegrees / look.outerDegrees : 0;
  }
}

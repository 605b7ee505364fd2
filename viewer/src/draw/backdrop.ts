import {
  BackSide,
  Color,
  Fog,
  Mesh,
  type PerspectiveCamera,
  PlaneGeometry,
  type Scene,
  ShaderChunk,
  ShaderMaterial,
  SphereGeometry,
} from "three";
import { groundMaterial } from "./materials";

const zenith = "#3b8bea";
const horizon = "#dcebf7";
const earth = "#a3b7cb";

const glsl = (color: string) => `vec3(${new Color(color).toArray()})`;

// The sky's light is a formula in every lit material. An environment map takes seconds to bake without a fast GPU.
ShaderChunk.lights_fragment_maps += /* glsl */ `
  #ifdef STANDARD
    vec3 skyAbove = ${glsl("#d2e1fb")}, skyAround = ${glsl("#f4efe8")}, skyBelow = ${glsl("#c2baac")};
    vec2 rise = viewMatrix[1].xyz * mat2x3(geometryNormal, reflect(-geometryViewDir, geometryNormal));
    vec3 mirrored = mix(skyAround, rise.y > 0.0 ? skyAbove : skyBelow, 1.0 - exp(-4.5 * abs(rise.y)));
    irradiance += 0.85 * PI * mix(mix(skyBelow, skyAbove, 0.5 + 0.5 * rise.x), skyAround, 0.7 - 0.7 * abs(rise.x));
    radiance += 0.8 * mix(mirrored, mix(skyBelow, skyAbove, 0.5 + 0.5 * rise.y), material.roughness);
  #endif`;

function dome(): Mesh {
  const material = new ShaderMaterial({
    side: BackSide,
    depthWrite: false,
    vertexShader: /* glsl */ `
      varying vec3 vDirection;
      void main() {
        vDirection = position;
        gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
      }`,
    fragmentShader: /* glsl */ `
      varying vec3 vDirection;
      void main() {
        float height = max(normalize(vDirection).y, 0.0);
        gl_FragColor = vec4(mix(${glsl(zenith)}, ${glsl(horizon)}, exp(-4.5 * height)), 1.0);
        #include <colorspace_fragment>
      }`,
  });
  return Object.assign(new Mesh(new SphereGeometry(1, 24, 12), material), { frustumCulled: false, renderOrder: -2 });
}

/** A sky, its light, and a ground without end. They are drawn first, so they never hide a part of the level. */
export class Backdrop {
  private readonly fog = new Fog(horizon);
  private readonly ground = new Mesh(new PlaneGeometry(2, 2, 32, 32).rotateX(-Math.PI / 2), groundMaterial(earth));

  constructor(scene: Scene) {
    Object.assign(this.ground, { receiveShadow: true, renderOrder: -1 });
    scene.add(dome(), this.ground);
    scene.fog = this.fog;
  }

  set groundHeight(y: number) {
    this.ground.position.y = y;
  }

  /** `reach` is how far the camera is from what it looks at. */
  update(camera: PerspectiveCamera, reach: number): void {
    this.fog.near = 20 + reach;
    this.fog.far = 130 + 3 * reach;
    this.ground.position.setX(camera.position.x).setZ(camera.position.z);
    this.ground.scale.setScalar(2 * this.fog.far);
    camera.near = Math.max(0.1, reach / 100);
    camera.far = 1.5 * this.fog.far;
    camera.updateProjectionMatrix();
  }
}

import {
  BackSide,
  Color,
  Fog,
  Mesh,
  type PerspectiveCamera,
  PlaneGeometry,
  PMREMGenerator,
  Scene,
  ShaderMaterial,
  SphereGeometry,
  type WebGLRenderer,
} from "three";
import { groundMaterial } from "./materials";

const zenith = "#3b8bea";
const horizon = "#dcebf7";
const earth = "#a3b7cb";

function dome(top: string, level: string, bottom: string): Mesh {
  const [above, around, below] = [top, level, bottom].map((color) => ({ value: new Color(color) }));
  const material = new ShaderMaterial({
    uniforms: { above, around, below },
    side: BackSide,
    depthWrite: false,
    vertexShader: /* glsl */ `
      varying vec3 vDirection;
      void main() {
        vDirection = position;
        gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
      }`,
    fragmentShader: /* glsl */ `
      uniform vec3 above, around, below;
      varying vec3 vDirection;
      void main() {
        float height = normalize(vDirection).y;
        gl_FragColor = vec4(mix(around, height > 0.0 ? above : below, 1.0 - exp(-4.5 * abs(height))), 1.0);
        #include <colorspace_fragment>
      }`,
  });
  return Object.assign(new Mesh(new SphereGeometry(1, 24, 12), material), { frustumCulled: false, renderOrder: -2 });
}

/** A sky, its light, and a ground without end. They are drawn first, so they never hide a part of the level. */
export class Backdrop {
  private readonly fog = new Fog(horizon);
  private readonly ground = new Mesh(new PlaneGeometry(2, 2, 32, 32).rotateX(-Math.PI / 2), groundMaterial(earth));

  constructor(scene: Scene, renderer: WebGLRenderer) {
    const skylight = new Scene().add(dome("#c4dbff", "#f4efe8", "#b0a898"));
    const baker = new PMREMGenerator(renderer);
    scene.environment = baker.fromScene(skylight, 0, 0.1, 10, { size: 16 }).texture;
    scene.environmentIntensity = 0.8;
    baker.dispose();

    Object.assign(this.ground, { receiveShadow: true, renderOrder: -1 });
    scene.add(dome(zenith, horizon, horizon), this.ground);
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

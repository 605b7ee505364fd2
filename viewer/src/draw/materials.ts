import { MeshStandardMaterial } from "three";

/** Lines a metre apart, which fade out before they would flicker. */
const gridLines = /* glsl */ `
  float gridLines(vec2 at) {
    vec2 pixel = fwidth(at) + 1e-6;
    vec2 line = 1.0 - smoothstep(vec2(0.0), 0.012 + pixel, abs(fract(at + 0.5) - 0.5));
    line *= 1.0 - smoothstep(0.02, 0.25, pixel);
    return max(line.x, line.y);
  }`;

/**
 * For a rounded unit cube that instances stretch to any size. It keeps the rounding at a few centimetres, and rules
 * large faces with a grid, so that the eye can judge size and speed.
 */
export function blockMaterial(): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ roughness: 0.8 });
  material.onBeforeCompile = (shader) => {
    const varyings = "varying vec3 vWithin; varying vec3 vFacing; varying vec3 vSize;";
    shader.vertexShader = (varyings + "\n" + shader.vertexShader)
      .replace(
        "#include <beginnormal_vertex>",
        /* glsl */ `
        vSize = vec3(length(instanceMatrix[0].xyz), length(instanceMatrix[1].xyz), length(instanceMatrix[2].xyz));
        vFacing = normal;
        vec3 objectNormal = normal * vSize;`,
      )
      .replace(
        "#include <begin_vertex>",
        /* glsl */ `
        float rounding = min(0.04, 0.25 * min(vSize.x, min(vSize.y, vSize.z)));
        if (length(vSize) > 8.0) rounding = 0.0; // Or the sky would show between a wall and its floor.
        vWithin = sign(position) * (vSize / 2.0 - rounding) + normal * rounding;
        vec3 transformed = vWithin / vSize;`,
      );
    shader.fragmentShader = (varyings + gridLines + "\n" + shader.fragmentShader).replace(
      "#include <color_fragment>",
      /* glsl */ `
      #include <color_fragment>
      vec3 facing = step(0.9, abs(vFacing));
      vec2 onFace = facing.x * vWithin.yz + facing.y * vWithin.xz + facing.z * vWithin.xy;
      vec2 faceSize = facing.x * vSize.yz + facing.y * vSize.xz + facing.z * vSize.xy;
      float isLarge = step(1.9, min(faceSize.x, faceSize.y)) * step(2.9, max(faceSize.x, faceSize.y));
      diffuseColor.rgb *= 1.0 - 0.14 * isLarge * gridLines(onFace);`,
    );
  };
  return material;
}

/** It shines in the colour of its instance, and hotter where it faces the eye. */
export function glowingMaterial(strength: number, flatShading: boolean): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ roughness: 0.3, emissive: "white", flatShading });
  material.emissiveIntensity = strength;
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace(
      "#include <emissivemap_fragment>",
      "totalEmissiveRadiance *= diffuseColor.rgb + pow(abs(normal.z), 3.0) * sqrt(diffuseColor.rgb);",
    );
  };
  return material;
}

/** With a grid in the world's own axes, at 1 m and at 10 m. */
export function groundMaterial(color: string): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ color, roughness: 1, depthWrite: false });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = ("varying vec2 vOnGround;\n" + shader.vertexShader).replace(
      "#include <begin_vertex>",
      "#include <begin_vertex>\nvOnGround = (modelMatrix * vec4(position, 1.0)).xz;",
    );
    shader.fragmentShader = ("varying vec2 vOnGround;" + gridLines + "\n" + shader.fragmentShader).replace(
      "#include <color_fragment>",
      "diffuseColor.rgb *= 1.0 + 0.12 * gridLines(vOnGround) + 0.16 * gridLines(vOnGround / 10.0);",
    );
  };
  return material;
}

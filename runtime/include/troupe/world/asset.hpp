#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <troupe/core/vector.hpp>
#include <vector>

namespace troupe {

/// The solid that stands for a model in physics, in the model's own space. What its kind does not use is ignored.
struct Collider {
  enum class Kind : std::uint8_t { box, sphere, capsule, convexHull, mesh };

  Kind kind = Kind::box;
  Vec3 offset;                                          ///< The centre of a box, a sphere or a capsule.
  Vec3 halfExtents;                                     ///< Box.
  float radius = 0;                                     ///< Sphere and capsule.
  float halfHeight = 0;                                 ///< Capsule: of the straight part, along Y.
  std::vector<Vec3> vertices;                           ///< Hull and mesh.
  std::vector<std::array<std::uint32_t, 3>> triangles;  ///< Mesh: positions in `vertices`.
};

/// One entry of an asset manifest.
struct Asset {
  enum class Type : std::uint8_t { model, audio };

  std::string id;
  Type type = Type::model;
  std::string src;  ///< As the manifest gives it. Only a renderer opens it while the game runs.
  std::optional<Collider> collider;
};

}  // namespace troupe

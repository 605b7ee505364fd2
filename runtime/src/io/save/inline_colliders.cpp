#include "io/save/inline_colliders.hpp"

#include "io/key_reader.hpp"
#include "io/save/save_colliders.hpp"
#include "io/save/save_format.hpp"

namespace troupe::detail {
namespace {

/// The rows of one table. Each collider says how many are its own, which follow those of the one before it.
class InlineRows {
 public:
  InlineRows(Value& runtime, std::string_view key, Diagnostics& diagnostics)
      : key_(key), table_(takeMember(runtime, key)), diagnostics_(&diagnostics) {
    if (!table_.isNull()) left_ = ValueReader(diagnostics).list({table_, key});
  }

  std::span<const Value> all() const { return left_; }

  std::span<const Value> take(const KeyReader& collider, std::string_view count) {
    const auto size = static_cast<std::size_t>(collider.integer(count, 0, std::ssize(left_)).value_or(0));
    return std::exchange(left_, left_.subspan(size)).first(size);
  }

  void requireAllTaken() const {
    if (!left_.empty() && diagnostics_->ok())
      diagnostics_->error(left_.front().origin, "from here on, {} belong to none of the colliders", key_);
  }

 private:
  std::string_view key_;
  Value table_;
  std::span<const Value> left_;
  Diagnostics* diagnostics_;
};

Collider inlineCollider(const KeyReader& keys, Origin origin, InlineRows& vertices, InlineRows& triangles) {
  Diagnostics& diagnostics = keys.values().diagnostics();
  const auto kind = keys.entry("kind") ? colliderKindFrom(*keys.entry("kind"), diagnostics) : std::nullopt;
  Collider collider{kind.value_or(Collider::Kind::box), keys.vector("offset").value_or(Vec3{}),
                    keys.vector("halfExtents").value_or(Vec3{}), keys.amount("radius").value_or(0),
                    keys.amount("halfHeight").value_or(0)};
  for (const Value& row : vertices.take(keys, "vertices"))
    collider.vertices.push_back(KeyReader({row, "a vertex"}, diagnostics, {"at"}, {}).place("at").value_or(Vec3{}));
  for (const Value& row : triangles.take(keys, "triangles")) {
    const KeyReader corners({row, "a triangle"}, diagnostics, {"a", "b", "c"}, {});
    const auto corner = [&](std::string_view key) {
      return static_cast<std::uint32_t>(corners.integer(key, 0, std::ssize(collider.vertices) - 1).value_or(0));
    };
    collider.triangles.push_back({corner("a"), corner("b"), corner("c")});
  }
  if (const std::string_view fault = faultOf(collider); !fault.empty() && diagnostics.ok())
    diagnostics.error(origin, "the collider {}", fault);
  return collider;
}

}  // namespace

void migrateInlineColliders(Value& content, Diagnostics& diagnostics) {
  if (content.find("runtime") == nullptr || content["runtime"].asMap() == nullptr) return;
  const InlineRows records(content["runtime"], "colliders", diagnostics);
  InlineRows vertices(content["runtime"], "colliderVertices", diagnostics);
  InlineRows triangles(content["runtime"], "colliderTriangles", diagnostics);
  const WriteCollider write = packedValue;
  ColliderList colliders(write);
  for (const Value& record : records.all()) {
    const KeyReader keys({record, "a collider"}, diagnostics, {"asset", "kind"},
                         {"offset", "halfExtents", "radius", "halfHeight", "vertices", "triangles"});
    const Collider collider = inlineCollider(keys, record.origin, vertices, triangles);
    if (const auto asset = keys.entry("asset")) colliders.add(asset->value, collider, digestOf(collider));
  }
  vertices.requireAllTaken();
  triangles.requireAllTaken();
  content["colliders"] = colliders.take();
}

}  // namespace troupe::detail

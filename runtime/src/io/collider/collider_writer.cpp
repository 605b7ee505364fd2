#include "core/hash.hpp"
#include "io/base64.hpp"
#include "io/collider/collider_format.hpp"

namespace troupe::detail {
namespace {

/// `write` gives the value of the vertices, and of the triangles.
template <class WriteList>
Value colliderValue(const Collider& collider, WriteList write) {
  Value value = Value::map({{"type", colliderKinds.at(static_cast<std::size_t>(collider.kind))}});
  const auto is = [&](auto... kinds) { return ((collider.kind == kinds) || ...); };
  using enum Collider::Kind;
  if (is(box, sphere, capsule)) value["offset"] = collider.offset;
  if (is(box)) value["halfExtents"] = collider.halfExtents;
  if (is(sphere, capsule)) value["radius"] = collider.radius;
  if (is(capsule)) value["halfHeight"] = collider.halfHeight;
  if (is(convexHull, mesh)) value["vertices"] = write(collider.vertices);
  if (is(mesh)) value["triangles"] = write(collider.triangles);
  return value;
}

Value numbersOf(Vec3 vertex) { return vertex; }

Value numbersOf(const std::array<std::uint32_t, 3>& triangle) {
  return Value::list({std::int64_t{triangle[0]}, std::int64_t{triangle[1]}, std::int64_t{triangle[2]}});
}

}  // namespace

Value writtenOutValue(const Collider& collider) {
  return colliderValue(collider, [](const auto& items) {
    Value::List values;
    values.reserve(items.size());
    for (const auto& item : items) values.push_back(numbersOf(item));
    return values;
  });
}

Value packedValue(const Collider& collider) {
  return colliderValue(collider, [](const auto& items) {
    return toBase64({reinterpret_cast<const char*>(items.data()), std::span(items).size_bytes()});
  });
}

Value summaryValue(const Collider& collider) {
  return colliderValue(collider, [](const auto& items) { return hashText(hashOf(items)); });
}

}  // namespace troupe::detail

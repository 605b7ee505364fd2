#include <cstring>

#include "actors/limits.hpp"
#include "io/base64.hpp"
#include "io/collider/collider_format.hpp"
#include "io/key_reader.hpp"
#include "space/baked_collider.hpp"

namespace troupe::detail {
namespace {

Collider writtenOutPolyhedron(Collider::Kind kind, const KeyReader& keys) {
  const ValueReader& read = keys.values();
  Collider collider{.kind = kind};
  for (const Value& value : keys.list("vertices")) {
    const Entry vertex{value, "a vertex"};
    if (!isPlace(collider.vertices.emplace_back(read.vec3(vertex).value_or(Vec3{})))) read.refuse(vertex, placeRule);
  }
  for (const Value& value : keys.list("triangles")) {
    const auto* corners = value.asList();
    if (corners == nullptr || corners->size() != 3) {
      read.refuse({value, "a triangle"}, "a list of three positions in vertices");
      continue;
    }
    const auto corner = [&](std::size_t i) {
      return static_cast<std::uint32_t>(
          read.integer({(*corners)[i], "a corner"}, 0, std::ssize(collider.vertices) - 1).value_or(0));
    };
    collider.triangles.push_back({corner(0), corner(1), corner(2)});
  }
  for (const auto& list : {keys.entry("vertices"), keys.entry("triangles")}) {
    if (list && list->value == Value::list({})) read.refuse(*list, "a list that is not empty");
  }
  return collider;
}

template <class Item>
void unpackList(const KeyReader& keys, std::string_view key, std::vector<Item>& items) {
  const auto entry = keys.entry(key);
  if (!entry) return;
  const std::string bytes = entry->value.asText() != nullptr ? fromBase64(*entry->value.asText()) : "";
  if (bytes.empty() || bytes.size() % sizeof(Item) != 0)
    return void(keys.values().refuse(*entry, fmt::format("base64 of {} bytes for each", sizeof(Item))));
  items.resize(bytes.size() / sizeof(Item));
  std::memcpy(items.data(), bytes.data(), bytes.size());
}

}  // namespace

std::optional<Collider::Kind> colliderKindFrom(const Entry& entry, Diagnostics& diagnostics) {
  const auto index = ValueReader(diagnostics).choice(entry, colliderKinds);
  return index ? std::optional(static_cast<Collider::Kind>(*index)) : std::nullopt;
}

Collider writtenOutCollider(const Entry& entry, Diagnostics& diagnostics) {
  using enum Collider::Kind;
  const auto type = memberOf(entry, "type");
  const auto kind = type ? colliderKindFrom(*type, diagnostics) : box;
  if (!kind) return {};
  const auto keysWith = [&](ValueReader::Keys required, ValueReader::Keys allowed) {
    return KeyReader(entry, diagnostics, required, allowed);
  };
  if (kind == convexHull) return writtenOutPolyhedron(*kind, keysWith({"type", "vertices"}, {}));
  if (kind == mesh) return writtenOutPolyhedron(*kind, keysWith({"type", "vertices", "triangles"}, {}));
  const KeyReader keys = kind == box      ? keysWith({"type", "halfExtents"}, {"offset"})
                         : kind == sphere ? keysWith({"type", "radius"}, {"offset"})
                                          : keysWith({"type", "radius", "halfHeight"}, {"offset"});
  const auto half = keys.place("halfExtents");
  if (half && !isScale(*half)) keys.values().refuse(*keys.entry("halfExtents"), positiveRule);
  return {*kind, keys.place("offset").value_or(Vec3{}), half.value_or(Vec3{}), keys.positive("radius").value_or(0),
          keys.amount("halfHeight").value_or(0)};
}

std::optional<Collider> packedCollider(const Entry& entry, Diagnostics& diagnostics) {
  const std::size_t faults = diagnostics.faults();
  const KeyReader keys(entry, diagnostics, {"type"},
                       {"offset", "halfExtents", "radius", "halfHeight", "vertices", "triangles"});
  const auto kind = keys.entry("type") ? colliderKindFrom(*keys.entry("type"), diagnostics) : std::nullopt;
  if (!kind) return std::nullopt;
  Collider collider{*kind, keys.vector("offset").value_or(Vec3{}), keys.vector("halfExtents").value_or(Vec3{}),
                    keys.amount("radius").value_or(0), keys.amount("halfHeight").value_or(0)};
  unpackList(keys, "vertices", collider.vertices);
  unpackList(keys, "triangles", collider.triangles);
  if (diagnostics.faults() > faults) return std::nullopt;
  const std::string_view fault = faultOf(collider);
  if (fault.empty()) return collider;
  diagnostics.error(entry.value.origin, "the collider {}", fault);
  return std::nullopt;
}

}  // namespace troupe::detail

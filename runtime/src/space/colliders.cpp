#include "space/colliders.hpp"

#include "actors/limits.hpp"

namespace troupe::detail {
namespace {

/// In the order of Collider::Kind.
constexpr std::array<Name, 5> colliderKindNames{"box", "sphere", "capsule", "convexHull", "mesh"};

std::vector<Field> colliderFields() {
  return {{"asset", Type(Kind::name)},       {"kind", Type(Kind::name)},      {"offset", Type(Kind::vec3)},
          {"halfExtents", Type(Kind::vec3)}, {"radius", Type(Kind::float32)}, {"halfHeight", Type(Kind::float32)},
          {"vertices", Type(Kind::int32)},   {"triangles", Type(Kind::int32)}};
}

/// Without what its kind ignores, which must not reach the hash or a save.
Collider essenceOf(const Collider& given) {
  const Collider::Kind kind = given.kind;
  switch (kind) {
    case Collider::Kind::box: return {.kind = kind, .offset = given.offset, .halfExtents = given.halfExtents};
    case Collider::Kind::sphere: return {.kind = kind, .offset = given.offset, .radius = given.radius};
    case Collider::Kind::capsule:
      return {.kind = kind, .offset = given.offset, .radius = given.radius, .halfHeight = given.halfHeight};
    case Collider::Kind::convexHull: return {.kind = kind, .vertices = given.vertices};
    default: return {.kind = kind, .vertices = given.vertices, .triangles = given.triangles};
  }
}

std::string_view faultOfPolyhedron(const Collider& collider) {
  if (collider.vertices.empty()) return "has no vertices";
  if (!std::ranges::all_of(collider.vertices, isPlace)) return "has a vertex that is not within 1000000 m";
  if (collider.kind == Collider::Kind::convexHull) return {};
  if (collider.triangles.empty()) return "has no triangles";
  const auto fits = [&](const auto& triangle) { return std::ranges::max(triangle) < collider.vertices.size(); };
  return std::ranges::all_of(collider.triangles, fits) ? "" : "has a triangle with a corner that is no vertex";
}

}  // namespace

std::string_view faultOf(const Collider& collider) {
  if (collider.kind > Collider::Kind::mesh) return "is of no known kind";
  if (collider.kind >= Collider::Kind::convexHull) return faultOfPolyhedron(collider);
  if (!isPlace(collider.offset)) return "has an offset that is not within 1000000 m";
  if (collider.kind == Collider::Kind::box)
    return isScale(collider.halfExtents) ? "" : "needs halfExtents of more than 0";
  if (!isPositive(collider.radius)) return "needs a radius of more than 0";
  return collider.kind == Collider::Kind::sphere || isAmount(collider.halfHeight) ? ""
                                                                                  : "needs a halfHeight of at least 0";
}

Colliders::Colliders(State& state, Actors& actors)
    : actors_(&actors),
      records_("runtime.colliders", colliderFields(), state.lexicon()),
      vertices_("runtime.colliderVertices", {{"at", Type(Kind::vec3)}}, state.lexicon()),
      triangles_("runtime.colliderTriangles",
                 {{"a", Type(Kind::int32)}, {"b", Type(Kind::int32)}, {"c", Type(Kind::int32)}}, state.lexicon()) {
  state.add(records_);
  state.add(vertices_);
  state.add(triangles_);
}

void Colliders::add(std::span<const Asset> assets) {
  ByAsset colliders = unpack().value();
  for (const Asset& asset : assets) {
    const NameId id = records_.lexicon().intern(asset.id).id();
    colliders.erase(id);
    if (asset.collider) colliders.emplace(id, essenceOf(*asset.collider));
  }
  pack(colliders);
  restored();
}

void Colliders::pack(const ByAsset& colliders) {
  records_.clear();
  vertices_.clear();
  triangles_.clear();
  for (const auto& [asset, collider] : colliders) {
    const Name kind = records_.lexicon().intern(colliderKindNames[static_cast<std::size_t>(collider.kind)]);
    records_.add({asset, kind.id(), collider.offset, collider.halfExtents, collider.radius, collider.halfHeight,
                  static_cast<std::uint32_t>(collider.vertices.size()),
                  static_cast<std::uint32_t>(collider.triangles.size())});
    for (const Vec3 vertex : collider.vertices) vertices_.add(vertex);
    for (const Polyhedron::Triangle& triangle : collider.triangles) triangles_.add(triangle);
  }
}

std::optional<Colliders::ByAsset> Colliders::unpack() const {
  ByAsset colliders;
  std::span vertices = vertices_.all();
  std::span triangles = triangles_.all();
  for (const Record& record : records_) {
    const bool inOrder = colliders.empty() || colliders.rbegin()->first < record.asset;
    if (!inOrder || record.vertices > vertices.size() || record.triangles > triangles.size()) return std::nullopt;
    const auto kind = std::ranges::find(colliderKindNames, record.kind, &Name::id) - colliderKindNames.begin();
    const Collider& collider = colliders[record.asset] =
        essenceOf({static_cast<Collider::Kind>(kind),
                   record.offset,
                   record.halfExtents,
                   record.radius,
                   record.halfHeight,
                   {vertices.begin(), vertices.begin() + record.vertices},
                   {triangles.begin(), triangles.begin() + record.triangles}});
    if (!faultOf(collider).empty()) return std::nullopt;
    vertices = vertices.subspan(record.vertices);
    triangles = triangles.subspan(record.triangles);
  }
  return vertices.empty() && triangles.empty() ? std::optional(std::move(colliders)) : std::nullopt;
}

Colliders::Baked Colliders::bake(const Collider& collider) {
  if (collider.vertices.empty()) {
    const auto kind = static_cast<ShapeKind>(collider.kind);
    return {{kind, collider.halfExtents, collider.radius, collider.halfHeight}, collider.offset};
  }
  Polyhedron polyhedron(collider.vertices, collider.triangles);
  return {{ShapeKind::box, polyhedron.halfExtents()}, polyhedron.centre(), std::move(polyhedron)};
}

void Colliders::restored() {
  const std::array digests{records_.digest({}), vertices_.digest({}), triangles_.digest({})};
  if (std::exchange(bakedFrom_, digests) == digests) return;
  baked_.clear();
  for (const auto& [asset, collider] : unpack().value_or(ByAsset{})) baked_.emplace(asset, bake(collider));
  // Caches hold on to polyhedra. To them, these are now other actors.
  for (ActorTable& table : actors_->tables()) {
    const auto isMesh = [](const Components::Entry& component) { return component.shape && component.shape->asset; };
    if (std::ranges::any_of(table.components().all(), isMesh)) table.mark(ActorColumns::id, Rows{0, table.size()});
  }
}

Solid Colliders::solidOf(NameId asset, const Transform& where) const {
  const auto found = baked_.find(asset);
  if (found == baked_.end())
    return {scaled({ShapeKind::box, {0.5F, 0.5F, 0.5F}}, where.scale), {where.position, where.rotation}};
  const Baked& baked = found->second;
  const Vec3 centre = carriedBy({where.position, where.rotation, absOf(where.scale)}, {baked.offset}).position;
  return {scaled(baked.shape, where.scale), {centre, where.rotation}, baked.polyhedron ? &*baked.polyhedron : nullptr};
}

}  // namespace troupe::detail

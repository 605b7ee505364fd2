#include <troupe/world/scene.hpp>

#include "platform/float_mode.hpp"
#include "world/simulation.hpp"

namespace troupe {

/// One query, from checking what it was given to handing out what it found.
class Scene::Search {
 public:
  enum class Wanted { first, all };
  using Entry = detail::SceneIndex::Entry;
  using Finding = detail::SceneIndex::Finding;

  Search(const Scene& scene, const SceneFilter& filter, Wanted wanted)
      : index_(&scene.simulation_->scene), filter_(&filter), wanted_(wanted) {
    index_->catchUp(detail::SceneIndex::Needed::all);
    index_->findings.clear();
  }

  Search& along(const SceneShape& shape, Vec3 from, Vec3 to) {
    const detail::Solid solid = solidAt(shape, from);
    const Vec3 move = to - from;
    const auto span = static_cast<float>(length(detail::wide(move)));
    requireFinite(span);
    index_->searchAlong(solid, move, [&](const Entry& entry) {
      const auto met = admits(entry) ? cast(solid, move, entry.solid, detail::Inside::meets) : std::nullopt;
      if (met) add({entry, {met->point, met->normal, met->fraction * span}});
      return span > 0 ? reachLeft(span) / span : 1;
    });
    return *this;
  }

  Search& within(const SceneShape& shape, Vec3 at) {
    const detail::Solid solid = solidAt(shape, at);
    index_->forEachNear(boundsOf(solid.shape, solid.pose), [&](const Entry& entry) {
      if (admits(entry) && detail::overlap(solid, entry.solid)) add({entry, {}});
    });
    return *this;
  }

  Search& around(Vec3 point, float range) {
    requireFinite(point);
    if (!(range >= 0)) throw Error("the range of a scene query must be at least 0");
    range = std::min(range, 1e30F);
    index_->searchAround(point, range, [&](const Entry& entry) {
      if (const auto gap = admits(entry) ? gapTo(point, entry.solid, range) : std::nullopt) add({entry, *gap});
      return reachLeft(range);
    });
    return *this;
  }

  SceneHit first() const { return index_->findings.empty() ? SceneHit{} : hitOf(index_->findings[0]); }

  template <class T>
  Found<T> fill(std::span<T> buffer) const {
    std::vector<Finding>& all = index_->findings;
    std::ranges::sort(all, {}, [](const Finding& finding) { return std::pair(finding.key.actor, finding.rank()); });
    all.erase(std::ranges::unique(all, {}, [](const Finding& finding) { return finding.key.actor; }).begin(),
              all.end());
    std::ranges::sort(all, {}, &Finding::rank);
    const std::size_t count = std::min(all.size(), buffer.size());
    for (std::size_t i = 0; i < count; ++i) put(all[i], buffer[i]);
    return {buffer.first(count), count < all.size()};
  }

 private:
  template <class... T>
  static void requireFinite(const T&... values) {
    if ((detail::faultsIn(values) | ...) != 0) throw Error("a scene query was given a NaN or an infinity");
  }

  static detail::Solid solidAt(const SceneShape& given, Vec3 at) {
    requireFinite(given.core_, given.radius_, given.rotation_, at);
    const Vec3 core = detail::absOf(given.core_);
    const bool isBox = core.x > 0 || core.z > 0;
    const detail::Shape round{detail::ShapeKind::capsule, {}, std::abs(given.radius_), core.y};
    return {scaled(isBox ? detail::Shape{detail::ShapeKind::box, core} : round, {1, 1, 1}),
            {at, normalized(given.rotation_)}};
  }

  bool admits(const Entry& entry) const {
    return (entry.filter.layer & filter_->mask.bits) != 0 &&
           std::ranges::find(filter_->ignore, entry.key.actor) == filter_->ignore.end();
  }

  void add(const Finding& finding) {
    std::vector<Finding>& all = index_->findings;
    if (wanted_ == Wanted::all || all.empty()) {
      all.push_back(finding);
    } else if (finding.rank() < all[0].rank()) {
      all[0] = finding;
    }
  }

  double reachLeft(float whole) const {
    return wanted_ == Wanted::all || index_->findings.empty() ? whole : index_->findings[0].gap.distance;
  }

  static Actor actorOf(const Finding& finding) { return finding.actor.actor(); }
  static SceneHit hitOf(const Finding& finding) {
    return {actorOf(finding), finding.actor.table->lexicon().name(finding.key.shape), finding.gap.point,
            finding.gap.normal, finding.gap.distance};
  }
  static void put(const Finding& finding, SceneHit& into) { into = hitOf(finding); }
  static void put(const Finding& finding, Actor& into) { into = actorOf(finding); }

  /// A host asks between steps, and the index that it brings up to date is the one that the next step uses.
  detail::StandardFloatMode floatMode_;
  detail::SceneIndex* index_;
  const SceneFilter* filter_;
  Wanted wanted_;
};

Scene Queries::scene() const { return Scene(*simulation_); }

SceneHit Scene::raycast(Vec3 from, Vec3 to, const SceneFilter& filter) const {
  return sweep(SceneShape::sphere(0), from, to, filter);
}

Found<SceneHit> Scene::raycastAll(Vec3 from, Vec3 to, std::span<SceneHit> buffer, const SceneFilter& filter) const {
  return sweepAll(SceneShape::sphere(0), from, to, buffer, filter);
}

SceneHit Scene::sweep(const SceneShape& shape, Vec3 from, Vec3 to, const SceneFilter& filter) const {
  return Search(*this, filter, Search::Wanted::first).along(shape, from, to).first();
}

Found<SceneHit> Scene::sweepAll(const SceneShape& shape, Vec3 from, Vec3 to, std::span<SceneHit> buffer,
                                const SceneFilter& filter) const {
  return Search(*this, filter, Search::Wanted::all).along(shape, from, to).fill(buffer);
}

Found<Actor> Scene::overlap(const SceneShape& shape, Vec3 at, std::span<Actor> buffer,
                            const SceneFilter& filter) const {
  return Search(*this, filter, Search::Wanted::all).within(shape, at).fill(buffer);
}

SceneHit Scene::nearest(Vec3 to, float range, const SceneFilter& filter) const {
  return Search(*this, filter, Search::Wanted::first).around(to, range).first();
}

Found<SceneHit> Scene::nearestAll(Vec3 to, float range, std::span<SceneHit> buffer, const SceneFilter& filter) const {
  return Search(*this, filter, Search::Wanted::all).around(to, range).fill(buffer);
}

}  // namespace troupe

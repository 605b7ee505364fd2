#pragma once

#include <troupe/parts/part.hpp>

namespace troupe {
namespace detail {

/// The state of one part, outside any world.
class PartStore {
 public:
  PartStore(std::string name, Type type, ActorAccess* actors, int stepRate);
  PartStore(const PartStore&) = delete;
  PartStore& operator=(const PartStore&) = delete;
  ~PartStore() = default;

  /// The part's state, by name. `toJson` makes text of it, and `fromJson` reads that.
  Value snapshot() const;
  /// Goes back to a snapshot, and calls no callback. What it does not mention starts fresh. A malformed one throws an
  /// InputError that names the fault, and changes nothing.
  void restore(const Value& snapshot);

 protected:
  PartSite ownSite() { return {&table_, {}, 0, &host_}; }

 private:
  ActorAccess noActors_;
  PartHost host_;
  Lexicon lexicon_;
  Table table_;
};

}  // namespace detail

/// A part that holds its own state and needs no world: `Standalone<Timers> timers({.slots = {"fuse"}})`.
template <class P>
class Standalone : private detail::PartStore, public Stepped<P> {
 public:
  /// Throws if the settings make no sense. `actors` must outlive it.
  explicit Standalone(typename P::Settings settings, ActorAccess* actors = nullptr, int stepRate = 60)
      : PartStore(std::string(P::type), detail::RulesOf<P>::type(std::move(settings)), actors, stepRate),
        Stepped<P>(ownSite()) {}

  using PartStore::restore;
  using PartStore::snapshot;
};

}  // namespace troupe

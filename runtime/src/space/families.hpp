#pragma once

#include "space/attachments.hpp"

namespace troupe::detail {

/// Which actors with blocking shapes are attached to which, at any depth. It is only a cache.
///
/// The shapes of a family pass through each other. If its head is a dynamic body, they are all parts of that body.
class Families {
 public:
  struct Member {
    ActorId head;  ///< Its farthest ancestor.
    ActorId actor;
    bool isPart;

    auto operator<=>(const Member&) const = default;
  };

  Families(Actors& actors, Attachments& attachments) : actors_(&actors), attachments_(&attachments) {}

  /// The head of a family has become kinematic or dynamic.
  void invalidate() { seen_.reset(); }
  /// To other caches, those whose place in a family has changed are then other actors, and so are their heads.
  void catchUp();

  /// By their heads, and then in spawn order.
  std::span<const Member> all() const { return byHead_; }
  std::span<const Member> membersOf(ActorId head) const;
  /// Its farthest ancestor, or else the actor itself.
  ActorId headOf(Location actor) const;
  /// The dynamic body that its shapes are part of, which may be the actor itself. Null if there is none.
  Location wholeOf(Location actor) const;

 private:
  const Member* find(Location actor) const;

  Actors* actors_;
  Attachments* attachments_;
  std::optional<std::uint64_t> seen_;  ///< The revision of the attachments.
  std::vector<Member> byHead_;
  std::vector<Member> byActor_;
  std::vector<Member> changed_;
};

}  // namespace troupe::detail

#pragma once

#include <string>
#include <vector>

#include "view/frame_inboxes.hpp"
#include "view/looks.hpp"

namespace troupe::detail {

/// Carries what players see across a rollback: cosmetic fields, the client's parts, changed looks, and where each actor
/// was. It all goes by id, so it does not pass to another actor that has the same id in the corrected run.
class Presentation {
 public:
  Presentation(State& state, Actors& actors, Table& parts, Looks& looks, FrameInboxes& inboxes)
      : state_(&state), actors_(&actors), parts_(&parts), looks_(&looks), inboxes_(&inboxes) {}

  /// Before the state is replaced.
  void setAside();

  /// After the steps have been taken again. Up to `firstUndone`, ids mean the same in both runs.
  void putBack(ActorId firstUndone);

 private:
  struct Shown {
    ActorId id;
    Vec3 position;
    Quat rotation;
    std::uint64_t identity;
  };

  struct Class {
    std::vector<ColumnIndex> cosmetic;
    std::vector<Shown> actors;
    std::vector<std::byte> bytes;  ///< The cosmetic fields, actor after actor.
  };

  static void setAside(const Table& table, Class& kept);
  static void putBack(Table& table, Row row, const Class& kept, std::size_t earlierRow);
  void putBack(ActorTable& table, const Class& kept, ActorId firstUndone);

  State* state_;
  Actors* actors_;
  Table* parts_;
  Looks* looks_;
  FrameInboxes* inboxes_;

  std::vector<Class> classes_;  ///< Empty until the first rollback.
  Class ofParts_;
  Looks::Overrides overrides_;
  std::optional<Lexicon> lexicon_;  ///< For the names in cosmetic fields, which the world may forget meanwhile.
  std::vector<ActorId> lost_;
};

}  // namespace troupe::detail

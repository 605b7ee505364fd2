#pragma once

#include <troupe/io/frame_codec.hpp>
#include <unordered_map>

#include "actors/actors.hpp"

namespace troupe::detail {

/// Writes what a frame does not say of its actors. A note is an actor's id and a section of JSON.
class Notes {
 public:
  enum class Subject {
    forms,   ///< A list of its shapes, for outlines and stand-ins.
    fields,  ///< A mapping of those that changed.
  };

  Notes(const World& world, Subject subject);

  /// The frame must be the world's latest, and each must be shown here, in turn.
  std::string of(const Frame& frame, FrameContent content);
  /// All there is to say of one actor, which may be gone.
  std::string of(ActorId id) const;

 private:
  void write(Location actor, std::span<const ColumnIndex> changed, std::string& notes) const;

  Actors* actors_;
  Subject subject_;
  std::unordered_map<const ActorTable*, std::vector<ColumnIndex>> watched_;
  std::unordered_map<std::uint64_t, std::vector<std::byte>> seen_;  ///< The watched columns, by actor.
};

}  // namespace troupe::detail

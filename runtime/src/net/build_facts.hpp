#pragma once

#include <map>
#include <string>
#include <troupe/world/game.hpp>

#include "core/bytes.hpp"

namespace troupe::detail {

/// All that must be the same on a client as on the server, and can be compared before a step is taken.
class BuildFacts {
 public:
  explicit BuildFacts(const Game& game);
  explicit BuildFacts(ByteReader& in);

  void appendTo(std::string& bytes) const;

  /// How a client's differs from this one, in a sentence; empty if it does not.
  std::string differenceOf(const BuildFacts& client) const;

 private:
  /// By what they are called, as in "the class Door".
  using Facts = std::map<std::string, std::string>;

  Facts versions_;
  Facts digests_;
};

}  // namespace troupe::detail

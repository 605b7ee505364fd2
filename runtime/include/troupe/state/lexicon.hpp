#pragma once

#include <span>
#include <string>
#include <troupe/core/name.hpp>
#include <unordered_map>
#include <vector>

namespace troupe::detail {

/// The number that stands for a set of tags. It depends on the members alone, and is 0 for the empty set.
enum class TagSetId : std::uint64_t {};

/// What the numbers in a world's state stand for. It only ever learns, so a restore has nothing to undo.
class Lexicon {
 public:
  /// Keeps the text, and returns the name with the kept copy. Throws if it is not a valid name.
  Name intern(Name name);
  /// The text of a name that was interned. Pure, so that a hook that only compares a name never looks it up.
  [[gnu::pure]] std::string_view text(NameId id) const noexcept;
  Name name(NameId id) const { return {id, text(id)}; }

  /// The members of a set, in ascending order of their numbers.
  std::span<const NameId> tags(TagSetId set) const;
  bool contains(TagSetId set, NameId tag) const;
  TagSetId with(TagSetId set, Name tag);
  TagSetId without(TagSetId set, NameId tag);

  /// Learns all that another lexicon knows.
  void learn(const Lexicon& other);

 private:
  TagSetId internScratch();

  std::unordered_map<NameId, std::string> texts_;
  std::unordered_map<TagSetId, std::vector<NameId>> tagSets_;
  std::vector<NameId> scratch_;
};

}  // namespace troupe::detail

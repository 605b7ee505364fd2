#pragma once

#include <memory>
#include <span>
#include <string>
#include <troupe/core/name.hpp>
#include <troupe/platform/compiler.hpp>
#include <unordered_map>
#include <vector>

namespace troupe::detail {

/// The number that stands for a set of tags. It depends on the members alone, and is 0 for the empty set.
enum class TagSetId : std::uint64_t {};

/// What the numbers in a world's state stand for. A lexicon only ever learns, so a restore has nothing to undo. To
/// forget, its owner replaces it by one that has learnt only what is still in use.
class Lexicon {
 public:
  /// Keeps the text, and returns the name with the kept copy. Throws if it is not a valid name.
  Name intern(Name name);
  /// The text of a name that was interned. Pure, so that a hook that only compares a name never looks it up.
  TROUPE_PURE std::string_view text(NameId id) const noexcept;
  Name name(NameId id) const { return {id, text(id)}; }

  /// The members of a set, in ascending order of their numbers.
  std::span<const NameId> tags(TagSetId set) const;
  bool contains(TagSetId set, NameId tag) const;
  TagSetId with(TagSetId set, Name tag);
  TagSetId without(TagSetId set, NameId tag);
  /// Of names that it knows, in any order.
  TagSetId setOf(std::span<const NameId> members);

  /// Learns a name or a set of tags from another lexicon, if that knows it. The text stays where it is.
  void learn(NameId id, const Lexicon& other);
  void learn(TagSetId set, const Lexicon& other);
  /// A lexicon that knows the same. A plain copy, unlike this one, also learns whatever its original does.
  Lexicon fork() const;
  bool isCopyOf(const Lexicon& other) const { return entries_ == other.entries_; }
  bool knows(NameId id) const { return id == NameId{} || entries_->texts.contains(id); }
  bool knows(TagSetId set) const { return set == TagSetId{} || entries_->tagSets.contains(set); }

  /// How many names and sets it knows.
  std::size_t size() const { return entries_->texts.size() + entries_->tagSets.size(); }

 private:
  struct Entries {
    std::unordered_map<NameId, std::shared_ptr<const std::string>> texts;
    std::unordered_map<TagSetId, std::vector<NameId>> tagSets;
    std::vector<NameId> scratch;
  };

  TagSetId internScratch();

  std::shared_ptr<Entries> entries_ = std::make_shared<Entries>();
};

}  // namespace troupe::detail

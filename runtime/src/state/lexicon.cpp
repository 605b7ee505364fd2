#include <algorithm>
#include <troupe/state/lexicon.hpp>
#include <troupe/state/packing.hpp>

#include "core/diagnostics.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"

namespace troupe::detail {

void requireUtf8(std::string_view text) {
  if (validUtf8Length(text) != text.size()) throw Error(fmt::format("the text {} is not UTF-8", inQuotes(text)));
}

Name Lexicon::intern(Name name) {
  if (name.empty()) return {};
  auto known = texts_.find(name.id());
  if (known == texts_.end()) {
    if (!isValidName(name.text())) {
      throw Error(fmt::format("the name {} is not UTF-8 without control characters", inQuotes(name.text())));
    }
    known = texts_.emplace(name.id(), name.text()).first;
  } else if (known->second != name.text()) {
    throw Error(fmt::format("the names {} and {} have the same number; change one of them", inQuotes(name.text()),
                            inQuotes(known->second)));
  }
  return {name.id(), known->second};
}

std::string_view Lexicon::text(NameId id) const noexcept {
  const auto known = id == NameId{} ? texts_.end() : texts_.find(id);
  return known == texts_.end() ? std::string_view() : known->second;
}

std::span<const NameId> Lexicon::tags(TagSetId set) const {
  if (set == TagSetId{}) return {};
  return tagSets_.at(set);
}

bool Lexicon::contains(TagSetId set, NameId tag) const { return std::ranges::binary_search(tags(set), tag); }

TagSetId Lexicon::with(TagSetId set, Name tag) {
  if (tag.empty()) throw Error("a tag cannot be empty");
  if (contains(set, intern(tag).id())) return set;
  const auto members = tags(set);
  scratch_.assign(members.begin(), members.end());
  scratch_.insert(std::ranges::upper_bound(scratch_, tag.id()), tag.id());
  return internScratch();
}

TagSetId Lexicon::without(TagSetId set, NameId tag) {
  const auto members = tags(set);
  scratch_.assign(members.begin(), members.end());
  std::erase(scratch_, tag);
  return internScratch();
}

TagSetId Lexicon::internScratch() {
  if (scratch_.empty()) return {};
  const TagSetId set{hashOf(scratch_)};
  tagSets_.try_emplace(set, scratch_);
  return set;
}

void Lexicon::learn(const Lexicon& other) {
  for (const auto& [id, text] : other.texts_) texts_.try_emplace(id, text);
  for (const auto& [id, members] : other.tagSets_) tagSets_.try_emplace(id, members);
}

}  // namespace troupe::detail

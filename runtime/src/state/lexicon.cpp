#include <algorithm>
#include <troupe/core/error.hpp>
#include <troupe/state/lexicon.hpp>
#include <troupe/state/packing.hpp>

#include "core/hash.hpp"
#include "core/text.hpp"

namespace troupe::detail {

void requireUtf8(std::string_view text) {
  if (validUtf8Length(text) != text.size()) throw Error(fmt::format("the text {} is not UTF-8", inQuotes(text)));
}

Name Lexicon::intern(Name name) {
  if (name.empty()) return {};
  auto known = entries_->texts.find(name.id());
  if (known == entries_->texts.end()) {
    if (!isValidName(name.text())) {
      throw Error(fmt::format("the name {} is not UTF-8 without control characters", inQuotes(name.text())));
    }
    known = entries_->texts.emplace(name.id(), std::make_shared<std::string>(name.text())).first;
  } else if (*known->second != name.text()) {
    throw Error(fmt::format("the names {} and {} have the same number; change one of them", inQuotes(name.text()),
                            inQuotes(*known->second)));
  }
  return {name.id(), *known->second};
}

std::string_view Lexicon::text(NameId id) const noexcept {
  const auto known = id == NameId{} ? entries_->texts.end() : entries_->texts.find(id);
  return known == entries_->texts.end() ? std::string_view() : *known->second;
}

std::span<const NameId> Lexicon::tags(TagSetId set) const {
  if (set == TagSetId{}) return {};
  return entries_->tagSets.at(set);
}

bool Lexicon::contains(TagSetId set, NameId tag) const { return std::ranges::binary_search(tags(set), tag); }

TagSetId Lexicon::with(TagSetId set, Name tag) {
  if (tag.empty()) throw Error("a tag cannot be empty");
  if (contains(set, intern(tag).id())) return set;
  const auto members = tags(set);
  entries_->scratch.assign(members.begin(), members.end());
  entries_->scratch.insert(std::ranges::upper_bound(entries_->scratch, tag.id()), tag.id());
  return internScratch();
}

TagSetId Lexicon::without(TagSetId set, NameId tag) {
  const auto members = tags(set);
  entries_->scratch.assign(members.begin(), members.end());
  std::erase(entries_->scratch, tag);
  return internScratch();
}

TagSetId Lexicon::setOf(std::span<const NameId> members) {
  std::vector<NameId>& sorted = entries_->scratch;
  sorted.assign(members.begin(), members.end());
  std::ranges::sort(sorted);
  sorted.erase(std::ranges::unique(sorted).begin(), sorted.end());
  return internScratch();
}

TagSetId Lexicon::internScratch() {
  if (entries_->scratch.empty()) return {};
  const TagSetId set{hashOf(entries_->scratch)};
  entries_->tagSets.try_emplace(set, entries_->scratch);
  return set;
}

void Lexicon::learn(NameId id, const Lexicon& other) {
  if (const auto known = other.entries_->texts.find(id); known != other.entries_->texts.end())
    entries_->texts.try_emplace(id, known->second);
}

void Lexicon::learn(TagSetId set, const Lexicon& other) {
  if (set == TagSetId{} || entries_->tagSets.contains(set)) return;
  const auto members = other.tags(set);
  entries_->tagSets.try_emplace(set, members.begin(), members.end());
  for (const NameId tag : members) learn(tag, other);
}

Lexicon Lexicon::fork() const {
  Lexicon forked;
  *forked.entries_ = *entries_;
  return forked;
}

}  // namespace troupe::detail

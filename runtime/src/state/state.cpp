#include "state/state.hpp"

#include <algorithm>
#include <troupe/core/error.hpp>

#include "core/hash.hpp"

namespace troupe::detail {

void State::add(Table& table) {
  tables_.push_back(&table);
  for (std::uint32_t index = 0; index < table.fields().size(); ++index) {
    const Field& field = table.fields()[index];
    std::string name = field.name.empty() ? table.name() : table.name() + "." + field.name;
    const NameId key = nameId(name);
    layout_ = hashOf(std::array<std::uint64_t, 3>{layout_, static_cast<std::uint64_t>(key), field.type.size});
    if (field.section == Section::cosmetic) continue;
    parts_.insert(std::ranges::upper_bound(parts_, key, {}, &Part::key),
                  {std::move(name), key, &table, ColumnIndex{index}});
  }
  words_.reserve(2 * parts_.size());
}

std::uint64_t State::hash() {
  words_.clear();
  for (Part& part : parts_) {
    part.digest = 0;
    if (part.table->size() == 0) continue;
    part.digest = part.table->digest(part.column);
    words_.push_back(static_cast<std::uint64_t>(part.key));
    words_.push_back(part.digest);
  }
  return hashOf(words_);
}

std::uint64_t State::hashFromScratch() const {
  std::vector<std::uint64_t> words;
  for (const Part& part : parts_) {
    if (part.table->size() == 0) continue;
    words.push_back(static_cast<std::uint64_t>(part.key));
    words.push_back(part.table->digestFromScratch(part.column));
  }
  return hashOf(words);
}

void State::copyTo(Copy& copy) const {
  if (copy.layout != layout_) copy = {std::vector<ColumnStore>(tables_.size()), nullptr, layout_};
  copy.lexicon = lexicon_;
  for (std::size_t i = 0; i < tables_.size(); ++i) copy.tables[i].copyFrom(*tables_[i]);
}

void State::copyFrom(const Copy& copy) {
  if (copy.layout != layout_) throw Error("the snapshot is empty, or of another game");
  if (copy.lexicon != lexicon_) lexicon_->learn(*copy.lexicon);
  for (std::size_t i = 0; i < tables_.size(); ++i) tables_[i]->copyFrom(copy.tables[i]);
}

}  // namespace troupe::detail

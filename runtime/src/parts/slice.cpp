#include "parts/slice.hpp"

namespace troupe::detail {

void requireWritable(const PartSite& site) {
  if (!site.host->writable) misuse(site, "only hooks and systems can change it; submit a command");
}

void resetPart(const PartSite& site) {
  requireWritable(site);
  site.table->reset(site.column, {site.row, site.row + 1});
}

Slice Slice::operator[](std::size_t member) const {
  Slice slice = *this;
  for (const Field& earlier : std::span(type_->members).first(member)) slice.offset_ += earlier.type.size;
  slice.type_ = &type_->members[member].type;
  return slice;
}

std::byte* Slice::edit() const {
  requireWritable(*site_);
  site_->table->mark(site_->column, site_->row);
  return site_->table->column(site_->column).at(site_->row) + offset_;
}

}  // namespace troupe::detail

#pragma once

#include <functional>
#include <map>
#include <troupe/core/value.hpp>

namespace troupe::detail {

/// The lists of a save that grow with its world: the actors, and each table of records. Their items can come one at a
/// time from somewhere else, and the content then has an empty list in their place.
class LongLists {
 public:
  using Visit = std::function<void(const Value& item)>;
  /// How much of each actor is needed.
  enum class Extent { whole, identity };
  using Items = std::function<void(const Visit& visit, Extent extent)>;

  /// The list must stay where it is.
  void add(const Value& list, Items items) { items_[&list] = std::move(items); }
  bool has(const Value& list) const { return items_.contains(&list); }

  /// Takes any list. An item lasts only while it is visited.
  void forEach(const Value& list, const Visit& visit, Extent extent = Extent::whole) const {
    if (has(list)) return items_.at(&list)(visit, extent);
    for (const Value& item : *list.asList()) visit(item);
  }

 private:
  std::map<const Value*, Items> items_;
};

}  // namespace troupe::detail

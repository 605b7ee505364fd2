#include <troupe/world/class_info.hpp>

namespace troupe {

ClassInfo::ClassInfo(detail::ClassDefinition definition) : definition_(std::move(definition)), name_(definition_.name) {
  if (parent() == nullptr) return;
  if (definition_.hooks.tickLocal == nullptr) definition_.localWrites = parent()->definition_.localWrites;
  detail::forEachHook([&](std::string_view /*name*/, auto hook) {
    if (definition_.hooks.*hook == nullptr) definition_.hooks.*hook = parent()->definition_.hooks.*hook;
  });
}

}  // namespace troupe

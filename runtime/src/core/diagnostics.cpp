#include "core/diagnostics.hpp"

#include <algorithm>
#include <tuple>

#include "core/text.hpp"

namespace troupe::detail {

void Diagnostics::add(Origin where, std::string message) {
  Problem problem{.file = source_ != nullptr ? source_->path : "", .message = std::move(message)};
  if (source_ != nullptr && where.offset <= source_->text.size()) {
    const std::string_view before = std::string_view(source_->text).substr(0, where.offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    problem.line = static_cast<int>(std::ranges::count(before, '\n')) + 1;
    problem.column = static_cast<int>(std::ranges::count_if(line, startsCharacter)) + 1;
  }
  // A YAML alias repeats its anchor's faults.
  const auto same = [&](const Problem& other) { return other.text() == problem.text(); };
  if (std::ranges::none_of(problems_, same)) problems_.push_back(std::move(problem));
}

void Diagnostics::adopt(const InputError& error) {
  for (const Problem& problem : error.problems()) {
    if (!full()) problems_.push_back(problem);
  }
}

std::string Diagnostics::quote(const Value& value) const {
  const Origin origin = value.origin;
  if (source_ != nullptr && origin.length > 0 && origin.offset < source_->text.size()) {
    const std::string_view written = std::string_view(source_->text).substr(origin.offset, origin.length);
    if (written.find('\n') == std::string_view::npos) return shortened(written);
  }
  return shortened(toJson(value));
}

void Diagnostics::throwIfAny() {
  if (ok()) return;
  std::ranges::stable_sort(problems_, {}, [](const Problem& p) { return std::tie(p.file, p.line, p.column); });
  throw InputError(std::move(problems_));
}

}  // namespace troupe::detail

#include "core/diagnostics.hpp"

#include <algorithm>
#include <tuple>

#include "core/text.hpp"

namespace troupe::detail {
namespace {

/// Lists and mappings are put on one line, and only as far as a message will show them.
void appendAsWritten(std::string& out, const Value& value, const Source* source) {
  constexpr std::size_t enough = 200;
  if (const auto* items = value.asList()) {
    out += '[';
    for (std::size_t i = 0; i < items->size() && out.size() < enough; ++i) {
      appendAsWritten(out += i == 0 ? "" : ", ", (*items)[i], source);
    }
    out += ']';
  } else if (const auto* members = value.asMap()) {
    out += '{';
    for (std::size_t i = 0; i < members->size() && out.size() < enough; ++i) {
      out += fmt::format("{}{}: ", i == 0 ? "" : ", ", inQuotes((*members)[i].key));
      appendAsWritten(out, (*members)[i].value, source);
    }
    out += '}';
  } else {
    const bool isInSource = source != nullptr && !value.isNull() && value.origin.offset < source->text.size();
    const auto written =
        isInSource ? std::string_view(source->text).substr(value.origin.offset, value.origin.length) : "";
    out += written.empty() || written.find('\n') != std::string_view::npos ? toJson(value) : std::string(written);
  }
}

}  // namespace

void Diagnostics::add(Origin where, std::string message) {
  // A YAML alias repeats its anchor's faults, and a field that is gone is gone from every actor: perhaps a million
  // times.
  if (!seen_.emplace(forgives_ ? Origin::nowhere : where.offset, message).second) return;
  constexpr std::size_t maxPlaced = 1000;  // Finding a place takes a pass over the file.
  (forgives_ ? losses_ : problems_)
      .push_back(placed(losses_.size() < maxPlaced ? where : Origin{}, std::move(message)));
}

Problem Diagnostics::placed(Origin where, std::string message) const {
  if (const std::size_t part = Origin::nowhere - 1 - where.offset; part < parts_.size())
    return {.file = parts_[part].first, .message = fmt::format("{}: {}", parts_[part].second, message)};
  Problem problem{.file = source_ != nullptr ? source_->path : "", .message = std::move(message)};
  if (source_ != nullptr && where.offset <= source_->text.size()) {
    const std::string_view before = std::string_view(source_->text).substr(0, where.offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    problem.line = static_cast<int>(std::ranges::count(before, '\n')) + 1;
    problem.column = static_cast<int>(characterCount(line)) + 1;
  }
  return problem;
}

Origin Diagnostics::originIn(std::string file, std::string part) {
  parts_.emplace_back(std::move(file), std::move(part));
  return {Origin::nowhere - static_cast<std::uint32_t>(parts_.size())};
}

void Diagnostics::include(const InputError& refusal, Origin namedAt) {
  for (const Problem& problem : refusal.problems()) {
    if (problem.line == 0) error(namedAt, "{}: {}", problem.file, problem.message);
    if (problem.line != 0 && !full()) problems_.push_back(problem);
  }
}

std::string Diagnostics::quote(const Value& value) const {
  std::string text;
  appendAsWritten(text, value, source_);
  return shortened(text);
}

void Diagnostics::throwIfAny() {
  if (ok()) return;
  std::ranges::stable_sort(problems_, {}, [](const Problem& p) { return std::tie(p.file, p.line, p.column); });
  throw InputError(std::move(problems_));
}

}  // namespace troupe::detail

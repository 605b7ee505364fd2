#include "io/document/json_scan.hpp"

#include <algorithm>

#include "actors/limits.hpp"
#include "io/document/faults.hpp"
#include "io/document/scalars.hpp"

namespace troupe::detail {
namespace {

/// Of the text or the comment that `rest` starts with. One that is not closed is left to the parser.
std::size_t lengthToSkip(std::string_view rest) {
  if (rest.starts_with('"')) return std::min(quotedLength(rest), rest.size());
  if (rest.starts_with("/*")) return std::min(rest.find("*/", 2), rest.size() - 2) + 2;
  return std::min(rest.find_first_of("\r\n"), rest.size());
}

/// Only a save has the key `step`.
std::uint32_t actorLimitBy(std::string_view text, std::size_t depth) {
  return depth == 1 && text == R"("step")" ? maxSavedActors : maxActors;
}

void screenJson(const Source& source) {
  const std::string_view text = source.text;
  struct Open {
    bool isActors;
    std::uint32_t commas = 0;
  };
  Diagnostics diagnostics(&source);
  std::vector<Open> open;
  std::string_view lastText;
  std::uint32_t limit = maxActors;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"' || c == '/') {
      const std::string_view skipped = text.substr(at, lengthToSkip(text.substr(at)));
      if (c == '"') lastText = skipped;
      limit = std::max(limit, actorLimitBy(skipped, open.size()));
      at += skipped.size() - 1;
    } else if (c == '[' || c == '{') {
      if (open.size() == maxNesting) refuseNesting(diagnostics, at);
      open.push_back({.isActors = c == '[' && lastText == R"("actors")"});
    } else if (c == ']' || c == '}' || c == ',') {
      if (open.empty()) return;
      if (c == ',' && ++open.back().commas == limit && open.back().isActors) refuseLength(diagnostics, at, limit);
      if (c != ',') open.pop_back();
    }
  }
}

}  // namespace

void JsonLookout::lookAhead(std::size_t offset) {
  const std::size_t strideBytes = offset - strideStart_;
  const std::size_t likelyItems = items_ + (source_->text.size() - offset) * stride / strideBytes;
  strideStart_ = offset;
  hasScanned_ = likelyItems > maxActors - maxActors / 10;  // Later items may be a little shorter.
  if (hasScanned_) screenJson(*source_);
}

}  // namespace troupe::detail

#include "io/document/json_limits.hpp"

#include <utility>

#include "actors/limits.hpp"
#include "io/document/faults.hpp"
#include "io/document/json_reader.hpp"

namespace troupe::detail {
namespace {

/// Counts actors and depth, and keeps no values.
class JsonCounter final : public JsonReader<JsonCounter> {
 public:
  explicit JsonCounter(const Source& source) : JsonReader(source.text), diagnostics_(&source) {}

  /// Faults of syntax are left to the pass that builds the values.
  void check() { read(); }

  bool Key(const char* text, std::size_t length, bool /*copy*/) {
    const std::string_view key(text, length);
    if (open_.size() == 1 && key == "step") limit_ = maxSavedActors;  // Only a save has this key.
    atActors_ = key == "actors";
    return true;
  }
  bool StartArray() { return open(atActors_); }
  bool StartObject() { return open(false); }
  bool EndArray(std::size_t /*count*/) { return close(); }
  bool EndObject(std::size_t /*count*/) { return close(); }

  /// The start of any value.
  bool Default() {
    atActors_ = false;
    if (!open_.empty() && open_.back().isActors && ++open_.back().items > limit_) {
      refuseLength(diagnostics_, tokenEnd() - 1, limit_);
    }
    return true;
  }

 private:
  struct Container {
    bool isActors;
    std::uint32_t items = 0;
  };

  bool open(bool isActors) {
    Default();
    if (open_.size() == maxNesting) refuseNesting(diagnostics_, tokenEnd() - 1);
    open_.push_back({isActors});
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  Diagnostics diagnostics_;
  std::vector<Container> open_;
  std::uint32_t limit_ = maxActors;
  bool atActors_ = false;
};

}  // namespace

void JsonLookout::lookAhead(std::size_t offset) {
  const std::size_t strideBytes = offset - std::exchange(strideStart_, offset);
  const std::uint64_t likelyItems = items_ + std::uint64_t{source_->text.size() - offset} * stride / strideBytes;
  hasLooked_ = likelyItems > maxActors - maxActors / 10;  // Later items may be a little shorter.
  if (hasLooked_) JsonCounter(*source_).check();
}

}  // namespace troupe::detail

#include "io/document/json.hpp"

#include <cmath>
#include <deque>
#include <iterator>

#include "core/text.hpp"
#include "io/document/faults.hpp"
#include "io/document/json_errors.hpp"
#include "io/document/json_limits.hpp"
#include "io/document/json_reader.hpp"
#include "io/document/scalars.hpp"

namespace troupe::detail {
namespace {

/// Builds values from RapidJSON's events.
class Builder final : public JsonReader<Builder> {
 public:
  Builder(const Source& source, const ItemTaker& taker)
      : JsonReader(source.text), taker_(&taker), text_(source.text), lookout_(source), diagnostics_(&source) {}

  Value build() {
    if (const rapidjson::ParseResult result = read(); result.IsError()) fail(result.Code(), result.Offset());
    diagnostics_.throwIfAny();
    return std::move(items_.back());
  }

  bool Null() { return add(nullptr, pass(4)); }
  bool Bool(bool value) { return add(value, pass(value ? 4 : 5)); }
  bool String(const char* text, std::size_t length, bool /*copy*/) {
    const std::string_view content(text, length);
    return add(content, passText(content));
  }
  bool RawNumber(const char* text, std::size_t length, bool /*copy*/) {
    Value number = parseDecimal({text, length});
    const Value::Real* real = number.asReal();
    if (real != nullptr && std::isinf(real->wide)) fail(rapidjson::kParseErrorNumberTooBig, tokenEnd() - length);
    return add(std::move(number), pass(length));
  }

  bool StartArray() { return open(); }
  bool EndArray(std::size_t /*count*/) {
    const std::span<Value> items = children();
    return close(Value::List(std::make_move_iterator(items.begin()), std::make_move_iterator(items.end())));
  }

  bool StartObject() { return open(); }
  bool Key(const char* text, std::size_t length, bool /*copy*/) {
    const Origin origin = passText({text, length});
    const bool escaped = origin.length != length + 2;
    keys_.push_back(
        {origin, escaped ? escapedKeys_.emplace_back(text, length) : text_.substr(origin.offset + 1, length)});
    return true;
  }
  bool EndObject(std::size_t /*count*/) {
    const std::span<Value> values = children();
    const std::size_t first = keys_.size() - values.size();
    Value::Map members;
    members.reserve(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) members.emplace_back(PendingMember{keys_[first + i], values[i]});
    keys_.resize(first);
    checkKeys(members, diagnostics_);
    close(std::move(members));
    const bool isOffered = open_.size() == 2 && text_[open_[0].offset] == '{' && text_[open_[1].offset] == '[' &&
                           keys_.back().text == taker_->key;
    if (isOffered && taker_->take && children().size() == 1 && taker_->take(items_.back())) items_.pop_back();
    return true;
  }

 private:
  struct Container {
    std::size_t firstChild;
    std::size_t offset;
  };

  struct PendingKey {
    Origin origin;
    std::string_view text;
  };

  /// Lets a vector construct a member in its place, which saves a move of each key and value.
  struct PendingMember {
    const PendingKey& key;
    Value& value;

    operator Value::Member() const { return {std::string(key.text), std::move(value), key.origin}; }
  };

  [[noreturn]] void fail(rapidjson::ParseErrorCode code, std::size_t offset) {
    const auto bracket = open_.empty() ? std::nullopt : std::optional(open_.back().offset);
    refuseJson(diagnostics_, text_, {.code = code, .offset = offset, .lastTokenEnd = passed_, .openBracket = bracket});
  }

  /// Each passes the event's token, and returns where it was.
  Origin pass(std::size_t length) {
    passed_ = tokenEnd();
    return originAt(passed_ - length, length);
  }
  Origin passText(std::string_view content) {
    const std::size_t unescapedStart = tokenEnd() - content.size() - 2;
    const std::size_t start = openingQuote(text_, unescapedStart);
    // RapidJSON lets the second half of a surrogate pair stand alone.
    if (start != unescapedStart && validUtf8Length(content) < content.size()) {
      fail(rapidjson::kParseErrorStringUnicodeSurrogateInvalid, start + 1);
    }
    return pass(tokenEnd() - start);
  }

  std::span<Value> children() { return std::span(items_).subspan(open_.back().firstChild); }

  template <class Content>
  bool add(Content&& content, Origin origin) {
    if (open_.size() == 2) lookout_.count(passed_);
    items_.emplace_back(std::forward<Content>(content)).origin = origin;
    return true;
  }

  bool open() {
    const std::size_t offset = pass(1).offset;
    if (open_.size() == maxNesting) refuseNesting(diagnostics_, offset);
    open_.push_back({items_.size(), offset});
    return true;
  }

  template <class Content>
  bool close(Content content) {
    const std::size_t start = open_.back().offset;
    items_.resize(open_.back().firstChild);
    open_.pop_back();
    return add(std::move(content), originAt(start, pass(1).offset + 1 - start));
  }

  const ItemTaker* taker_;
  std::string_view text_;
  std::size_t passed_ = 0;  ///< The end of the last token that had an event.
  JsonLookout lookout_;
  Diagnostics diagnostics_;
  std::vector<Container> open_;
  std::vector<Value> items_;  ///< The children of all open containers; in the end, the root.
  std::vector<PendingKey> keys_;
  std::deque<std::string> escapedKeys_;  ///< Other keys are read from the source.
};

}  // namespace

Value parseJson(const Source& source, const ItemTaker& taker) { return Builder(source, taker).build(); }

}  // namespace troupe::detail

#include "io/document/json.hpp"

#include <cmath>
#include <cstring>
#include <deque>
#include <iterator>
#include <nlohmann/json.hpp>

#include "io/document/json_cursor.hpp"
#include "io/document/json_faults.hpp"
#include "io/document/json_scan.hpp"

namespace troupe::detail {

/// Only makes the parser below a type that no other code has.
template <class T, class Enable = void>
struct UnusedSerializer {};

using JsonParser = nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t, std::uint64_t, double,
                                        std::allocator, UnusedSerializer>;

}  // namespace troupe::detail

// The parser converts each real with strtod, which takes a sixth of the time of loading a level, and whose result is of
// no use here. It has no setting for that, so in the versions whose lexer is known, the conversion is replaced.
#if NLOHMANN_JSON_VERSION_MAJOR == 3 && NLOHMANN_JSON_VERSION_MINOR >= 11 && NLOHMANN_JSON_VERSION_MINOR <= 12
template <>
[[gnu::nonnull]] void
nlohmann::detail::lexer<troupe::detail::JsonParser, nlohmann::detail::iterator_input_adapter<const char*>>::strtof(
    double& f, const char* str, char** endptr) noexcept {
  f = 0;
  *endptr = const_cast<char*>(str) + std::strlen(str);
}
#endif

namespace troupe::detail {
namespace {

/// Builds values from nlohmann/json's SAX events.
class Builder final : public JsonParser::json_sax_t {
 public:
  Builder(const Source& source, const ItemTaker& taker)
      : taker_(&taker), text_(source.text), cursor_(source.text), lookout_(source), diagnostics_(&source) {}

  Value finish() {
    diagnostics_.throwIfAny();
    return std::move(items_.back());
  }

  bool null() override { return add(nullptr, cursor_.pass(4)); }
  bool boolean(bool value) override { return add(value, cursor_.pass(value ? 4 : 5)); }
  bool string(std::string& text) override { return add(std::string_view(text), cursor_.passText(text.size())); }
  bool binary(binary_t&) override { return false; }

  bool number_unsigned(std::uint64_t value) override {
    const Origin origin = cursor_.passInteger();
    return value <= INT64_MAX ? add(static_cast<std::int64_t>(value), origin) : addReal(origin);
  }
  /// Only for numbers with a minus sign.
  bool number_integer(std::int64_t value) override {
    const Origin origin = cursor_.passInteger();
    return value != 0 ? add(value, origin) : addReal(origin);
  }
  /// The parser's own text has the locale's decimal point, and its double would be rounded twice.
  bool number_float(double, const std::string& text) override { return addReal(cursor_.pass(text.size())); }

  bool start_array(std::size_t) override { return open(); }
  bool end_array() override {
    const std::span<Value> items = children();
    return close(Value::List(std::make_move_iterator(items.begin()), std::make_move_iterator(items.end())));
  }

  bool start_object(std::size_t) override { return open(); }
  bool key(std::string& text) override {
    const Origin origin = cursor_.passText(text.size());
    const bool escaped = origin.length != text.size() + 2;
    keys_.push_back({origin, escaped ? escapedKeys_.emplace_back(text) : text_.substr(origin.offset + 1, text.size())});
    return true;
  }
  bool end_object() override {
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

  bool parse_error(std::size_t bytesRead, const std::string&, const JsonParser::exception& error) override {
    cursor_.skipBlanks();
    const bool separated = cursor_.atSeparator() && cursor_.offset() + 1 < bytesRead;
    const bool afterComma = separated && cursor_.peek() == ',';
    if (separated) cursor_.skipToToken();
    const std::size_t offset = cursor_.offset();
    if (offset < text_.size()) refuse(diagnostics_, offset, explainJsonFault(error.what(), text_, offset, afterComma));
    if (open_.empty()) refuseEmpty(diagnostics_);
    refuse(diagnostics_, open_.back().offset,
           text_[open_.back().offset] == '{' ? R"(the file ends before this "{" is closed with "}")"
                                             : R"(the file ends before this "[" is closed with "]")");
  }

 private:
  struct Container {
    std::size_t firstChild;
    std::size_t offset;
  };

  struct Key {
    Origin origin;
    std::string_view text;
  };

  /// Lets a vector construct a member in its place, which saves a move of each key and value.
  struct PendingMember {
    const Key& key;
    Value& value;

    operator Value::Member() const { return {std::string(key.text), std::move(value), key.origin}; }
  };

  std::span<Value> children() { return std::span(items_).subspan(open_.back().firstChild); }

  template <class Content>
  bool add(Content&& content, Origin origin) {
    if (open_.size() == 2) lookout_.count(cursor_.offset());
    items_.emplace_back(std::forward<Content>(content)).origin = origin;
    return true;
  }

  bool addReal(Origin origin) {
    const std::string_view written = text_.substr(origin.offset, origin.length);
    const Value::Real real = parseReal(written);
    if (std::isinf(real.wide)) refuse(diagnostics_, origin.offset, explainJsonOverflow(text_, origin.offset));
    return add(real, origin);
  }

  bool open() {
    const std::size_t offset = cursor_.pass(1).offset;
    if (open_.size() == maxNesting) refuseNesting(diagnostics_, offset);
    open_.push_back({items_.size(), offset});
    return true;
  }

  template <class Content>
  bool close(Content content) {
    const std::size_t start = open_.back().offset;
    items_.resize(open_.back().firstChild);
    open_.pop_back();
    return add(std::move(content), originAt(start, cursor_.pass(1).offset + 1 - start));
  }

  const ItemTaker* taker_;
  std::string_view text_;
  JsonCursor cursor_;
  JsonLookout lookout_;
  Diagnostics diagnostics_;
  std::vector<Container> open_;
  std::vector<Value> items_;  ///< The children of all open containers; in the end, the root.
  std::vector<Key> keys_;
  std::deque<std::string> escapedKeys_;  ///< Other keys are read from the source.
};

}  // namespace

Value parseJson(const Source& source, const ItemTaker& taker) {
  Builder builder(source, taker);
  JsonParser::sax_parse(source.text.data(), source.text.data() + source.text.size(), &builder,
                        JsonParser::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
  return builder.finish();
}

}  // namespace troupe::detail

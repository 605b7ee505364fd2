#include "io/document/json.hpp"

#include <iterator>
#include <nlohmann/json.hpp>

#include "io/document/json_cursor.hpp"
#include "io/document/json_faults.hpp"

namespace troupe::detail {
namespace {

/// Moves the top of a stack into a vector of exactly that size.
template <class T>
std::vector<T> popFrom(std::vector<T>& stack, std::size_t first) {
  const auto begin = stack.begin() + static_cast<std::ptrdiff_t>(first);
  std::vector<T> top(std::make_move_iterator(begin), std::make_move_iterator(stack.end()));
  stack.erase(begin, stack.end());
  return top;
}

/// Builds values from nlohmann/json's SAX events.
class Builder final : public nlohmann::json::json_sax_t {
 public:
  explicit Builder(const Source& source) : text_(source.text), cursor_(source.text), diagnostics_(&source) {}

  Value finish() {
    diagnostics_.throwIfAny();
    return std::move(items_.back());
  }

  bool null() override { return add(nullptr, cursor_.pass(4)); }
  bool boolean(bool value) override { return add(value, cursor_.pass(value ? 4 : 5)); }
  bool string(std::string& text) override { return add(std::string_view(text), cursor_.passText()); }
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

  bool start_array(std::size_t) override { return open(false, items_.size()); }
  bool end_array() override { return close(popFrom(items_, open_.back().first)); }

  bool start_object(std::size_t) override { return open(true, members_.size()); }
  bool key(std::string& text) override {
    members_.push_back({.key = text, .keyOrigin = cursor_.passText()});
    return true;
  }
  bool end_object() override {
    checkKeys(std::span(members_).subspan(open_.back().first), diagnostics_);
    return close(popFrom(members_, open_.back().first));
  }

  bool parse_error(std::size_t bytesRead, const std::string&, const nlohmann::json::exception& error) override {
    cursor_.skipBlanks();
    const bool separated = cursor_.atSeparator() && cursor_.offset() + 1 < bytesRead;
    const bool afterComma = separated && cursor_.peek() == ',';
    if (separated) cursor_.skipToToken();
    const std::size_t offset = cursor_.offset();
    if (offset < text_.size()) refuse(diagnostics_, offset, explainJsonFault(error.what(), text_, offset, afterComma));
    if (open_.empty()) refuseEmpty(diagnostics_);
    refuse(diagnostics_, open_.back().offset,
           open_.back().isMap ? R"(the file ends before this "{" is closed with "}")"
                              : R"(the file ends before this "[" is closed with "]")");
  }

 private:
  struct Container {
    bool isMap;
    std::size_t first;  ///< Its first item or member on their stack.
    std::size_t offset;
  };

  template <class Content>
  bool add(Content&& content, Origin origin) {
    if (!open_.empty() && open_.back().isMap) {
      (members_.back().value = Value(std::forward<Content>(content))).origin = origin;
    } else {
      items_.emplace_back(std::forward<Content>(content)).origin = origin;
    }
    return true;
  }

  bool addReal(Origin origin) { return add(parseReal(text_.substr(origin.offset, origin.length)), origin); }

  bool open(bool isMap, std::size_t first) {
    const std::size_t offset = cursor_.pass(1).offset;
    if (open_.size() == maxNesting) refuseNesting(diagnostics_, offset);
    open_.push_back({isMap, first, offset});
    return true;
  }

  template <class Content>
  bool close(Content content) {
    const std::size_t start = open_.back().offset;
    open_.pop_back();
    return add(std::move(content), originAt(start, cursor_.pass(1).offset + 1 - start));
  }

  std::string_view text_;
  JsonCursor cursor_;
  Diagnostics diagnostics_;
  std::vector<Container> open_;
  std::vector<Value> items_;  ///< Of all open lists; in the end, the root.
  std::vector<Value::Member> members_;
};

}  // namespace

Value parseJson(const Source& source) {
  Builder builder(source);
  nlohmann::json::sax_parse(source.text.data(), source.text.data() + source.text.size(), &builder,
                            nlohmann::json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
  return builder.finish();
}

}  // namespace troupe::detail

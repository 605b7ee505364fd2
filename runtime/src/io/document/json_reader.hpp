#pragma once

#include <string_view>

#include "io/document/rapidjson.hpp"

namespace troupe::detail {

/// The base of a handler of RapidJSON's events. Comments are allowed, and numbers come as text, since a float that is
/// made from RapidJSON's double would be rounded twice.
template <class Handler>
class JsonReader : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Handler> {
 protected:
  explicit JsonReader(std::string_view text) : stream_(text.data(), text.size()) {}

  rapidjson::ParseResult read() {
    constexpr unsigned flags = rapidjson::kParseCommentsFlag | rapidjson::kParseNumbersAsStringsFlag;
    return rapidjson::Reader().Parse<flags>(stream_, static_cast<Handler&>(*this));
  }

  /// During an event, the offset just after its token.
  std::size_t tokenEnd() const { return stream_.Tell(); }

 private:
  rapidjson::MemoryStream stream_;
};

/// The offset of the quote that opens the text in which `offset` lies. Any later one has a backslash before it.
inline std::size_t openingQuote(std::string_view json, std::size_t offset) {
  std::size_t quote = json.rfind('"', offset);
  while (quote > 0 && json[quote - 1] == '\\') quote = json.rfind('"', quote - 1);
  return quote;
}

}  // namespace troupe::detail

#include "io/document/json_errors.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "io/document/faults.hpp"
#include "io/document/json_reader.hpp"
#include "io/document/scalars.hpp"

namespace troupe::detail {
namespace {

constexpr std::string_view jsonWordEnds = " \t\r\n,:[]{}\"/";

std::string tokenAt(std::string_view rest) {
  const std::size_t quoted = rest.starts_with('"') ? quotedLength(rest) : std::string_view::npos;
  if (quoted != std::string_view::npos && isValidName(rest.substr(0, quoted))) return shortened(rest.substr(0, quoted));
  return inQuotes(rest.substr(0, std::max<std::size_t>(rest.find_first_of(jsonWordEnds), 1)));
}

/// What is wrong with a text in quotes, of which `rest` could not be read. Empty if the error is about something else.
std::string_view faultInQuotes(rapidjson::ParseErrorCode code, std::string_view rest) {
  switch (code) {
    case rapidjson::kParseErrorStringUnicodeEscapeInvalidHex:
      return R"(this text has a \u without four hex digits; write a backslash as \\)";
    case rapidjson::kParseErrorStringUnicodeSurrogateInvalid:
      return R"(this text has half of a \u surrogate pair; write both halves, or the character itself)";
    case rapidjson::kParseErrorStringMissQuotationMark:
    case rapidjson::kParseErrorStringEscapeInvalid:
    case rapidjson::kParseErrorStringInvalidEncoding:
      if (rest.starts_with('\\')) return R"(this text has an unknown escape; write a backslash as \\)";
      if (rest.empty() || rest.starts_with('\n') || rest.starts_with('\r')) {
        return R"(this text has no closing quote on its line; add one, or write a line break as \n)";
      }
      return R"(this text has a tab or another control character; write it as \t or as \u and four hex digits)";
    default: return {};
  }
}

/// What should have stood in place of `rest`.
std::string_view expectedInstead(rapidjson::ParseErrorCode code, std::string_view rest) {
  switch (code) {
    case rapidjson::kParseErrorDocumentRootNotSingular: return "the end of the file";
    case rapidjson::kParseErrorObjectMissName: return "a key in double quotes";
    case rapidjson::kParseErrorObjectMissColon: return R"(":" after the key)";
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket: return R"("," or "}")";
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket: return R"("," or "]")";
    default:
      if (rest.find_first_of("-0123456789") == 0) return "a number such as 12, -0.5 or 1e3";
      return "a value: a number, text in double quotes, true, false, null, a list or a mapping";
  }
}

/// RapidJSON stops within a word or a number that goes wrong, and otherwise before the token.
std::size_t startOfToken(std::string_view text, const JsonError& error) {
  return std::max(text.substr(0, error.offset).find_last_of(jsonWordEnds) + 1, error.lastTokenEnd);
}

/// The reading stopped just after a slash that starts no comment, or at the end of the file within a comment.
[[noreturn]] void refuseComment(Diagnostics& diagnostics, std::string_view text, const JsonError& error) {
  const std::size_t lastClosed = text.rfind("*/");
  const std::size_t opened =
      text.find("/*", std::max(error.lastTokenEnd, lastClosed < text.size() ? lastClosed + 2 : 0));
  if (opened < error.offset && error.offset == text.size()) {
    refuse(diagnostics, opened, "this comment is never closed; end it with */");
  }
  refuse(diagnostics, error.offset - 1, "a comment starts with // or /*; put other text in double quotes");
}

}  // namespace

void refuseJson(Diagnostics& diagnostics, std::string_view text, const JsonError& error) {
  if (error.code == rapidjson::kParseErrorUnspecificSyntaxError) refuseComment(diagnostics, text, error);
  if (const std::string_view fault = faultInQuotes(error.code, text.substr(error.offset)); !fault.empty()) {
    refuse(diagnostics, openingQuote(text, error.offset - 1), fault);
  }
  if (error.code == rapidjson::kParseErrorDocumentEmpty) refuseEmpty(diagnostics);

  const std::size_t start = startOfToken(text, error);
  const std::string_view rest = text.substr(start);
  const bool inList = error.openBracket && text[*error.openBracket] == '[';
  if (error.offset == text.size() && error.openBracket) {
    refuse(diagnostics, *error.openBracket,
           inList ? R"(the file ends before this "[" is closed with "]")"
                  : R"(the file ends before this "{" is closed with "}")");
  }
  if (error.code == rapidjson::kParseErrorNumberTooBig) {
    refuse(diagnostics, start, fmt::format("the number {} is too large", tokenAt(rest)));
  }
  if (text.substr(0, start).ends_with('0') && rest.find_first_of("0123456789") == 0) {
    refuse(diagnostics, start, "a number in JSON has no leading zeros; remove them");
  }
  const auto afterComma = inList ? rapidjson::kParseErrorValueInvalid : rapidjson::kParseErrorObjectMissName;
  if (error.code == afterComma && rest.starts_with(inList ? ']' : '}')) {
    refuse(diagnostics, start, fmt::format(R"(JSON allows no comma before "{}"; remove it)", rest[0]));
  }
  refuse(diagnostics, start,
         fmt::format("found {}, but expected {}", tokenAt(rest), expectedInstead(error.code, rest)));
}

}  // namespace troupe::detail

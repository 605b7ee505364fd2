#include "io/document/yaml_faults.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "io/document/faults.hpp"

namespace troupe::detail {
namespace {

std::size_t startOfLine(std::string_view text, std::size_t offset) { return text.substr(0, offset).rfind('\n') + 1; }

/// Within brackets, a colour that is taken for a comment hides the comma or the bracket after it.
void checkColours(std::string_view part, std::size_t offset, Diagnostics& diagnostics) {
  for (std::size_t at = 0; (at = part.find(": #", at)) != std::string_view::npos; ++at) {
    const std::size_t first = at + 3;
    const std::size_t end = part.find_first_not_of("0123456789abcdefABCDEF", first);
    const std::size_t next = part.find_first_not_of(' ', end);
    if ((end == first + 6 || end == first + 8) && next < part.size() && (part[next] == ',' || part[next] == '}')) {
      refuse(diagnostics, offset + first - 1, R"(a "#" starts a comment; put the colour in quotes)");
    }
  }
}

/// yaml-cpp's errors have no codes, so this goes by what is written at the place.
std::string_view adviceAt(std::string_view text, std::size_t offset) {
  constexpr std::size_t longestEscape = 10;
  const std::string_view line = text.substr(startOfLine(text, offset));
  const std::string_view before = text.substr(0, offset).substr(offset - std::min(offset, longestEscape));
  if (line.find('\t') < line.find_first_not_of(" \t")) return "a tab cannot indent YAML, so use spaces";
  if (before.find('\\') != std::string_view::npos) {
    return R"(write a backslash as \\ and any other character as itself, or use single quotes)";
  }
  if (text.substr(offset).starts_with('*')) return "mark a value with &name before *name, or put the text in quotes";
  return "check the indentation and the commas, and put text that starts with a symbol or has any of ? : , [ ] { } in "
         "quotes";
}

}  // namespace

void checkControlCharacters(std::string_view text, Diagnostics& diagnostics) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto code = static_cast<unsigned char>(text[at]);
    if (code >= ' ' || code == '\t' || code == '\r' || code == '\n') continue;
    refuse(diagnostics, at,
           fmt::format(R"(the file has a control character; remove it, or write "\x{:02X}" in double quotes)", code));
  }
}

void checkSpaces(std::string_view part, std::size_t offset, Diagnostics& diagnostics) {
  for (std::size_t at = 0; (at = part.find("\u00A0", at)) != std::string_view::npos; ++at) {
    const std::size_t last = part.substr(0, at).find_last_not_of(" -");
    if (last == std::string_view::npos || part[last] == '\n' || part[last] == ':') {
      refuse(diagnostics, offset + at,
             "this is a no-break space (U+00A0); type an ordinary space, or put the text in quotes");
    }
  }
}

void refuseUnclosed(Diagnostics& diagnostics, std::size_t offset, char opening) {
  if (opening != '[' && opening != '{') {
    refuse(diagnostics, offset, "this quote is never closed; add a closing one where the text ends");
  }
  refuse(diagnostics, offset,
         fmt::format(R"(this "{}" is never closed; add a "{}" where it ends)", opening, opening == '[' ? ']' : '}'));
}

void refuseYaml(Diagnostics& diagnostics, std::string_view text, const YamlError& error) {
  const std::string_view read = text.substr(0, text.find('\n', error.offset));
  checkSpaces(read, 0, diagnostics);
  const std::size_t endOfLineBefore = text.substr(0, startOfLine(text, error.offset)).find_last_not_of(" \t\r\n") + 1;
  const std::size_t suspect = std::min(startOfLine(text, endOfLineBefore), error.unclosed);
  checkColours(read.substr(suspect), suspect, diagnostics);
  if (error.unclosed < error.offset) refuseUnclosed(diagnostics, error.unclosed, text[error.unclosed]);
  refuse(diagnostics, error.offset,
         fmt::format("invalid YAML: {}; {}", asValidUtf8(shortened(error.complaint)), adviceAt(text, error.offset)));
}

}  // namespace troupe::detail

#include "io/document/yaml_faults.hpp"

#include <yaml-cpp/exceptions.h>

#include <initializer_list>
#include <utility>

#include "core/text.hpp"

namespace troupe::detail {
namespace {

namespace said = YAML::ErrorMsg;

constexpr std::string_view badName =
    "an anchor or alias needs a name, as in &first and *first; put text that starts with & or * in quotes";
constexpr std::string_view badEscape = R"(this text has a wrong escape; write a backslash as \\, or use single quotes)";

}  // namespace

std::string explainUnclosed(char opening) {
  if (opening != '[' && opening != '{') return "this quote is never closed; add a closing one where the text ends";
  return fmt::format(R"(this "{}" is never closed; add a "{}" where it ends)", opening, opening == '[' ? ']' : '}');
}

std::string explainYamlFault(std::string_view complaint) {
  const std::initializer_list<std::pair<std::string_view, std::string_view>> wordings{
      {said::END_OF_MAP_FLOW, R"(expected "," or "}"; put text that has any of ? : , [ ] { } in quotes)"},
      {said::END_OF_SEQ_FLOW, R"(expected "," or "]"; put text that has any of ? : , [ ] { } in quotes)"},
      {said::END_OF_MAP,
       "expected a key, indented like the others of its mapping; check the indentation and the quotes"},
      {said::END_OF_SEQ, R"(expected "- ", indented like the other items of its list)"},
      {said::MAP_VALUE,
       R"(a ":" cannot start a value here; check the indentation, and put text that has ": " in quotes)"},
      {said::MAP_KEY, R"(a "?" cannot start a key here; put text that starts with it in quotes)"},
      {said::BLOCK_ENTRY, R"(a list item cannot start here; start it on a line of its own, or put the "-" in quotes)"},
      {said::FLOW_END, "this bracket closes nothing that is open; match it, or put the text in quotes"},
      {said::TAB_IN_INDENTATION, "a tab cannot indent YAML; use spaces"},
      {said::UNKNOWN_TOKEN,
       "a value cannot start with this character; indent with spaces, and put such text in quotes"},
      {said::UNKNOWN_ANCHOR,
       "this alias has no anchor; mark a value with &name before *name, or put the text in quotes"},
      {said::ALIAS_NOT_FOUND, badName},
      {said::ANCHOR_NOT_FOUND, badName},
      {said::CHAR_IN_ALIAS, badName},
      {said::CHAR_IN_ANCHOR, badName},
      {said::INVALID_ESCAPE, badEscape},
      {said::INVALID_HEX, badEscape},
      {said::INVALID_UNICODE, badEscape},
      {said::EOF_IN_SCALAR, "the file ends within quotes; add the closing one"},
      {said::DOC_IN_SCALAR, "the document ends within quotes; add the closing one"},
      {said::CHAR_IN_BLOCK, "text after | or > starts on the next line; put text that starts with either in quotes"},
  };
  for (const auto& [start, words] : wordings) {
    if (complaint.starts_with(start)) return std::string(words);
  }
  return fmt::format("this is not valid YAML ({}); if it is meant as text, put it in quotes", shortened(complaint));
}

}  // namespace troupe::detail

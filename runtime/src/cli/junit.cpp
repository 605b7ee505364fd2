#include "cli/junit.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace troupe::detail {
namespace {

/// What XML cannot hold at all, such as stray bytes and control characters, becomes U+FFFD.
std::string xmlText(std::string_view text) {
  constexpr std::string_view replacement = "\xEF\xBF\xBD";
  std::string escaped;
  for (std::size_t valid = 0; !text.empty(); text.remove_prefix(1), valid -= valid > 0 ? 1 : 0) {
    if (valid == 0) valid = validUtf8Length(text);
    const char c = text.front();
    if (text.starts_with("\xEF\xBF\xBE") || text.starts_with("\xEF\xBF\xBF")) {
      escaped += replacement;
      text.remove_prefix(2);
      valid -= 2;
    } else if (valid == 0 || (static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t')) {
      escaped += replacement;
    } else if (std::string_view("<>&\"\n\t").find(c) != std::string_view::npos) {
      escaped += fmt::format("&#{};", int{c});
    } else {
      escaped += c;
    }
  }
  return escaped;
}

}  // namespace

std::string junitXml(std::string_view suite, std::span<const TestCase> cases) {
  std::string xml = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\">\n",
      xmlText(suite), cases.size(), std::ranges::count(cases, TestCase::Outcome::failed, &TestCase::outcome),
      std::ranges::count(cases, TestCase::Outcome::error, &TestCase::outcome));
  for (const TestCase& test : cases) {
    xml += fmt::format(R"(    <testcase classname="{}" name="{}" time="{:.3f}">)", xmlText(suite), xmlText(test.name),
                       test.seconds);
    if (test.outcome != TestCase::Outcome::passed) {
      xml += fmt::format(R"(<{0} message="{1}">{2}</{0}>)",
                         test.outcome == TestCase::Outcome::failed ? "failure" : "error",
                         xmlText(test.text.substr(0, test.text.find('\n'))), xmlText(test.text));
    }
    xml += "</testcase>\n";
  }
  return xml + "  </testsuite>\n</testsuites>\n";
}

}  // namespace troupe::detail

#include "cli/junit.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace troupe::detail {
namespace {

/// What XML cannot hold at all, such as stray bytes and control characters, becomes U+FFFD.
std::string xmlText(std::string_view bytes) {
  constexpr std::string_view replacement = "\uFFFD";
  std::string text = asValidUtf8(bytes);
  for (const std::string_view forbidden : {"\uFFFE", "\uFFFF"}) {
    for (std::size_t at = 0; (at = text.find(forbidden, at)) != std::string::npos;) {
      text.replace(at, forbidden.size(), replacement);
    }
  }
  std::string escaped;
  for (const char c : text) {
    if (static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t') {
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

#include "io/document.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <random>

#include "core/text.hpp"

namespace troupe::detail {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::array bothSyntaxes{Syntax::json, Syntax::yaml};

Value read(std::string text, Syntax syntax) { return parseDocument("f", std::move(text), syntax).root; }

/// What it reads as, in JSON on one line.
std::string json(std::string text) { return toJson(read(std::move(text), Syntax::json)); }
std::string yaml(std::string text) { return toJson(read(std::move(text), Syntax::yaml)); }

template <class F>
std::string faultOf(F action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no fault";
}

std::string faultOf(const std::string& text, Syntax syntax) {
  return faultOf([&] { read(text, syntax); });
}

struct Mistake {
  std::string text;
  std::string place;
  std::string words;
};

void expectFaults(Syntax syntax, std::initializer_list<Mistake> mistakes) {
  for (const auto& [text, place, words] : mistakes) {
    EXPECT_THAT(faultOf(text, syntax), AllOf(StartsWith("f:" + place + ": error: "), HasSubstr(words))) << text;
  }
}

TEST(Document, EveryEncodingReadsTheSame) {
  std::string little;
  std::string big;
  for (const char16_t unit : std::u16string_view(u"[\"ü€😀\",\r\n 1]\r\n")) {
    little += {static_cast<char>(unit & 0xFFU), static_cast<char>(unit >> 8U)};
    big += {static_cast<char>(unit >> 8U), static_cast<char>(unit & 0xFFU)};
  }
  for (const Syntax syntax : bothSyntaxes) {
    for (const std::string& bytes :
         {"\xEF\xBB\xBF[\"ü€😀\", 1]"s, "\xFF\xFE" + little, "\xFE\xFF" + big, little, big}) {
      EXPECT_TRUE(read(bytes, syntax) == Value::list({"ü€😀", 1}));
    }
  }
}

TEST(Document, NumbersAreRoundedOnceFromTheirText) {
  for (const Syntax syntax : bothSyntaxes) {
    const auto real = [&](const char* text) { return *read(text, syntax).asReal(); };
    EXPECT_EQ(real("7.038531e-26").narrow, 7.038531e-26F);
    EXPECT_EQ(real("1e39").wide, 1e39);
    EXPECT_EQ(real("-1e39").narrow, -INFINITY);
    EXPECT_EQ(real("1e-45").narrow, 1e-45F);
    EXPECT_EQ(real("1e-50").narrow, 0);
    EXPECT_EQ(real("1000e-999").wide, 0);
    EXPECT_TRUE(std::signbit(real("-0").narrow));
    EXPECT_EQ(real("9223372036854775808").wide, 0x1p63);
    EXPECT_EQ(real("-99999999999999999999").wide, -1e20);
    EXPECT_EQ(*read("-9223372036854775808", syntax).asInteger(), INT64_MIN);
  }
}

TEST(Document, OriginsAreTheTokensAsWritten) {
  const auto tokens = [](const std::string& text, Syntax syntax) {
    const Document document = parseDocument("f", "\xEF\xBB\xBF" + text, syntax);
    std::string found;
    for (const Value::Member& member : *document.root.asMap()) {
      for (const Origin at : {member.keyOrigin, member.value.origin})
        found += document.source->text.substr(at.offset, at.length) + "|";
    }
    return found;
  };
  EXPECT_EQ(tokens("{\"ü\\\"\" /* , */ : -1.50e1, // \"x\"\n\"b\":[0, {}],\"c\":false,\"d\":-120}", Syntax::json),
            R"("ü\""|-1.50e1|"b"|[0, {}]|"c"|false|"d"|-120|)");
  EXPECT_EQ(tokens("ü: &x 010 # c\r\n'b': !!str 'it''s'\r\nc: *x\r\nd: ~\r\n", Syntax::yaml),
            "ü|010|'b'|'it''s'|c|010|d|~|");
  EXPECT_EQ(read("a:\n\n# later\nnull: 1", Syntax::yaml).find("a")->origin.offset, 0U);
}

TEST(Document, YamlScalarsFollowTheCoreSchema) {
  EXPECT_EQ(
      yaml("[on, no, y, 010, +7, 0x1F, 0o17, 1e3, .5, 2., True, null, '1', \"true\", !!str 2, 1_000, 1e, ., 0x, inf]"),
      json(
          R"(["on", "no", "y", 10, 7, 31, 15, 1e3, 0.5, 2.0, true, null, "1", "true", "2", "1_000", "1e", ".", "0x", "inf"])"));
  EXPECT_EQ(yaml("1: |\n  2\nnull:\ntrue: 'null'"), json(R"({"1": "2\n", "null": null, "true": "null"})"));
  EXPECT_TRUE(std::isnan(read(".nan", Syntax::yaml).asReal()->wide));
}

/// The generator's tests give the same cases to its own reader.
TEST(Document, YamlReadsAsItDoesInDefinitions) {
  const Value cases = readDocument(std::filesystem::path(__FILE__).replace_filename("yaml_cases.json")).root;
  for (const auto& [scalar, value, origin] : *cases.find("scalars")->asMap()) {
    EXPECT_EQ(yaml(fmt::format("a: {0}\nb: [{0}, {{c: {0}}}]", scalar)),
              toJson(Value::map({{"a", value}, {"b", Value::list({value, Value::map({{"c", value}})})}})));
  }
  for (const Value& document : *cases.find("documents")->asList()) {
    const std::string& text = *document.find("yaml")->asText();
    if (const Value* advice = document.find("runtime says")) {
      EXPECT_THAT(faultOf(text, Syntax::yaml), HasSubstr(*advice->asText())) << text;
    } else {
      EXPECT_TRUE(read(text, Syntax::yaml) == *document.find("value")) << text;
    }
  }
}

TEST(Document, TextThatIsNotUtf8IsWrittenAndShortenedAsWholeCharacters) {
  EXPECT_EQ(toJson("a\xFF\xE2\x82z"), "\"a\uFFFD\uFFFDz\"");
  EXPECT_EQ(shortened(std::string(59, 'a') + "€"), std::string(59, 'a') + "...");
}

TEST(Document, OwnKeysWinOverMergedOnesAndEarlierMergesOverLaterOnes) {
  const Value root =
      read("a: &a {x: 1, y: 1}\nb: &b {<<: {w: 2}, y: 2, z: 2}\nc: {<<: [*a, *b], x: 3, '<': *a}", Syntax::yaml);
  EXPECT_TRUE(*root.find("c") == read(R"({"x": 3, "y": 1, "z": 2, "w": 2, "<": {"x": 1, "y": 1}})", Syntax::json));
}

TEST(Document, BracketsAndQuotesWithinYamlTextAreOnlyText) {
  const std::string many(100, '[');
  EXPECT_EQ(read("a: it's " + many + "\nb: '" + many + "' # " + many + "\nc: |\n  " + many + "\n  \"\n", Syntax::yaml)
                .asMap()
                ->size(),
            3U);
}

TEST(Document, ALoneCarriageReturnEndsALine) {
  EXPECT_EQ(json("[1, // one\r2]"), "[1, 2]");
  EXPECT_EQ(parseDocument("f", "a: 1 # one\rb: 2\r", Syntax::yaml).root, Value::map({{"a", 1}, {"b", 2}}));
}

TEST(Document, ANoBreakSpaceWithinYamlTextIsKept) {
  EXPECT_EQ(parseDocument("f", "[5\u00A0m, '\u00A0'] #\u00A0", Syntax::yaml).root, Value::list({"5\u00A0m", "\u00A0"}));
}

TEST(Document, FaultsOfAnyFileAreLocated) {
  for (const Syntax syntax : bothSyntaxes) {
    expectFaults(syntax, {{" \n", "1:1", "empty"},
                          {"[1,\n 2\0]"s, "2:3", "NUL"},
                          {"[\"ü\xFC\"]", "1:4", "UTF-8"},
                          {"\xFF\xFE[\0\x00\xD8"s, "1:2", "UTF-16"},
                          {"\xFE\xFF\0[\0\n\xDC\x00\0]"s, "2:1", "UTF-16"},
                          {"\xFF\xFE[\0]\0\n"s, "1:3", "UTF-16"},
                          {"\xFF\xFE[\0]\0\0\0"s, "1:3", "NUL"},
                          {"\xFF\xFE", "1:1", "empty"},
                          {"\xEF\xBB\xBF", "1:1", "empty"},
                          {R"({"a": 1, "a": 2, "a": 3})", "1:10", "f:1:18: error: duplicate key \"a\""},
                          {std::string(4'000'000, '['), "1:65", "64"}});
    EXPECT_EQ(faultOf(std::string(64, '[') + std::string(64, ']'), syntax), "no fault");
    std::string wide = "{";
    for (int i = 0; i < 100; ++i) wide += fmt::format("\"k{}\": 0,\n", i);
    expectFaults(syntax, {{wide + "\"k7\": 0}", "101:1", "k7"}});
  }
}

TEST(Document, JsonMistakesAreLocatedAndExplained) {
  expectFaults(Syntax::json, {{R"({"a": 1 "b": 2})", "1:9", R"(found "b", but expected "," or "}")"},
                              {"[1,\n]", "2:1", "no comma"},
                              {"[1,,2]", "1:4", "expected a value"},
                              {"[1:2]", "1:3", R"("," or "]")"},
                              {"{a: 1}", "1:2", "key in double quotes"},
                              {R"({"a" 1})", "1:6", R"(":")"},
                              {R"({"a": NaN})", "1:7", "NaN"},
                              {"[\"a,\n1]", "1:2", "closing quote"},
                              {R"(["c:\windows"])", "1:2", "backslash"},
                              {"[010]", "1:3", "leading zeros"},
                              {"[1.]", "1:2", "a number such as"},
                              {"[1e999]", "1:2", "1e999"},
                              {"[1] x", "1:5", "end of the file"},
                              {"[2e308]", "1:2", "too large"},
                              {"[1, nul]", "1:5", R"(found "nul")"},
                              {R"({"a": 1,})", "1:9", "no comma"},
                              {"[\"a\\\"\tb\"]", "1:2", "tab"},
                              {R"(["\"\u12"])", "1:2", "four hex digits"},
                              {R"([1, "\ud83d"])", "1:5", "surrogate"},
                              {R"([1, "\ude00"])", "1:5", "surrogate"},
                              {"[1, / 2]", "1:5", "comment"},
                              {R"(["/*", /* a */ 1 /* b)", "1:18", "never closed"},
                              {"[1, // a", "1:1", "ends before"},
                              {"[1 /* x", "1:4", "*/"},
                              {"{\"a\":\n [1,", "2:2", "ends before"}});
}

TEST(Document, YamlMistakesAreLocatedAndExplained) {
  expectFaults(Syntax::yaml, {{"a: \"x\nb: 1\n", "1:4", "never closed"},
                              {"a: ['x, 1]", "1:5", "never closed"},
                              {"a: \"x\nb: \"y\"\n", "1:4", "quote is never closed"},
                              {"a:\n  - {b: 'x}\n  - {c: '#ff8000'}\n", "2:9", "quote is never closed"},
                              {"a:\n  - {b: 1\n  - {c: 2}\n", "2:5", R"("{" is never closed)"},
                              {"a: {b: [1, 2}\nc: 3\n", "1:8", R"("[" is never closed)"},
                              {"a: [1, 2\nb: 3\nc: [4]\n", "1:4", R"("[" is never closed)"},
                              {"a: [{b: 1},\n  {c: 2} {d: 3}]\n", "2:10", "commas"},
                              {"a: 1\n---\nb: 2", "2:1", "second document"},
                              {"[1], 2", "1:4", "second document"},
                              {"{a: what?}", "1:9", "quotes"},
                              {"a: b: c", "1:5", "quotes"},
                              {"a: *b", "1:4", "anchor is not defined; mark a value with &name"},
                              {"a: &a [*a]", "1:8", "cycle"},
                              {"a: !x 1", "1:4", "!x"},
                              {"[1]: 2", "1:1", "key"},
                              {"<<: 1", "1:5", "mapping"},
                              {"a: {b: #ff8000}\nc: 1", "1:8", "colour in quotes"},
                              {"a:\u00A01\nb: 2", "1:3", "no-break space"},
                              {"a:\n\u00A0 b: 2", "2:1", "no-break space"},
                              {"-\u00A01", "1:2", "no-break space"},
                              {"a:\n  - 'b'\n\u00A0 - c\n  d\ne: 1", "3:1", "no-break space"},
                              {"a: {\n  b: #ff8000,\n\n  c: 1\n}", "2:6", "colour in quotes"},
                              {"a:\n  b: 1\n\tc: 2", "3:1", "use spaces"},
                              {"a: 1\x04\nb: 2", "1:5", "control character"}});
}

TEST(Document, YamlLimitsAreRefusedByName) {
  std::string laughs = "a0: &a0 x\n";
  std::string chain = laughs;
  std::string dashes;
  for (int i = 1; i < 70; ++i) {
    laughs += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", i, i - 1);
    chain += fmt::format("a{0}: &a{0} [*a{1}]\n", i, i - 1);
    dashes += "- ";
  }
  EXPECT_THAT(faultOf(laughs, Syntax::yaml), HasSubstr("aliases"));
  EXPECT_THAT(faultOf(chain, Syntax::yaml), HasSubstr("64"));
  EXPECT_THAT(faultOf(dashes, Syntax::yaml), HasSubstr("64"));
  EXPECT_THAT(faultOf(std::string(maxYamlBytes + 1, ' '), Syntax::yaml), HasSubstr("16 MiB"));
}

TEST(Document, ADamagedFileIsReadOrRefusedWithAPlace) {
  const std::array<std::string, 2> whole{R"({"a": [1, -2.5e3, {"b\n": null}], /* c */ "d": true} // e)",
                                         "a: &a [1, {b: ~}]\nc:\n  - <<: {d: *a}\n  - !!str 'e'\n  - |\n    f\n? g\n"};
  constexpr std::string_view noise = "[]{}:,\"'\\/*&!#|>-?<%.0e \t\r\n";
  std::mt19937 random(1);
  for (int i = 0; i < 4000; ++i) {
    std::string text = whole[i % 2];
    for (int edits = 0; edits <= i % 3; ++edits) {
      const std::size_t at = random() % text.size();
      text.replace(at, i % 5 / 2, 1, noise[random() % noise.size()]);
    }
    const std::string fault = faultOf(text, bothSyntaxes[i % 2]);
    ASSERT_TRUE(fault == "no fault" || (fault.starts_with("f:") && !fault.starts_with("f: "))) << text;
  }
}

TEST(Document, TheExtensionOrElseTheContentTellsTheSyntax) {
  const auto folder = std::filesystem::path(testing::TempDir()) / fmt::format("documents{}", getpid());
  std::filesystem::create_directory(folder);
  const auto faultAs = [&](const char* name, const char* text) {
    std::ofstream(folder / name) << text;
    return faultOf([&] { readDocument(folder / name); });
  };
  EXPECT_EQ(faultAs("tür.YML", "{a: 1}"), "no fault");
  EXPECT_THAT(faultAs("a.Json", "a: 1"), HasSubstr("a.Json:1:1"));
  EXPECT_THAT(faultAs("level", "\n{a: 1}"), HasSubstr("double quotes"));
  EXPECT_THAT(faultAs("level", "\xEF\xBB\xBF {a: 1}"), HasSubstr("double quotes"));
  EXPECT_EQ(faultAs("level", "a: 1"), "no fault");
  EXPECT_EQ(readFile(folder / "level", 4), "a: 1");
  EXPECT_THAT(faultOf([&] { readFile(folder / "level", 3); }), HasSubstr("3 bytes"));
  EXPECT_THAT(faultOf([&] { readDocument(folder); }), HasSubstr("folder"));
  EXPECT_THAT(faultOf([&] { readDocument(folder / "missing"); }), HasSubstr("no such file"));
  std::filesystem::remove_all(folder);
}

TEST(Document, APipeIsReadToItsEnd) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  ASSERT_EQ(write(ends[1], "[1]", 3), 3);
  close(ends[1]);
  EXPECT_EQ(readFile(fmt::format("/dev/fd/{}", ends[0]), 100), "[1]");
  close(ends[0]);
}

}  // namespace
}  // namespace troupe::detail

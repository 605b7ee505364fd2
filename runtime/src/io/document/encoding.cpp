#include "io/document/encoding.hpp"

#include "core/text.hpp"
#include "io/document/faults.hpp"
#include "io/document/rapidjson.hpp"

namespace troupe::detail {
namespace {

struct Decoded {
  std::string text;
  bool isWhole = true;  ///< If not, the text ends where a character is broken.
};

rapidjson::UTFType encodingOf(std::string_view bytes) {
  const std::string start = fmt::format("{}    ", bytes.substr(0, 4));  // RapidJSON needs four bytes to go by.
  rapidjson::MemoryStream stream(start.data(), start.size());
  return rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream>(stream).GetType();
}

template <class Utf16>
Decoded transcode(std::string_view bytes) {
  rapidjson::MemoryStream stream(bytes.data(), bytes.size());
  std::u16string units(bytes.size() / 2, 0);
  for (char16_t& unit : units) unit = Utf16::Take(stream);

  rapidjson::GenericStringStream<Utf16> in(units.c_str());
  rapidjson::StringBuffer out;
  bool isValid = true;
  while (isValid && in.Tell() < units.size())
    isValid = rapidjson::Transcoder<Utf16, rapidjson::UTF8<>>::Transcode(in, out);
  return {std::string(out.GetString(), out.GetSize()), isValid && bytes.size() % 2 == 0};
}

Decoded toUtf8(std::string bytes) {
  const rapidjson::UTFType encoding = encodingOf(bytes);
  Decoded decoded = encoding == rapidjson::kUTF16LE   ? transcode<rapidjson::UTF16LE<char16_t>>(bytes)
                    : encoding == rapidjson::kUTF16BE ? transcode<rapidjson::UTF16BE<char16_t>>(bytes)
                                                      : Decoded{std::move(bytes)};
  // A tool that converts a file may put its own mark before the one that was there.
  constexpr std::string_view mark = "\uFEFF";
  std::size_t marks = 0;
  while (std::string_view(decoded.text).substr(marks).starts_with(mark)) marks += mark.size();
  decoded.text.erase(0, marks);
  return decoded;
}

}  // namespace

Source decode(std::string path, std::string bytes) {
  Decoded decoded = toUtf8(std::move(bytes));
  Source source{.path = std::move(path), .text = std::move(decoded.text)};
  const std::string& text = source.text;
  Diagnostics diagnostics(&source);
  const std::size_t valid = validUtf8Length(text);
  if (const std::size_t nul = text.find('\0'); nul < valid) {
    refuse(diagnostics, nul, "the file has a NUL byte; expected text in UTF-8 or UTF-16");
  }
  if (valid < text.size()) {
    const auto byte = static_cast<unsigned char>(text[valid]);
    refuse(diagnostics, valid, fmt::format("the byte 0x{:02X} is not valid UTF-8 here; save the file as UTF-8", byte));
  }
  if (!decoded.isWhole)
    refuse(diagnostics, text.size(), "half of a UTF-16 character is missing; save the file as UTF-8");
  return source;
}

std::string decodeStart(std::string_view bytes) { return toUtf8(std::string(bytes)).text; }

}  // namespace troupe::detail

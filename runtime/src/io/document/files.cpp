#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <optional>
#include <system_error>

#include <troupe/io/json.hpp>

#include "io/document.hpp"
#include "io/document/encoding.hpp"
#include "io/document/faults.hpp"
#include "io/document/json.hpp"
#include "io/document/yaml.hpp"
#include "io/files/input_files.hpp"
#include "platform/system.hpp"

namespace troupe::detail {
namespace {

[[noreturn]] void refuseToRead(const std::filesystem::path& path, int cause) {
  if (cause == ENOENT) throw InputError(path.string(), "there is no such file");
  if (cause == EISDIR) throw InputError(path.string(), "this is a folder; expected a file");
  throw InputError(path.string(), "the file cannot be read: " + std::generic_category().message(cause));
}

std::size_t limitOf(Syntax syntax) { return syntax == Syntax::json ? maxJsonBytes : maxYamlBytes; }

std::optional<Syntax> syntaxByExtension(const std::filesystem::path& path) {
  std::string extension = path.extension().string();
  for (char& c : extension) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  if (extension == ".json") return Syntax::json;
  if (extension == ".yaml" || extension == ".yml") return Syntax::yaml;
  return std::nullopt;
}

Syntax syntaxByContent(std::string_view start) {
  const std::string text = decodeStart(start);
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  return first < text.size() && first == text.find_first_of("{[/") ? Syntax::json : Syntax::yaml;
}

/// They end a line, but not for the parsers, whose comments would run on.
void replaceLoneReturns(std::string& text) {
  for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
}

Document parse(std::string path, std::string bytes, Syntax syntax, const ItemTaker& taker = {}) {
  if (bytes.size() > limitOf(syntax)) refuseSize(path, limitOf(syntax));
  auto source = std::make_shared<Source>(decode(std::move(path), std::move(bytes)));
  replaceLoneReturns(source->text);
  Value root = syntax == Syntax::json ? parseJson(*source, taker) : parseYaml(*source);
  return {std::move(source), std::move(root)};
}

}  // namespace

Document readDocument(const std::filesystem::path& path, const ItemTaker& taker) {
  Syntax syntax{};
  std::string bytes = readFile(path, [&](std::string_view start) {
    syntax = syntaxByExtension(path).value_or(syntaxByContent(start));
    return limitOf(syntax);
  });
  return parse(path.string(), std::move(bytes), syntax, taker);
}

Document parseDocument(std::string path, std::string bytes, Syntax syntax) {
  return parse(std::move(path), std::move(bytes), syntax);
}

std::string readFile(const std::filesystem::path& path, std::size_t maxBytes) {
  return readFile(path, [maxBytes](std::string_view /*start*/) { return maxBytes; });
}

std::string readFile(const std::filesystem::path& path, const std::function<std::size_t(std::string_view)>& limitFor) {
  const File file = openFile(path, Opening::read);
  if (!file) refuseToRead(path, errno);
  InputFiles::note(path);
  std::string bytes;
  const auto readMore = [&](std::size_t wanted) {
    const std::size_t had = bytes.size();
    bytes.resize(had + wanted);
    bytes.resize(had + std::fread(bytes.data() + had, 1, wanted, file.get()));
    if (std::ferror(file.get()) != 0) refuseToRead(path, errno);
  };
  constexpr std::size_t chunk = 65536;
  readMore(chunk);
  const std::size_t maxBytes = limitFor(bytes);

  // A pipe has no size, and a file may grow: ask for more than is expected, until a read falls short.
  std::error_code notRegular;
  const std::uintmax_t size = std::filesystem::file_size(path, notRegular);
  const std::size_t expected = notRegular ? 0 : static_cast<std::size_t>(std::min<std::uintmax_t>(size, SIZE_MAX));
  while (std::max(expected, bytes.size()) <= maxBytes) {
    if (std::feof(file.get()) != 0) return bytes;
    readMore(expected >= bytes.size() ? expected - bytes.size() + 1 : chunk);
  }
  refuseSize(path.string(), maxBytes);
}

}  // namespace troupe::detail

troupe::Value troupe::fromJson(std::string text) {
  return detail::parseDocument("JSON", std::move(text), detail::Syntax::json).root;
}

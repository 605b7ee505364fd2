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

namespace troupe::detail {
namespace {

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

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

Syntax syntaxByContent(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  const bool json = text.starts_with('{') || text.starts_with('[') || text.starts_with("//") || text.starts_with("/*");
  return json ? Syntax::json : Syntax::yaml;
}

Document parse(std::string path, std::string bytes, std::optional<Syntax> known, const ItemTaker& taker = {}) {
  const std::size_t size = bytes.size();
  auto source = std::make_shared<const Source>(decode(std::move(path), std::move(bytes)));
  const Syntax syntax = known ? *known : syntaxByContent(source->text);
  if (size > limitOf(syntax)) refuseSize(source->path, limitOf(syntax));
  Value root = syntax == Syntax::json ? parseJson(*source, taker) : parseYaml(*source);
  return {std::move(source), std::move(root)};
}

}  // namespace

Document readDocument(const std::filesystem::path& path, const ItemTaker& taker) {
  const std::optional<Syntax> syntax = syntaxByExtension(path);
  return parse(path.string(), readFile(path, limitOf(syntax.value_or(Syntax::json))), syntax, taker);
}

Document parseDocument(std::string path, std::string bytes, Syntax syntax) {
  return parse(std::move(path), std::move(bytes), syntax);
}

std::string readFile(const std::filesystem::path& path, std::size_t maxBytes) {
  const std::unique_ptr<std::FILE, Close> file(std::fopen(path.c_str(), "rb"));
  if (!file) refuseToRead(path, errno);
  std::error_code notRegular;
  const std::uintmax_t size = std::filesystem::file_size(path, notRegular);
  if (!notRegular && size > maxBytes) refuseSize(path.string(), maxBytes);

  // A pipe has no size, and a file may grow: ask for more than is expected, until a read falls short.
  constexpr std::size_t chunk = 65536;
  std::string bytes;
  for (std::size_t wanted = notRegular ? chunk : size + 1;; wanted = chunk) {
    const std::size_t had = bytes.size();
    bytes.resize(had + wanted);
    const std::size_t got = std::fread(bytes.data() + had, 1, wanted, file.get());
    if (std::ferror(file.get()) != 0) refuseToRead(path, errno);
    bytes.resize(had + got);
    if (bytes.size() > maxBytes) refuseSize(path.string(), maxBytes);
    if (got < wanted) return bytes;
  }
}

}  // namespace troupe::detail

troupe::Value troupe::fromJson(std::string text) {
  return detail::parseDocument("JSON", std::move(text), detail::Syntax::json).root;
}

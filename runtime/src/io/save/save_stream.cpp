// Reading a save an actor at a time. That relies on the lines in which Troupe writes it. Any other file is read whole,
// and so is one with a fault, since a message needs its place.
#include <fstream>

#include "actors/limits.hpp"
#include "core/hash.hpp"
#include "io/files/input_files.hpp"
#include "io/save/checksum.hpp"
#include "io/save/save_format.hpp"
#include "platform/float_mode.hpp"

namespace troupe {
namespace detail {
namespace {

/// Where the items of one list are in the file.
struct ItemLines {
  std::streampos first;
  std::size_t count = 0;
};

/// Cuts the line of an actor down to what its place among the actors depends on. No text has a bare quote, so only keys
/// can match.
void cutToIdentity(std::string& line) {
  const std::size_t end = line.find(R"(, "position": )");
  if (end == std::string::npos) return;
  const bool hasName = line.rfind(R"("name": null)", end) == std::string::npos;
  const bool isEnding = hasName && line.find(R"("life.stage": "ending")", end) != std::string::npos;
  line.replace(end, line.size(), isEnding ? R"(, "runtime": {"life.stage": "ending"}})" : "}");
}

class SaveStream {
 public:
  explicit SaveStream(const std::filesystem::path& path) : path_(path), file_(path, std::ios::binary) {}

  /// Returns nothing, or throws an InputError, unless it is a sound save of today's format, just as it was written.
  std::optional<Save> read(const Game& game) {
    if (!readOutline()) return std::nullopt;
    Document outline = parseDocument(path_.string(), std::move(outline_), Syntax::json);
    Value& content = outline.root;
    if (content["format"] != Value(saveFormat) || content["runtime"].asMap() == nullptr) return std::nullopt;
    const Value expected = takeMember(content, "checksum");
    const Value levels = takeMember(content, "levels");
    if (!levels.isNull() && levels.asText() == nullptr) return std::nullopt;
    addList(content["actors"]);
    for (const Value::Member& records : *content["runtime"].asMap()) addList(records.value);

    Diagnostics diagnostics;
    auto state = std::make_shared<Snapshot>(stateInSave(game, content, lists_, diagnostics));
    if (expected != Value(hashText(checksum_.of(content)))) return std::nullopt;
    return Save{std::move(content), outline.source, pathFrom(path_, levels.isNull() ? "." : *levels.asText()),
                std::move(state)};
  }

 private:
  bool readLine() {
    if (!std::getline(file_, line_)) return false;
    if (line_.ends_with('\r')) line_.pop_back();
    return true;
  }

  /// The text of all but the items of the long lists and the exact numbers, which a right checksum does not need.
  bool readOutline() {
    if (file_.get() != '{' || (file_.peek() != '\n' && file_.peek() != '\r')) return false;
    outline_ = "{";
    for (bool inRuntime = false; readLine();) {
      if (!line_.starts_with("    ")) inRuntime = line_ == R"(  "runtime": {)";
      outline_.append(line_.starts_with(R"(  "exact": {)") ? "" : line_).push_back('\n');
      if (line_ != R"(  "actors": [)" && !(inRuntime && line_.ends_with('['))) continue;

      ItemLines& items = lines_[outline_.size() - 2] = {file_.tellg()};
      for (; readLine() && (line_.ends_with('}') || line_.ends_with("},")); ++items.count) {
        if (items.count == maxSavedActors) return false;
      }
      if (line_.find(']') == std::string::npos) return false;
      outline_.append(line_).push_back('\n');
    }
    return true;
  }

  void addList(const Value& list) {
    const auto found = lines_.find(list.origin.offset);
    if (found == lines_.end()) return;
    lists_.add(list, [this, &list, items = found->second](const LongLists::Visit& visit, LongLists::Extent extent) {
      file_.clear();
      file_.seekg(items.first);
      for (std::size_t left = items.count; left > 0 && readLine(); --left) {
        if (left > 1 && !line_.empty()) line_.pop_back();  // Its comma.
        if (extent == LongLists::Extent::identity) cutToIdentity(line_);
        const Value item = parseDocument({}, line_, Syntax::json).root;
        if (extent == LongLists::Extent::whole) checksum_.addItem(list, item);
        visit(item);
      }
    });
  }

  std::filesystem::path path_;
  std::ifstream file_;
  std::string line_;
  std::string outline_;
  std::map<std::size_t, ItemLines> lines_;  ///< By where their list begins in the outline.
  LongLists lists_;
  Checksum checksum_;
};

std::optional<Save> streamed(const std::filesystem::path& path, const Game& game) {
  std::error_code notRegular;  // A pipe cannot be read twice.
  if (std::filesystem::file_size(path, notRegular) > maxJsonBytes || notRegular) return std::nullopt;
  InputFiles::note(path);
  try {
    return SaveStream(path).read(game);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

Save openSave(const std::filesystem::path& path, const Game& game, const ReadSaveOptions& options) {
  const StandardFloatMode floatMode;
  std::optional<Save> save = streamed(path, game);
  return save ? std::move(*save) : readSave(path, options);
}

}  // namespace detail

std::filesystem::path loadSave(World& world, const std::filesystem::path& path, const ReadSaveOptions& options) {
  const Save save = detail::openSave(path, world.game(), options);
  restore(world, save);
  return save.levels;
}

}  // namespace troupe

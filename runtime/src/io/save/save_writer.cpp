// A save as text: its layout in lines.
#include "core/hash.hpp"
#include "core/json_text.hpp"
#include "core/value_reader.hpp"
#include "io/level/level_folder.hpp"
#include "io/save/checksum.hpp"
#include "io/save/exact_numbers.hpp"
#include "io/save/save_format.hpp"
#include "platform/float_mode.hpp"
#include "world/state_view.hpp"

namespace troupe {
namespace detail {
namespace {

/// Adds a member to the text of a mapping that is still open, unless its value is empty.
void addMemberText(std::string& mapping, std::string_view key, std::string_view value) {
  if (!value.empty()) mapping.append(mapping.empty() ? "{" : ", ").append(toJson(key)).append(": ").append(value);
}

std::string closed(std::string mapping) { return mapping.empty() ? mapping : std::move(mapping += '}'); }

class SaveWriter {
 public:
  SaveWriter(const LongLists& lists, OutputFile& file) : lists_(&lists), file_(&file) {}

  void write(const Value& content, const std::filesystem::path& levels) {
    std::string exact;
    file_->write("{\n");
    for (const Value::Member& member : *content.asMap()) {
      file_->write("  " + toJson(member.key) + ": ");
      addMemberText(exact, member.key, writeLines(member.value, "  "));
      file_->write(",\n");
    }
    if (!levels.empty()) file_->write(fmt::format("  \"levels\": {},\n", toJson(file_->pathTo(levels))));
    if (!exact.empty()) {
      for (const std::string_view part : std::array<std::string_view, 3>{"  \"exact\": ", exact, "},\n"})
        file_->write(part);
    }
    file_->write(fmt::format("  \"checksum\": \"{}\"\n}}\n", hashText(checksum_.of(content))));
  }

 private:
  bool isTall(const Value& value) const {
    return value.asList() != nullptr &&
           (value.asList()->empty() ? lists_->has(value) : value.asList()->front().asMap() != nullptr);
  }

  static std::string exactTextOf(const Value& value) {
    const Value exact = exactNumbersIn(value);
    return exact.isNull() ? "" : toJson(exact);
  }

  /// A list of mappings gets a line for each, and so does a mapping of such lists. All else stays on one line. Each of
  /// these returns the text of the exact numbers in what it has written, if there are any.
  std::string writeLines(const Value& value, const std::string& indent) {
    if (isTall(value)) return writeItems(value, indent);
    if (std::ranges::none_of(membersIn(value), [&](const Value::Member& member) { return isTall(member.value); })) {
      file_->write(toJson(value));
      return exactTextOf(value);
    }
    std::string exact;
    for (const Value::Member& member : *value.asMap()) {
      file_->write((&member == value.asMap()->data() ? "{\n  " : ",\n  ") + indent + toJson(member.key) + ": ");
      addMemberText(exact, member.key, writeLines(member.value, indent + "  "));
    }
    file_->write("\n" + indent + "}");
    return closed(std::move(exact));
  }

  std::string writeItems(const Value& list, const std::string& indent) {
    std::string exact;
    std::string line;
    std::size_t index = 0;
    lists_->forEach(list, [&](const Value& item) {
      line.assign(index == 0 ? "[\n  " : ",\n  ").append(indent);
      appendJson(line, item);
      file_->write(line);
      if (lists_->has(list)) checksum_.addItem(list, item);
      addMemberText(exact, std::to_string(index++), exactTextOf(item));
    });
    file_->write("\n" + indent + "]");
    return closed(std::move(exact));
  }

  const LongLists* lists_;
  OutputFile* file_;
  Checksum checksum_;
};

}  // namespace

void writeSave(const Save& save, const LongLists& lists, OutputFile& file) {
  if (save.content.asMap() == nullptr) throw Error("the content of a save must be a mapping");
  const StandardFloatMode floatMode;
  SaveWriter(lists, file).write(save.content, save.levels);
  if (file.size() > maxJsonBytes)
    throw Error("the save is larger than the limit of 2 GiB, and could not be read again");
}

}  // namespace detail

void writeSave(const Save& save, const std::filesystem::path& path) {
  detail::OutputFile file(path);
  writeSave(save, {}, file);
  file.commit();
}

void writeSave(const World& world, const std::filesystem::path& path) {
  using namespace detail;
  const Save save{.content = saveOutlineOf(world, packedValue), .levels = folderOf(Internals::levelProvider(world))};
  OutputFile file(path);
  writeSave(save, longListsOf(world, save.content), file);
  file.commit();
}

}  // namespace troupe

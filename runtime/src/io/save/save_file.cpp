#include <fast_float/fast_float.h>

// A save as text: its layout in lines, and its checksum.
#include <charconv>

#include "core/hash.hpp"
#include "core/json_text.hpp"
#include "io/key_reader.hpp"
#include "io/save/exact_numbers.hpp"
#include "io/save/save_format.hpp"
#include "platform/float_mode.hpp"

namespace troupe {
namespace detail {
namespace {

enum class Tag : std::uint64_t { null, boolean, integer, real, text, list, map };

std::uint64_t combine(Tag tag, std::uint64_t a, std::uint64_t b = 0) {
  return hashOf(std::array{static_cast<std::uint64_t>(tag), a, b});
}

/// A tool that reformats JSON may write 3.0 as 3, or 1e10 in full. So a float counts as the number that is written for
/// it, and a whole number as an integer.
std::uint64_t checksumOf(Value::Real real) {
  if (!std::isfinite(real.wide)) return combine(Tag::null, 0);  // As JSON has it.
  std::array<char, 32> digits{};
  double written = real.narrow;
  if (std::abs(written) >= 0x1p24) {
    fast_float::from_chars(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), real.narrow).ptr,
                           written);
  }
  const bool negativeZero = written == 0 && std::signbit(written);
  if (std::floor(written) != written || std::abs(written) >= 0x1p63 || negativeZero) {
    return combine(Tag::real, std::bit_cast<std::uint32_t>(real.narrow));
  }
  return combine(Tag::integer, static_cast<std::uint64_t>(static_cast<std::int64_t>(written)));
}

/// Of the values alone: neither spacing nor the order of keys counts.
std::uint64_t checksumOf(const Value& value) {
  if (const auto* real = value.asReal()) return checksumOf(*real);
  if (const auto* integer = value.asInteger()) return combine(Tag::integer, static_cast<std::uint64_t>(*integer));
  if (const auto* text = value.asText()) return combine(Tag::text, hashOf(*text));
  if (const auto* flag = value.asBool()) return combine(Tag::boolean, *flag ? 1 : 0);
  std::uint64_t sum = 0;
  if (const auto* items = value.asList()) {
    for (const Value& item : *items) sum = combine(Tag::list, sum, checksumOf(item));
    return combine(Tag::list, sum);
  }
  if (value.isNull()) return combine(Tag::null, 0);
  for (const Value::Member& member : *value.asMap())
    sum += combine(Tag::map, hashOf(member.key), checksumOf(member.value));
  return combine(Tag::map, sum);
}

/// A list of mappings gets a line for each, and so does a mapping of such lists. All else stays on one line.
void writeLines(const Value& value, std::size_t depth, OutputFile& file) {
  const auto isTall = [](const Value& v) {
    return v.asList() != nullptr && !v.asList()->empty() && v.asList()->front().asMap() != nullptr;
  };
  const std::string indent(depth * 2, ' ');
  std::string line;
  if (isTall(value)) {
    for (const Value& item : *value.asList()) {
      line = (&item == value.asList()->data() ? "[\n  " : ",\n  ") + indent;
      appendJson(line, item);
      file.write(line);
    }
    file.write("\n" + indent + "]");
  } else if (value.asMap() != nullptr && std::ranges::any_of(*value.asMap(), isTall, &Value::Member::value)) {
    for (const Value::Member& member : *value.asMap()) {
      file.write((&member == value.asMap()->data() ? "{\n  " : ",\n  ") + indent + toJson(member.key) + ": ");
      writeLines(member.value, depth + 1, file);
    }
    file.write("\n" + indent + "}");
  } else {
    file.write(toJson(value));
  }
}

}  // namespace

void writeSave(const Save& save, OutputFile& file) {
  if (save.content.asMap() == nullptr) throw Error("the content of a save must be a mapping");
  const StandardFloatMode floatMode;
  file.write("{\n");
  for (const Value::Member& member : *save.content.asMap()) {
    file.write("  " + toJson(member.key) + ": ");
    writeLines(member.value, 1, file);
    file.write(",\n");
  }
  if (!save.levels.empty()) file.write(fmt::format("  \"levels\": {},\n", toJson(file.pathTo(save.levels))));
  if (const Value exact = exactNumbersIn(save.content); !exact.isNull())
    file.write(fmt::format("  \"exact\": {},\n", toJson(exact)));
  file.write(fmt::format("  \"checksum\": \"{}\"\n}}\n", hashText(checksumOf(save.content))));
  if (file.size() > maxJsonBytes)
    throw Error("the save is larger than the limit of 2 GiB, and could not be read again");
}

Save saveFromDocument(Document document, const ReadSaveOptions& options) {
  Diagnostics diagnostics(document.source.get());
  Value& root = document.root;
  KeyReader::requireFormat(root, saveFormat, diagnostics);
  if (root.find("step") == nullptr) {
    diagnostics.error(root.origin, R"(this is not a save, which is a mapping with "step", "actors" and "checksum")");
    diagnostics.throwIfAny();
  }
  const Value checksum = takeMember(root, "checksum");
  const Value levels = takeMember(root, "levels");
  restoreExactNumbers(root, takeMember(root, "exact"));
  const bool wasEdited = checksum != Value(hashText(checksumOf(root)));
  if (wasEdited && !options.force) {
    diagnostics.error(checksum.isNull() ? root.origin : checksum.origin,
                      "the checksum does not match, so the save is damaged or was edited; --force loads it anyway");
  }
  const std::string_view folder =
      levels.isNull() ? "." : ValueReader(diagnostics).text({levels, "levels"}).value_or(".");
  diagnostics.throwIfAny();
  migrateSave(root, wasEdited, diagnostics);
  return {std::move(root), document.source, pathFrom(document.source->path, folder)};
}

}  // namespace detail

void writeSave(const Save& save, const std::filesystem::path& path) {
  detail::OutputFile file(path);
  writeSave(save, file);
  file.commit();
}

Save readSave(const std::filesystem::path& path, const ReadSaveOptions& options) {
  const detail::StandardFloatMode floatMode;
  return saveFromDocument(detail::readDocument(path), options);
}

}  // namespace troupe

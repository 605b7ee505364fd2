// From the file of a save to its content, whole.
#include "core/hash.hpp"
#include "io/key_reader.hpp"
#include "io/save/checksum.hpp"
#include "io/save/exact_numbers.hpp"
#include "io/save/save_format.hpp"
#include "platform/float_mode.hpp"

namespace troupe {
namespace detail {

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
  const bool wasEdited = checksum != Value(hashText(Checksum().of(root)));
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

Save readSave(const std::filesystem::path& path, const ReadSaveOptions& options) {
  const detail::StandardFloatMode floatMode;
  return saveFromDocument(detail::readDocument(path), options);
}

}  // namespace troupe

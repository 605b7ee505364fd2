#include "io/files/input_files.hpp"

#include <mutex>
#include <optional>
#include <set>

namespace troupe::detail {
namespace {

std::mutex inputsMutex;
std::optional<std::set<std::filesystem::path>> notedInputs;  ///< Canonical. No world knows of them.

/// Calls `use(file)` if files are being noted, and this one exists.
template <class Use>
void withInput(const std::filesystem::path& path, Use use) {
  const std::scoped_lock lock(inputsMutex);
  if (!notedInputs) return;
  std::error_code missing;
  if (const std::filesystem::path file = std::filesystem::canonical(path, missing); !missing) use(file);
}

}  // namespace

InputFiles::InputFiles() {
  const std::scoped_lock lock(inputsMutex);
  notedInputs.emplace();
}

InputFiles::~InputFiles() {
  const std::scoped_lock lock(inputsMutex);
  notedInputs.reset();
}

void InputFiles::note(const std::filesystem::path& path) {
  withInput(path, [](const auto& file) { notedInputs->insert(file); });
}

void InputFiles::release(const std::filesystem::path& path) {
  withInput(path, [](const auto& file) { notedInputs->erase(file); });
}

bool InputFiles::has(const std::filesystem::path& path) {
  bool found = false;
  withInput(path, [&](const auto& file) { found = notedInputs->contains(file); });
  return found;
}

}  // namespace troupe::detail

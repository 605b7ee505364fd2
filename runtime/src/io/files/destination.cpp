#include "io/files/destination.hpp"

#include <charconv>

namespace troupe::detail {
namespace {

namespace fs = std::filesystem;

constexpr int standardOutput = 1;
constexpr int standardError = 2;

std::optional<int> descriptorNamedBy(const fs::path& path) {
  std::error_code ignored;
  if (!fs::equivalent(path.parent_path(), "/dev/fd", ignored)) return std::nullopt;
  const std::string name = path.filename().string();
  int number = 0;
  const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), number);
  return error == std::errc{} && end == name.data() + name.size() ? std::optional(number) : std::nullopt;
}

}  // namespace

Destination::Destination(const fs::path& path) {
  if (path == "-") descriptor = standardOutput;
  if (path == "-" || path.empty()) return;

  // One link at a time, since the last may lead to nothing yet, and one on the way may be a descriptor's.
  constexpr int mostLinks = 40;
  std::error_code ignored;
  fs::path end = fs::absolute(path);
  for (int links = 0; links < mostLinks && fs::is_symlink(end, ignored); ++links) {
    descriptor = descriptorNamedBy(end);
    if (descriptor) return;
    end = end.parent_path() / fs::read_symlink(end);
  }
  const fs::file_status status = fs::symlink_status(end, ignored);
  if (fs::exists(status) && !fs::is_regular_file(status)) return;
  if (fs::equivalent(end, "/dev/stdout", ignored)) {
    descriptor = standardOutput;
  } else if (fs::equivalent(end, "/dev/stderr", ignored)) {
    descriptor = standardError;
  } else {
    file = fs::weakly_canonical(end, ignored);
  }
}

fs::path pathFrom(const fs::path& file, const fs::path& path) {
  // Of a pipe there is no folder, and then the working one is all there is.
  std::error_code ignored;
  const fs::path folder = (fs::is_symlink(file, ignored) ? fs::canonical(file, ignored) : file).parent_path();
  return path == "." && !folder.empty() ? folder : folder / path;
}

}  // namespace troupe::detail

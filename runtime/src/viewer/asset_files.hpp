#pragma once

#include <filesystem>
#include <functional>
#include <troupe/core/value.hpp>

namespace troupe::detail {

/// Tells the user of something that does not stop the command.
using Warn = std::function<void(const std::string& message)>;

/// Where the assets of a level are. What it does not have is empty.
struct AssetSources {
  std::filesystem::path manifest;
  std::filesystem::path folder;  ///< The level's.
  std::string scene;             ///< From that folder.
};

/// Throws an InputError if the level cannot be parsed.
AssetSources assetSourcesOf(const std::filesystem::path& level);

/// Makes a file available to the page, and returns its address there.
using Publish = std::function<std::string(std::string bytes)>;

/// The assets as the page takes them: each with the `url` of its file, and in `files` those of the buffers and
/// images that a model names. One that cannot be read has no `url`, and gives a warning. `willRead` is told of each
/// file first.
Value publishAssets(
    const AssetSources& sources, const Publish& publish, const Warn& warn,
    const std::function<void(const std::filesystem::path&)>& willRead = [](const auto& /*file*/) {});

}  // namespace troupe::detail

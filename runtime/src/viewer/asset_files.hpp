#pragma once

#include <filesystem>
#include <functional>
#include <troupe/core/value.hpp>

namespace troupe::detail {

/// Tells the user of something that does not stop the command.
using Warn = std::function<void(const std::string& message)>;

/// The manifest that a level's file names; empty if it names none. Throws an InputError if the level cannot be parsed.
std::filesystem::path manifestOf(const std::filesystem::path& level);

/// Makes a file available to the page, and returns its address there.
using Publish = std::function<std::string(std::string bytes)>;

/// A manifest's assets as the page takes them: each with the `url` of its file, and in `files` those of the buffers and
/// images that a model names. One that cannot be read has no `url`, and gives a warning.
Value publishAssets(const std::filesystem::path& manifest, const Publish& publish, const Warn& warn);

}  // namespace troupe::detail

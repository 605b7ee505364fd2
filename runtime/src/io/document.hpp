#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <troupe/core/value.hpp>

#include "core/diagnostics.hpp"

// Reading JSON and YAML. Every fault is an InputError.
namespace troupe::detail {

/// A parsed file. The origins of its values and keys count bytes of the source's text.
struct Document {
  std::shared_ptr<const Source> source;
  Value root;
};

enum class Syntax { json, yaml };

inline constexpr std::size_t maxJsonBytes = std::size_t{2} << 30U;
inline constexpr std::size_t maxYamlBytes = std::size_t{16} << 20U;
inline constexpr std::size_t maxNesting = 64;

/// Offered the items of one list of the root as they are parsed, so that a huge list need never be held whole. Those
/// for which it returns true are left out of the document, and after any other no more are offered. Only JSON is read
/// that way.
struct ItemTaker {
  std::string_view key;
  std::function<bool(const Value& item)> take;
};

/// Goes by the extension, in any case: .json, .yaml or .yml. Any other file is JSON if it starts with a bracket, a
/// brace or a JSON comment, and otherwise YAML.
Document readDocument(const std::filesystem::path& path, const ItemTaker& taker = {});

/// `bytes` are UTF-8 or UTF-16, and `path` is only for messages.
Document parseDocument(std::string path, std::string bytes, Syntax syntax);

/// A whole file or pipe. A folder is refused, and so is a file that is missing, unreadable or over the limit.
std::string readFile(const std::filesystem::path& path, std::size_t maxBytes);
/// The same, where the file's first bytes tell the limit. They can also be refused, before the rest is read.
std::string readFile(const std::filesystem::path& path, const std::function<std::size_t(std::string_view)>& limitFor);

}  // namespace troupe::detail

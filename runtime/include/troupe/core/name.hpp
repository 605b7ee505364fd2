#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace troupe {

namespace detail {

/// The number that stands for a name in state. It depends on the text alone, and is 0 for the empty name.
enum class NameId : std::uint64_t {};

/// 64-bit FNV-1a, because it can run in the compiler.
constexpr NameId nameId(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return NameId{text.empty() ? 0 : hash};
}

}  // namespace detail

/// An identifier, such as a tag, an item or a damage type, that compares as one number.
///
/// Like `std::string_view` it borrows its text. A world keeps its own copy of each name that is stored in it. A name
/// that was read from a world lasts while that world holds it, and then until the next step begins.
class Name {
 public:
  constexpr Name() = default;
  constexpr Name(std::string_view text) : id_(detail::nameId(text)), text_(text) {}
  constexpr Name(const char* text) : Name(std::string_view(text)) {}
  Name(const std::string& text) : Name(std::string_view(text)) {}
  constexpr Name(detail::NameId id, std::string_view text) : id_(id), text_(text) {}

  /// The text, in UTF-8.
  constexpr std::string_view text() const { return text_; }
  /// Whether it is the empty name.
  constexpr bool empty() const { return id_ == detail::NameId{}; }
  /// The number that the runtime stores.
  constexpr detail::NameId id() const { return id_; }

  friend constexpr bool operator==(Name a, Name b) { return a.id_ == b.id_; }

 private:
  detail::NameId id_{};
  std::string_view text_;
};

}  // namespace troupe

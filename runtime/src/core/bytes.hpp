#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

// What frames, snapshots and packets are made of. A count has seven bits a byte, the lowest first, and the eighth says
// that more follow. A section is a count, and then so many bytes.
namespace troupe::detail {

void appendCount(std::string& bytes, std::uint64_t count);
void appendSection(std::string& bytes, std::string_view section);

/// The bytes of a value that has no padding.
template <class T>
  requires std::is_trivially_copyable_v<T>
std::string_view bytesOf(const T& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

/// Reads bytes from outside. Every fault is an InputError that says where it is.
class ByteReader {
 public:
  /// `what` is for messages, as in "the frame". Both must outlive the reader.
  ByteReader(std::string_view bytes, std::string_view what) : bytes_(bytes), what_(what) {}

  bool atEnd() const { return position_ == bytes_.size(); }
  std::size_t position() const { return position_; }
  std::size_t left() const { return bytes_.size() - position_; }

  std::string_view take(std::uint64_t size);
  std::string_view rest() { return take(left()); }
  std::uint64_t count(std::uint64_t most);
  std::string_view section() { return take(count(UINT32_MAX)); }
  /// A section in UTF-8.
  std::string_view text();
  /// A text without control characters.
  std::string_view name();

  /// The other way from `bytesOf`, for a type of which any bytes are a value.
  template <class T>
  T raw() {
    T value{};
    take(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
    return value;
  }

  void require(bool holds, std::string_view fault) const {
    if (!holds) fail(fault);
  }
  void requireEnd() const { require(atEnd(), "there is more after its end"); }
  [[noreturn]] void fail(std::string_view fault) const;

 private:
  std::string_view bytes_;
  std::string_view what_;
  std::size_t position_ = 0;
};

}  // namespace troupe::detail

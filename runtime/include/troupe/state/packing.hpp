#pragma once

#include <bit>
#include <cmath>
#include <cstring>
#include <optional>
#include <troupe/core/containers.hpp>
#include <troupe/core/ids.hpp>
#include <troupe/core/transform.hpp>
#include <troupe/state/lexicon.hpp>
#include <tuple>
#include <type_traits>

// How the C++ type of a field becomes the packed bytes that its Type describes, and back.
namespace troupe::detail {

template <class T, class... Options>
concept OneOf = (std::is_same_v<T, Options> || ...);

/// Stored as it is.
template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T> || OneOf<T, ActorId, Step>;

/// Nothing but floats.
template <class T>
concept Floats = OneOf<T, Vec2, Vec3, Quat, Color>;

/// A generated struct, which lists its members.
template <class T>
concept Struct = requires(const T* value) { membersOf(value); };

/// Calls `visit` with the members of a vector, a rotation, a colour or a struct.
template <class T, class Visit>
constexpr auto withMembers(T& v, Visit visit) {
  using Plain = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Plain, Vec2>) {
    return visit(v.x, v.y);
  } else if constexpr (std::is_same_v<Plain, Vec3>) {
    return visit(v.x, v.y, v.z);
  } else if constexpr (std::is_same_v<Plain, Quat>) {
    return visit(v.x, v.y, v.z, v.w);
  } else if constexpr (std::is_same_v<Plain, Color>) {
    return visit(v.r, v.g, v.b, v.a);
  } else {
    return std::apply([&](auto... members) { return visit(v.*members...); }, membersOf(&v));
  }
}

/// `size` is the number of packed bytes. `write` is given zeroed ones. `faults` is 0 unless there is a NaN or an
/// infinity; it does not branch, so that a vector loop can gather it.
template <class T>
struct Packing;

template <Scalar T>
struct Packing<T> {
  static constexpr std::size_t size = sizeof(T);

  static T read(const std::byte* in, const Lexicon& /*lexicon*/) {
    T value{};
    std::memcpy(&value, in, size);
    return value;
  }
  static void write(std::byte* out, T value, Lexicon& /*lexicon*/) { std::memcpy(out, &value, size); }
  static std::uint32_t faults([[maybe_unused]] T value) {
    // NOLINTNEXTLINE(misc-redundant-expression): zero, of either sign, for a finite number; else NaN.
    if constexpr (std::is_same_v<T, float>) return std::bit_cast<std::uint32_t>(value - value) << 1U;
    return 0;
  }
};

template <class T>
std::uint32_t faultsIn(const T& value) {
  return Packing<T>::faults(value);
}

/// Of a float or a vector. It is not finite if any of them is not, and to add is quicker than to test each.
template <class T>
float sumOfFloats(const T& value) {
  if constexpr (Floats<T>) {
    return withMembers(value, [](auto... members) { return (members + ...); });
  } else {
    return value;
  }
}

/// Whether there is a NaN or an infinity.
template <class T>
bool hasFaults(const T& value) {
  if constexpr (Floats<T> || std::is_same_v<T, float>) {
    if (!std::isnan(sumOfFloats(value) * 0)) [[likely]]
      return false;
  }
  return faultsIn(value) != 0;
}

template <>
struct Packing<Name> {
  static constexpr std::size_t size = sizeof(NameId);

  static Name read(const std::byte* in, const Lexicon& lexicon) {
    return lexicon.name(Packing<NameId>::read(in, lexicon));
  }
  static void write(std::byte* out, Name value, Lexicon& lexicon) {
    Packing<NameId>::write(out, lexicon.intern(value).id(), lexicon);
  }
  static std::uint32_t faults(Name /*value*/) { return 0; }
};

template <class T>
  requires Floats<T> || Struct<T>
struct Packing<T> {
  static constexpr auto sizeOf = []<class... M>(const M&...) {
    return std::integral_constant<std::size_t, (Packing<M>::size + ... + 0)>{};
  };
  static constexpr std::size_t size = decltype(withMembers(std::declval<T&>(), sizeOf))::value;

  static T read(const std::byte* in, const Lexicon& lexicon) {
    T value;
    withMembers(value,
                [&]<class... M>(M&... m) { ((m = Packing<M>::read(in, lexicon), in += Packing<M>::size), ...); });
    return value;
  }
  static void write(std::byte* out, const T& value, Lexicon& lexicon) {
    withMembers(value, [&]<class... M>(const M&... m) {
      ((Packing<M>::write(out, m, lexicon), out += Packing<M>::size), ...);
    });
  }
  static std::uint32_t faults(const T& value) {
    return withMembers(value, [](const auto&... m) { return (faultsIn(m) | ... | 0U); });
  }
};

template <class T>
struct Packing<std::optional<T>> {
  static constexpr std::size_t size = 1 + Packing<T>::size;

  static std::optional<T> read(const std::byte* in, const Lexicon& lexicon) {
    if (*in == std::byte{0}) return std::nullopt;
    return Packing<T>::read(in + 1, lexicon);
  }
  static void write(std::byte* out, const std::optional<T>& value, Lexicon& lexicon) {
    if (!value) return;
    *out = std::byte{1};
    Packing<T>::write(out + 1, *value, lexicon);
  }
  static std::uint32_t faults(const std::optional<T>& value) { return value ? faultsIn(*value) : 0; }
};

/// What a packed list or text starts with.
using PackedLength = std::uint32_t;

template <class T, std::size_t MaxLength>
struct Packing<List<T, MaxLength>> {
  static constexpr std::size_t size = sizeof(PackedLength) + MaxLength * Packing<T>::size;

  static List<T, MaxLength> read(const std::byte* in, const Lexicon& lexicon) {
    List<T, MaxLength> items;
    const std::size_t length = std::min<std::size_t>(Packing<PackedLength>::read(in, lexicon), MaxLength);
    for (std::size_t i = 0; i < length; ++i) items.push_back(Packing<T>::read(in + offsetOf(i), lexicon));
    return items;
  }
  static void write(std::byte* out, const List<T, MaxLength>& items, Lexicon& lexicon) {
    Packing<PackedLength>::write(out, static_cast<PackedLength>(items.size()), lexicon);
    for (std::size_t i = 0; i < items.size(); ++i) Packing<T>::write(out + offsetOf(i), items[i], lexicon);
  }
  static std::uint32_t faults(const List<T, MaxLength>& items) {
    std::uint32_t found = 0;
    for (const T& item : items) found |= faultsIn(item);
    return found;
  }
  static constexpr std::size_t offsetOf(std::size_t i) { return sizeof(PackedLength) + i * Packing<T>::size; }
};

/// Whether a value may hold an enum or the name of a class, for which C++ takes more than the definitions know.
template <class T>
inline constexpr bool holdsChoices = [] {
  if constexpr (Struct<T>) {
    constexpr auto any = []<class... M>(const M&...) { return std::bool_constant<(holdsChoices<M> || ...)>{}; };
    return decltype(withMembers(std::declval<T&>(), any))::value;
  } else {
    return std::is_same_v<T, Name> || (std::is_enum_v<T> && sizeof(T) == 1);
  }
}();
template <class T>
inline constexpr bool holdsChoices<std::optional<T>> = holdsChoices<T>;
template <class T, std::size_t MaxLength>
inline constexpr bool holdsChoices<List<T, MaxLength>> = holdsChoices<T>;

/// The packed bytes of a value, and one more so that they have an address.
template <class T>
auto packedBytes(const T& value, Lexicon& lexicon) {
  std::array<std::byte, Packing<T>::size + 1> bytes{};
  Packing<T>::write(bytes.data(), value, lexicon);
  return bytes;
}

/// Throws unless the text is UTF-8.
void requireUtf8(std::string_view text);

template <std::size_t MaxLength>
struct Packing<Text<MaxLength>> {
  static constexpr std::size_t size = sizeof(PackedLength) + MaxLength;

  static Text<MaxLength> read(const std::byte* in, const Lexicon& lexicon) {
    const std::size_t length = std::min<std::size_t>(Packing<PackedLength>::read(in, lexicon), MaxLength);
    return std::string_view(reinterpret_cast<const char*>(in + sizeof(PackedLength)), length);
  }
  static void write(std::byte* out, const Text<MaxLength>& text, Lexicon& lexicon) {
    requireUtf8(text.view());
    Packing<PackedLength>::write(out, static_cast<PackedLength>(text.view().size()), lexicon);
    std::memcpy(out + sizeof(PackedLength), text.view().data(), text.view().size());
  }
  static std::uint32_t faults(const Text<MaxLength>& /*text*/) { return 0; }
};

}  // namespace troupe::detail

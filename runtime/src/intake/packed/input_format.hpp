#pragma once

#include <span>
#include <troupe/world/game.hpp>

#include "core/bytes.hpp"

namespace troupe::detail {

/// One thing that a seat does, as a PackedInput has it.
struct InputItem {
  enum class Verb : std::uint8_t { release, hold, press, set, send };

  Verb verb;
  std::size_t index = 0;  ///< Of the input, or of the message.
  /// For `set`, the packed value. For `send`, the message's fields in the form of compact_values.hpp.
  std::string_view value{};

  ColumnIndex column() const { return static_cast<ColumnIndex>(index); }
};

/// A message can be this large when packed, and its names can be as long again.
inline constexpr std::size_t maxMessageBytes = 2048;

/// The items of one game as bytes. Each is a count that holds its index and its verb, and then any value.
class InputFormat {
 public:
  InputFormat(std::span<const Field> ofInputs, const Game& game)
      : inputs(ofInputs), messages(game.rules(Module::game).messages) {}

  static void append(std::string& bytes, const InputItem& item);

  /// Throws an InputError unless the game has such an item. The value is not checked.
  InputItem read(ByteReader& in) const;

  template <class Visit>
  void forEach(std::string_view bytes, Visit visit) const {
    for (ByteReader in(bytes, "the packed input"); !in.atEnd();) visit(read(in));
  }

  /// These throw an InputError if the game has none of that name.
  std::size_t inputNamed(std::string_view name) const;
  std::size_t buttonNamed(std::string_view name) const;
  std::size_t messageNamed(std::string_view name) const;

  std::vector<Input<Button>> buttons() const;

  std::span<const Field> inputs;
  std::span<const Field> messages;
};

}  // namespace troupe::detail

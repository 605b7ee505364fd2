#pragma once

#include <string>
#include <string_view>
#include <troupe/world/world.hpp>

namespace troupe {

namespace detail {
class InputFormat;
}

/// What one seat does in one step, as bytes that can cross a network. They name no seat. Once it has been as full
/// before, only `add` and a new name allocate.
class PackedInput {
 public:
  /// The world must outlive it. It is only read, for its definitions and for the actors that `add` is told of.
  explicit PackedInput(const World& world);

  /// Each input keeps its value until it is set again.
  template <class T>
  void set(Input<T> key, const std::type_identity_t<T>& value) {
    if (detail::faultsIn(value) != 0) throw Error("an input was given a NaN or an infinity");
    setPacked(key.column, detail::packedBytes(value, names_).data());
  }
  void hold(Input<Button> button, bool down = true);

  /// Makes a button pressed for one step.
  void press(Input<Button> button);

  /// Sends one of the game's messages.
  template <class M>
  void send(const M& message) {
    if (detail::faultsIn(message) != 0) throw Error("a message was given a NaN or an infinity");
    sendPacked(messageNameOf(&message), detail::packedBytes(message, names_).data());
  }

  /// Adds a command `input`, `press` or `message`, whatever its seat. For any other, and for one that does not fit the
  /// game, it throws an InputError and adds nothing.
  void add(const Command& command);

  /// For `World::submit`. They last until the next change.
  std::string_view bytes() const { return bytes_; }

  void clear();

 private:
  void setPacked(detail::ColumnIndex column, const std::byte* packed);
  void sendPacked(Name name, const std::byte* packed);

  detail::Simulation* simulation_;
  const detail::InputFormat* format_;
  detail::Lexicon names_;
  std::string bytes_;
  std::string message_;
};

}  // namespace troupe

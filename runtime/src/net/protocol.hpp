#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// What a client and a server say to each other, and the limits that both know. Each message is whole and in order, as a
// Channel carries it. Its parts are counts and sections, as in core/bytes.hpp, unless a type is given.
namespace troupe::detail {

/// It goes up with any change to the messages. The form of a packet, the start of `hello` and all of `end` stay, so
/// that any two releases can tell each other so.
inline constexpr std::uint64_t protocolVersion = 1;

enum class MessageKind : std::uint8_t {
  // From a client.
  hello,  ///< The protocol's version; the ticket; whether it only watches; its number as holder, or 0; its BuildFacts.
  ready,  ///< Nothing. It has the state, so its seat can join.
  input,  ///< The steps since its last input on this connection; then a PackedInput.
  askState,  ///< The step of a desync, or 0 if it has only fallen behind.
  leave,     ///< Nothing.

  // From the server.
  welcome,  ///< 0 for a spectator, or the seat plus 1; the step of the seat's latest input; its number as holder.
  state,    ///< The step; its lag; then a snapshot, or a frame with everything.
  step,     ///< The lag; then a step's record, or its frame.
  timing,   ///< The step of the first of some inputs; how early the worst and the best came, as int16 milliseconds.
  end,      ///< A Farewell; then a text.
};
// The clients that hold one ticket in turn are numbered, so that an earlier one cannot take the seat back.
// The lag of a step is how many steps back the seat's inputs have all been carried out. It is 0 unless some were late.

/// Why a connection ends.
enum class Farewell : std::uint8_t { over, refused, failed };

inline constexpr std::size_t ticketLength = 32;

/// After so many seconds without progress, a client is away: its keys are let go, and it will need the whole state.
inline constexpr double awaySeconds = 2;
inline constexpr double keepSeatSeconds = 30;

/// A client sends no input for a step that is more seconds ahead of the last that it knows.
inline constexpr double maxLeadSeconds = 2;

/// Of one step's input, and of all that a seat may have waiting.
inline constexpr std::size_t maxInputBytes = 8192;
inline constexpr std::size_t maxWaitingInputBytes = 65536;

/// Of a message, each way.
inline constexpr std::size_t maxClientMessageBytes = std::size_t{256} << 10U;
inline constexpr std::size_t maxServerMessageBytes = std::size_t{1} << 30U;

}  // namespace troupe::detail

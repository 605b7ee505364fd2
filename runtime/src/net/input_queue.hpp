#pragma once

#include <string>
#include <vector>

#include "intake/packed/input_format.hpp"

namespace troupe::detail {

/// The inputs of one seat that no confirmed step has carried out yet. The server takes from one to confirm a step, and
/// the client from another, by the same rule, to predict it.
class InputQueue {
 public:
  explicit InputQueue(const InputFormat& format) : format_(&format) {}

  /// In the order of their steps. Throws an InputError if the bytes are not items of the game.
  void push(Step step, std::string_view bytes);

  /// Appends those that a step carries out, of the inputs from the position `first` on, and returns the position after
  /// them. Late ones go together, but two presses of a button never do, as they would count as one. Only the first may
  /// pass `maxBytes`, and only if that is not 0.
  std::size_t take(std::size_t first, Step step, std::string& into, std::size_t maxBytes = SIZE_MAX) const;

  void dropUpTo(Step step);

  /// That of the first input for a later step.
  std::size_t positionAfter(Step step) const;

  std::size_t size() const { return entries_.size(); }
  std::size_t sizeInBytes() const { return bytes_.size(); }
  Step stepAt(std::size_t position) const { return entries_[position].step; }
  std::string_view bytesAt(std::size_t position) const;

 private:
  struct Entry {
    Step step;
    std::size_t end;      ///< Of its bytes.
    std::uint64_t edges;  ///< A bit for each way that it moves each button. Beyond 32 inputs, they share bits.
  };

  const InputFormat* format_;
  std::vector<Entry> entries_;
  std::string bytes_;
};

}  // namespace troupe::detail

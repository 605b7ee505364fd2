#pragma once

#include <troupe/state/table.hpp>

namespace troupe {

/// An input that is either up or down. Going down and up between two steps makes it both pressed and released.
struct Button {
  bool down = false;
  bool pressed = false;   ///< For the one step after it went down.
  bool released = false;  ///< For the one step after it came up.

  bool operator==(const Button&) const = default;
  friend constexpr auto membersOf(const Button* /*type*/) {
    return std::tuple{&Button::down, &Button::pressed, &Button::released};
  }
};

namespace detail {

/// Whose game file declared something. Each has tables of its own, so that premade code is compiled once for all games.
enum class Module : std::uint8_t { premade, game };

/// The column of one of a game's own inputs, which come after the standard ones.
constexpr ColumnIndex inputColumn(std::uint32_t own) { return ColumnIndex{5 + own}; }

}  // namespace detail

/// Keys, which the generator makes from a game file: of an input, of a global, and of a field of each seat.
template <class T>
struct Input {
  detail::ColumnIndex column;
};

template <class T>
struct Global {
  detail::Module module;
  detail::ColumnIndex column;
};

template <class T>
struct SeatField {
  detail::Module module;
  detail::ColumnIndex column;
};

/// The inputs that every game has.
namespace input {
inline constexpr Input<Vec2> move{detail::ColumnIndex{0}};  ///< A direction in the world, as x and z.
inline constexpr Input<Button> jump{detail::ColumnIndex{1}};
inline constexpr Input<Button> sprint{detail::ColumnIndex{2}};
inline constexpr Input<Button> interact{detail::ColumnIndex{3}};
inline constexpr Input<Button> fire{detail::ColumnIndex{4}};
}  // namespace input

/// What a seat has sent, already checked against the fields that the game file gives it. It lasts as long as the hook.
class Message {
 public:
  Message(Name name, const std::byte* packed, const detail::Lexicon& lexicon)
      : name_(name), packed_(packed), lexicon_(&lexicon) {}

  /// Its name in the game file.
  Name name() const { return name_; }

  /// Its fields, if it is a message of this generated type.
  template <class M>
  std::optional<M> as() const {
    if (name_ != messageNameOf(static_cast<const M*>(nullptr))) return std::nullopt;
    return detail::Packing<M>::read(packed_, *lexicon_);
  }

  /// Turns it down, with a `commandFailed` event. Whatever the hook has changed stays changed.
  void refuse(std::string reason) { refusal_ = std::move(reason); }
  const std::optional<std::string>& refusal() const { return refusal_; }

 private:
  Name name_;
  const std::byte* packed_;
  const detail::Lexicon* lexicon_;
  std::optional<std::string> refusal_;
};

/// A named gauge on a HUD.
struct HudBar {
  Name name;
  float fraction = 0;

  bool operator==(const HudBar&) const = default;
  friend constexpr auto membersOf(const HudBar* /*type*/) { return std::tuple{&HudBar::name, &HudBar::fraction}; }
};

/// What one seat is shown, and no other. It is state, and stays until it is changed; empty text shows nothing. Text of
/// more than 256 bytes, or a ninth bar, throws.
class Hud {
 public:
  Hud(detail::Table& seats, detail::Row row, Step now, int stepRate)
      : seats_(&seats), row_(row), now_(now), stepRate_(stepRate) {}

  /// What a button would do just now.
  void setPrompt(std::string_view prompt);
  /// Goes by itself after that time.
  void showMessage(std::string_view message, float seconds);
  /// A standing text, such as a score or an objective.
  void setText(std::string_view text);
  /// Adds or changes a bar. The fraction is kept between 0 and 1.
  void setBar(Name bar, float fraction);
  void removeBar(Name bar);

 private:
  detail::Table* seats_;
  detail::Row row_;
  Step now_;
  int stepRate_;
};

}  // namespace troupe

#include <troupe/core/error.hpp>

#include "actors/seats.hpp"

namespace troupe {
namespace {

using detail::SeatColumns;

detail::HudText hudText(std::string_view text) {
  if (text.size() > detail::Packing<detail::HudText>::size - sizeof(detail::PackedLength)) {
    throw Error("a text on a HUD can have at most 256 bytes");
  }
  return text;
}

}  // namespace

void Hud::setPrompt(std::string_view prompt) { seats_->set(SeatColumns::prompt, row_, hudText(prompt)); }

void Hud::showMessage(std::string_view message, float seconds) {
  seats_->set(SeatColumns::messageEnds, row_, now_ + secondsToSteps(seconds, stepRate_));
  seats_->set(SeatColumns::message, row_, hudText(message));
}

void Hud::setText(std::string_view text) { seats_->set(SeatColumns::text, row_, hudText(text)); }

void Hud::setBar(Name bar, float fraction) {
  if (detail::faultsIn(fraction) != 0) throw Error("a bar on a HUD was given a NaN or an infinity");
  detail::HudBars bars = seats_->get(SeatColumns::bars, row_);
  HudBar* found = std::ranges::find(bars, bar, &HudBar::name);
  if (found == bars.end()) {
    if (bars.full()) throw Error("a HUD can have at most 8 bars");
    bars.push_back({bar});
  }
  found->fraction = std::clamp(fraction, 0.0F, 1.0F);
  seats_->set(SeatColumns::bars, row_, bars);
}

void Hud::removeBar(Name bar) {
  detail::HudBars bars = seats_->get(SeatColumns::bars, row_);
  const HudBar* found = std::ranges::find(bars, bar, &HudBar::name);
  if (found == bars.end()) return;
  bars.removeAt(static_cast<std::size_t>(found - bars.begin()));
  seats_->set(SeatColumns::bars, row_, bars);
}

}  // namespace troupe

#include "ai/driver.hpp"

#include <cmath>

namespace linefall::ai {

Driver::Driver(const Style& style, const Advisers& advisers)
    : Driver{style, advisers,
             Millis{std::lround(1000 / std::max(style.pieces_per_second, slowest_pace))}} {}

Driver::Driver(const Style& style, const Advisers& advisers, Millis piece_time)
    : style_{style}, pilot_{ClassicPilot{piece_time, style.temperament}} {
  if (style.player != Player::classic) {
    pilot_ = Pilot{piece_time, advisers ? advisers(style) : adviser_on_the_spot(style)};
  }
}

Driver Driver::instant(const Style& style, const Advisers& advisers) {
  return {style, advisers, 0ms};
}

void Driver::cancel() {
  std::visit([](auto& pilot) { pilot.cancel(); }, pilot_);
}

std::optional<Action> Driver::next(const Game& game, const std::optional<Rival>& rival) {
  auto* classic = std::get_if<ClassicPilot>(&pilot_);
  return classic != nullptr ? classic->next(game) : std::get<Pilot>(pilot_).next(game, rival);
}

} // namespace linefall::ai

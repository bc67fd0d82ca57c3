#include "ai/driver.hpp"

#include <cmath>

namespace linefall::ai {

Driver::Driver(const AutoPlayer& auto_player, const Advisers& advisers)
    : Driver{auto_player, advisers,
             Millis{std::lround(1000 / std::max(auto_player.pieces_per_second, slowest_pace))}} {}

Driver::Driver(const AutoPlayer& auto_player, const Advisers& advisers, Millis piece_time)
    : auto_player_{auto_player}, pilot_{ClassicPilot{piece_time, auto_player.temperament}} {
  if (auto_player.player != Player::classic) {
    pilot_ = Pilot{auto_player, piece_time,
                   advisers ? advisers(auto_player) : adviser_on_the_spot(auto_player)};
  }
}

Driver Driver::instant(const AutoPlayer& auto_player, const Advisers& advisers) {
  return {auto_player, advisers, 0ms};
}

void Driver::cancel() {
  std::visit([](auto& pilot) { pilot.cancel(); }, pilot_);
}

std::optional<Action> Driver::next(const Game& game, const std::optional<Rival>& rival) {
  auto* classic = std::get_if<ClassicPilot>(&pilot_);
  return classic != nullptr ? classic->next(game) : std::get<Pilot>(pilot_).next(game, rival);
}

} // namespace linefall::ai

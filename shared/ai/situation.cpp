#include "ai/situation.hpp"

namespace linefall::ai {

Rival rival_of(const Grid& grid, int pending) {
  constexpr Row under_spawn = 0b0001111000;
  int height = field_height;
  while (height > 0 && (grid.rows[height - 1] & under_spawn) == 0) {
    --height;
  }
  return {.height = height, .pending = pending, .grid = grid};
}

Threat threat_in(const Situation& situation) {
  constexpr int heavy_attack_percent = 130;
  if (!situation.rival && situation.incoming.empty()) {
    return Threat::none;
  }
  return situation.attack_percent >= heavy_attack_percent ? Threat::heavy : Threat::usual;
}

Situation blinded(Situation situation, const Blindness& blindness) {
  if (blindness.rules) {
    // Spins and quads pay under any table, and combos only under some.
    situation.rules = {.combos = Combos::multiplied};
    situation.attack_percent = 100;
    situation.movement.half_turn = false;
    situation.movement.spins = std::min(situation.movement.spins, Spins::t_only);
  }
  if (blindness.garbage) {
    situation.incoming.clear();
  }
  if (blindness.opponent) {
    situation.rival.reset();
  }
  if (blindness.rules || blindness.garbage) {
    situation.threat = std::min(situation.threat, Threat::usual);
  }
  return situation;
}

} // namespace linefall::ai

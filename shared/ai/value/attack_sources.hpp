// Where the rows of an attack come from.
#pragma once

#include "engine/scoring.hpp"

namespace linefall::ai {

/// A clear's own rows, with its back-to-back, go to its kind. What a combo adds goes to `combos`.
struct AttackSources {
  int spins = 0;
  int quads = 0;
  int combos = 0;
  int other = 0; ///< Doubles, triples, all clears and surges.

  int total() const { return spins + quads + combos + other; }

  void add(const Clear& clear, const Rules& rules) {
    Clear alone = clear;
    alone.combo = 1;
    const int without_combo = attack_for(alone, rules);
    alone.all_clear = false;
    alone.surge = 0;
    const int own = attack_for(alone, rules);
    combos += attack_for(clear, rules) - without_combo;
    other += without_combo - own;
    (clear.spin != Spin::none ? spins : (clear.lines == 4 ? quads : other)) += own;
  }
};

} // namespace linefall::ai

// What the simulations' networks do to a client.
#pragma once

#include "fake/real_client.hpp"
#include "simulation/simulation.hpp"

namespace linefall::test {

/// Stalls its link, freezes it or cuts it off: usually for up to 3 s, and sometimes for up to 25.
inline void disturb(World& world, RealClient& client, SimulationReport& report) {
  Dice& dice = world.dice();
  const Millis until = world.now() + dice.time(100ms, dice.one_in(12) ? 25s : 3s);
  if (const int kind = dice.between(0, 3); kind < 2) {
    (kind == 0 ? client.route.stalled_until : client.frozen_until) = until;
    ++report.counts["stalls"];
  } else {
    client.route.down_until = until;
    client.cut(kind == 2 ? Wire::Cut::noticed : Wire::Cut::silent);
    ++report.counts["cuts"];
  }
}

} // namespace linefall::test

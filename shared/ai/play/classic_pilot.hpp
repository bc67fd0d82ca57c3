// Steers each piece to the classic player's choice: turn, shift, drop.
#pragma once

#include "engine/game.hpp"

namespace linefall::ai {

class ClassicPilot {
public:
  ClassicPilot(Millis piece_time, std::uint32_t temperament)
      : piece_time_{piece_time}, temperament_{temperament} {}

  void cancel() { plan_.reset(); }
  std::optional<Action> next(const Game& game);

private:
  struct Plan {
    int piece_number = 0;
    bool hold_used = false;
    Placement goal;
    int steps_left = 0;
    Millis step_time{};
    Millis step_at{};
    Millis drop_at{};
  };

  Plan make_plan(const Game& game) const;

  Millis piece_time_;
  std::uint32_t temperament_;
  std::optional<Plan> plan_;
  std::optional<Millis> last_drop_at_;
};

} // namespace linefall::ai

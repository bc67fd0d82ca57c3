// A rules question in a few lines of JSON: a position, and inputs with their times.
#pragma once

#include "engine/game.hpp"
#include "wire/result.hpp"

#include <vector>

namespace linefall::cli {

struct Scenario {
  struct Step {
    Millis at{};
    Input input;
  };

  Rules rules;
  GameState state;
  std::vector<Piece> queue; ///< Its first piece is the one in play.
  std::optional<Placement> start;
  std::vector<Step> steps;
  Millis until{};
};

/// A problem names the field that is wrong.
Result<Scenario> parse_scenario(std::string_view json);

} // namespace linefall::cli

// The slips that make a lower level play like a person: an uneven rhythm, and misdrops.
#pragma once

#include "ai/dice.hpp"
#include "ai/players.hpp"

namespace linefall::ai {

class Fingers {
public:
  Fingers(const Slips& slips, std::uint64_t seed) : slips_{slips}, dice_{~seed} {}

  /// How long the next piece takes. Over any run of pieces, the mean stays close to `usual`.
  Millis next_piece_time(Millis usual);

  /// Whether the next piece is misdropped, and if so a number that says how.
  std::optional<std::uint64_t> next_misdrop();

private:
  Slips slips_;
  Dice dice_;
  Millis behind_{}; // What hesitating has lost, and hurrying has not yet made up.
};

/// Puts first, of `moves`, one that is a column or a quarter turn away from the present first.
void misdrop(std::vector<Move>& moves, const Grid& grid, std::uint64_t how);

} // namespace linefall::ai

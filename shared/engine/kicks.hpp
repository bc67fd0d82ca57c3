// Turning a piece: the offsets that a turn tries, and where it ends up.
#pragma once

#include "engine/fixed_vector.hpp"
#include "engine/grid.hpp"

namespace linefall {

/// `symmetric` is `standard`, but with an I that turns the same way on both sides.
enum class Kicks : std::uint8_t { standard, sideways, symmetric };

/// Moves of the centre cell, in the order in which they are tried.
using Offsets = FixedVector<Cell, 6>;

/// The first offset is the turn in place, with no kick.
const Offsets& turn_offsets(Piece piece, Orientation from, Turn turn, Kicks kicks);

struct TurnResult {
  Placement placement;
  bool kicked = false;
  bool used_last_offset = false;
};

std::optional<TurnResult> try_turn(const Grid& grid, const Placement& from, Turn turn, Kicks kicks);

} // namespace linefall

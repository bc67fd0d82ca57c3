// The move generator: every place where a piece can come to rest, tucks and spins included.
#pragma once

#include "ai/moves/piece_masks.hpp"
#include "engine/scoring.hpp"

#include <bit>

namespace linefall::ai {

/// A resting place, and the spin that a lock there counts as.
struct Move {
  Placement placement;
  Spin spin = Spin::none;

  friend bool operator==(const Move&, const Move&) = default;
};

/// What a piece may do on its way down.
struct Movement {
  Kicks kicks = Kicks::standard;
  bool half_turn = false;
  Spins spins = Spins::none;
  bool instant_gravity = false; ///< The piece is on the ground after every step.

  friend bool operator==(const Movement&, const Movement&) = default;
};

/// One piece's moves, as masks of corners. Four cells are listed once, with their best spin.
struct Landings {
  Piece piece = Piece::i;
  int count = 0;
  int bands = 0;
  bool has_spins = false;
  std::array<Words, band_count> corners{};
  std::array<Words, band_count> spins{};
  std::array<Words, band_count> full_spins{};

  /// Calls `visit` with an orientation, a band, and the corner's bit in that band.
  template <typename Visit> void for_each_corner(const Visit& visit) const {
    for (int band = 0; band < bands; ++band) {
      for (const Orientation orientation : all_orientations) {
        for (Band rest = corners[band][index_of(orientation)]; rest != 0; rest &= rest - 1) {
          visit(orientation, band, std::countr_zero(rest));
        }
      }
    }
  }

  Move move_at(Orientation orientation, int band, int bit) const {
    const auto in = [&](const auto& set) {
      return has_spins && ((set[band][index_of(orientation)] >> bit) & 1U) != 0;
    };
    const Cell corner{bit % field_width, band * band_rows + bit / field_width};
    return {.placement = {piece, orientation, corner + outline_of(piece, orientation).centre},
            .spin = in(full_spins) ? Spin::full : (in(spins) ? Spin::mini : Spin::none)};
  }

  template <typename Visit> void for_each_move(const Visit& visit) const {
    for_each_corner([&](Orientation orientation, int band, int bit) {
      visit(move_at(orientation, band, bit));
    });
  }
};

class Generator {
public:
  explicit Generator(const Movement& movement, Instructions instructions = best_instructions());

  /// The moves of a piece that spawns now. None if it cannot.
  void generate(const Terrain& terrain, Piece piece, Landings& landings) const {
    flood_({terrain, piece, nullptr, masks_[index_of(piece)], movement_}, landings);
  }

  /// The moves of a piece that is in play.
  void generate(const Terrain& terrain, const Placement& from, Landings& landings) const {
    flood_({terrain, from.piece, &from, masks_[index_of(from.piece)], movement_}, landings);
  }

  struct Task {
    const Terrain& terrain;
    Piece piece;
    const Placement* from;
    const PieceMasks& masks;
    const Movement& movement;
  };

private:
  Movement movement_;
  std::span<const PieceMasks> masks_;
  void (*flood_)(const Task&, Landings&);
};

} // namespace linefall::ai

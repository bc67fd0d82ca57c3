// Every random choice of a match, drawn from its seed. The generator is keyed (SipHash-2-4 of a
// counter), so the pieces that a player has seen say nothing about the seed or the next bag.
#pragma once

#include "engine/game.hpp"
#include "match/starting_board.hpp"

namespace linefall {

enum class Seed : std::uint64_t {};

/// How many pieces a board's queue is kept at.
inline constexpr std::size_t deal_ahead = 14;

/// SipHash-2-4 of one little-endian word.
std::uint64_t sip_hash(std::uint64_t key_low, std::uint64_t key_high, std::uint64_t word);

/// One stream of numbers from a seed. Streams with different purposes are independent.
class Draws {
public:
  enum class Purpose : std::uint8_t { pieces, starting_holes, attack_holes, targets };

  Draws(Seed seed, Purpose purpose) : seed_{seed}, purpose_{purpose} {}

  /// A number from 0 to `bound` - 1.
  int below(int bound);

private:
  Seed seed_;
  Purpose purpose_;
  std::uint64_t counter_ = 0;
};

/// One board's pieces. Dealers with the same seed deal the same order.
class Dealer {
public:
  Dealer(Seed seed, Randomizer randomizer, SharedStart start = {})
      : draws_{seed, Draws::Purpose::pieces}, randomizer_{randomizer}, start_{std::move(start)} {}

  const SharedStart& start() const { return start_; }

  Piece next();

private:
  Draws draws_;
  Randomizer randomizer_;
  SharedStart start_;
  std::size_t dealt_from_start_ = 0;
  FixedVector<Piece, 2 * all_pieces.size()> bag_;
};

/// A board before its first piece is dealt. Each of the rules' garbage rows has a new hole.
GameState starting_state(Seed seed, const Rules& rules, const SharedStart& start = {});

/// Draws the holes of an attack. `last_hole` is where the board's previous attack left its hole,
/// and is moved on.
void draw_holes(ReceiveGarbage& garbage, std::optional<int>& last_hole, const Rules& rules,
                Draws& draws);

} // namespace linefall

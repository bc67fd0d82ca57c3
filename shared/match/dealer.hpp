// Every random choice of a match, drawn from its seed. The generator is keyed (SipHash-2-4 of a
// counter), so the pieces that a player has seen say nothing about the seed or the next bag.
#pragma once

#include "engine/game.hpp"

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
  Dealer(Seed seed, Randomizer randomizer)
      : draws_{seed, Draws::Purpose::pieces}, randomizer_{randomizer} {}

  Piece next();

private:
  Draws draws_;
  Randomizer randomizer_;
  FixedVector<Piece, all_pieces.size()> bag_;
};

/// The stack that a board starts with: the rules' garbage rows, each with a new hole.
Stack starting_stack(Seed seed, const Rules& rules);

} // namespace linefall

#include "match/dealer.hpp"

#include <bit>

namespace linefall {

std::uint64_t sip_hash(std::uint64_t key_low, std::uint64_t key_high, std::uint64_t word) {
  std::array<std::uint64_t, 4> v{key_low ^ 0x736f6d6570736575, key_high ^ 0x646f72616e646f6d,
                                 key_low ^ 0x6c7967656e657261, key_high ^ 0x7465646279746573};
  const auto add_rotate_xor = [&](std::size_t sum, std::size_t other, int bits) {
    v[sum] += v[other];
    v[other] = std::rotl(v[other], bits) ^ v[sum];
  };
  const auto rounds = [&](int count) {
    for (int round = 0; round < count; ++round) {
      add_rotate_xor(0, 1, 13);
      v[0] = std::rotl(v[0], 32);
      add_rotate_xor(2, 3, 16);
      add_rotate_xor(0, 3, 21);
      add_rotate_xor(2, 1, 17);
      v[2] = std::rotl(v[2], 32);
    }
  };
  constexpr std::uint64_t length_block = std::uint64_t{sizeof word} << 56U;
  for (const std::uint64_t block : {word, length_block}) {
    v[3] ^= block;
    rounds(2);
    v[0] ^= block;
  }
  v[2] ^= 0xff;
  rounds(4);
  return v[0] ^ v[1] ^ v[2] ^ v[3];
}

int Draws::below(int bound) {
  assert(bound > 0);
  // With 64 bits and bounds this small, the bias of the remainder is below 2^-56.
  const std::uint64_t word =
      sip_hash(static_cast<std::uint64_t>(seed_), index_of(purpose_), counter_++);
  return static_cast<int>(word % static_cast<std::uint64_t>(bound));
}

Piece Dealer::next() {
  if (start_ && dealt_from_start_ < start_->queue.size()) {
    return start_->queue[dealt_from_start_++];
  }
  if (randomizer_ == Randomizer::independent) {
    return all_pieces[draws_.below(all_pieces.size())];
  }
  if (bag_.empty()) {
    for (const Piece piece : all_pieces) {
      bag_.push_back(piece);
      if (randomizer_ == Randomizer::double_bag) {
        bag_.push_back(piece);
      }
    }
  }
  Piece* drawn = bag_.begin() + draws_.below(static_cast<int>(bag_.size()));
  const Piece piece = *drawn;
  bag_.erase(drawn);
  return piece;
}

GameState starting_state(Seed seed, const Rules& rules, const SharedStart& start) {
  Draws draws{seed, Draws::Purpose::starting_holes};
  GameState state = start ? GameState{.stack = start->stack, .hold = start->hold} : GameState{};
  int hole = draws.below(field_width);
  for (int row = 0; row < std::max(rules.starting_garbage, rules.garbage_goal.value_or(0)); ++row) {
    if (row < rules.starting_garbage) {
      state.stack.raise(hole);
    } else {
      state.dig_holes.push_back(static_cast<std::uint8_t>(hole));
    }
    hole = (hole + 1 + draws.below(field_width - 1)) % field_width;
  }
  return state;
}

void draw_holes(ReceiveGarbage& garbage, std::optional<int>& last_hole, const Rules& rules,
                Draws& draws) {
  // A certain outcome takes no draw, so that a seed has the same holes as in version 0.1.
  const auto happens = [&](int percent) {
    return percent == 100 || (percent > 0 && draws.below(100) < percent);
  };
  garbage.hole =
      !last_hole || happens(rules.messiness_between) ? draws.below(field_width) : *last_hole;
  for (unsigned bit = 0; bit < 32; bit += 4) {
    if (happens(rules.messiness_within)) {
      garbage.hole_steps |= static_cast<std::uint32_t>(1 + draws.below(field_width - 1)) << bit;
    }
  }
  last_hole = garbage.hole;
  std::uint32_t steps = garbage.hole_steps;
  for (int row = 1; row < garbage.rows; ++row) {
    move_hole(*last_hole, steps);
  }
}

} // namespace linefall

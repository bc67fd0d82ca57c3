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
  if (randomizer_ == Randomizer::independent) {
    return all_pieces[draws_.below(all_pieces.size())];
  }
  if (bag_.empty()) {
    for (const Piece piece : all_pieces) {
      bag_.push_back(piece);
    }
  }
  Piece* drawn = bag_.begin() + draws_.below(static_cast<int>(bag_.size()));
  const Piece piece = *drawn;
  bag_.erase(drawn);
  return piece;
}

Stack starting_stack(Seed seed, const Rules& rules) {
  Draws draws{seed, Draws::Purpose::starting_holes};
  Stack stack;
  int hole = draws.below(field_width);
  for (int row = 0; row < rules.starting_garbage; ++row) {
    stack.raise(hole);
    hole = (hole + 1 + draws.below(field_width - 1)) % field_width;
  }
  return stack;
}

} // namespace linefall

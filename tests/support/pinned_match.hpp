// A long seeded match of eight bots, with a hash of every state on the way.
#pragma once

#include "ai/driver.hpp"
#include "match/match.hpp"
#include "support/table.hpp"

namespace linefall::test {

/// If this number changes, the rules, the dealer or the hash have changed, and released clients no
/// longer agree with the server. CI plays the match with g++, with clang, and in WebAssembly.
inline constexpr std::uint64_t pinned_hash = 3248440982592591215U;

struct PinnedMatch {
  std::uint64_t hash = 0;
  Millis length{};
};

inline PinnedMatch play_pinned_match() {
  const std::vector<Entry> entries(8, {.rules = rules_for(Mode::versus)});
  Match match{Seed{20261225}, entries};
  std::vector<ai::Driver> drivers;
  for (std::uint32_t index = 0; index < entries.size(); ++index) {
    drivers.emplace_back(
        ai::AutoPlayer{.pieces_per_second = 1.0 + index / 4.0, .temperament = index});
    match.set_targeting(static_cast<BoardId>(index), static_cast<Targeting>(index % 4));
  }
  match.start();
  Dice dice(1);
  std::uint64_t hash = 0;
  Millis time{};
  for (; !match.placings(); time += 50ms) {
    for (std::size_t index = 0; index < entries.size(); ++index) {
      const auto id = static_cast<BoardId>(index);
      match.advance(id, time);
      if (dice.one_in(4)) {
        match.accept_all(id);
      }
      if (dice.one_in(600)) {
        match.apply(id, dice.action());
      }
      while (const auto action = drivers[index].next(match.board(id).game)) {
        match.apply(id, *action);
      }
      hash = sip_hash(hash, index, hash_of(match.board(id).game.state()));
    }
    match.clear_reports();
  }
  return {hash, time};
}

} // namespace linefall::test

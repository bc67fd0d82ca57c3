#include "tournament/layouts.hpp"

#include <algorithm>

namespace linefall::server::tournament {
namespace {

using Sides = std::vector<Side>;

/// The seeds down the first column of a bracket: 0 7 3 4 1 6 2 5 for eight.
Sides seeded_sides(int entrants) {
  std::vector<int> seeds{0};
  while (std::ssize(seeds) < entrants) {
    std::vector<int> doubled;
    for (const int seed : seeds) {
      doubled.insert(doubled.end(), {seed, 2 * static_cast<int>(seeds.size()) - 1 - seed});
    }
    seeds = std::move(doubled);
  }
  Sides sides;
  for (const int seed : seeds) {
    sides.push_back({.from = seed < entrants ? seed : nobody});
  }
  return sides;
}

struct RoundResults {
  Sides winners;
  Sides losers;
};

/// Adds a series for each two neighbouring sides.
RoundResults add_round(std::vector<Series>& all, Stage stage, int round, const Sides& sides) {
  RoundResults results;
  for (std::size_t index = 0; index < sides.size(); index += 2) {
    results.winners.push_back({Source::winner_of, static_cast<int>(all.size())});
    results.losers.push_back({Source::loser_of, static_cast<int>(all.size())});
    all.push_back({.stage = stage, .round = round, .sides = {sides[index], sides[index + 1]}});
  }
  return results;
}

std::vector<RoundResults> add_winners_bracket(std::vector<Series>& all, int entrants) {
  std::vector<RoundResults> rounds;
  for (Sides sides = seeded_sides(entrants); sides.size() > 1; sides = rounds.back().winners) {
    rounds.push_back(add_round(all, Stage::winners, static_cast<int>(rounds.size()) + 1, sides));
  }
  return rounds;
}

/// Those who drop from the winners' bracket are shuffled, so that rematches come late.
Sides interleaved(Sides dropping, const Sides& survivors, std::size_t drop) {
  if (drop % 2 == 1) {
    std::ranges::reverse(dropping);
  } else {
    std::ranges::reverse(dropping.begin(), dropping.begin() + std::ssize(dropping) / 2);
    std::ranges::reverse(dropping.begin() + std::ssize(dropping) / 2, dropping.end());
  }
  Sides sides;
  for (std::size_t index = 0; index < dropping.size(); ++index) {
    sides.insert(sides.end(), {dropping[index], survivors[index]});
  }
  return sides;
}

} // namespace

std::vector<Series> single_elimination(int entrants) {
  std::vector<Series> all;
  add_winners_bracket(all, entrants);
  return all;
}

std::vector<Series> double_elimination(int entrants) {
  std::vector<Series> all;
  const std::vector<RoundResults> upper = add_winners_bracket(all, entrants);
  Sides survivors = upper.front().losers;
  int round = 0;
  for (std::size_t drop = 1; drop < upper.size(); ++drop) {
    survivors = add_round(all, Stage::losers, ++round, survivors).winners;
    survivors =
        add_round(all, Stage::losers, ++round, interleaved(upper[drop].losers, survivors, drop))
            .winners;
  }
  const RoundResults first_final =
      add_round(all, Stage::final, 1, {upper.back().winners.front(), survivors.front()});
  add_round(all, Stage::final, 2, {first_final.losers.front(), first_final.winners.front()});
  return all;
}

int rounds_to_meet_all(int entrants) {
  return entrants - 1 + entrants % 2;
}

// Seed 1 stays where it is, and the others move one place round a circle each time.
std::vector<Pairing> round_robin_round(int entrants, int round) {
  const int moving = rounds_to_meet_all(entrants);
  const auto at = [&](int place) {
    return place == 0 ? 0 : 1 + (place - 1 - round + moving) % moving;
  };
  std::vector<Pairing> pairings;
  for (int place = 0; place < moving - place; ++place) {
    const auto [better, worse] = std::minmax({at(place), at(moving - place)});
    pairings.push_back({better, worse < entrants ? worse : nobody});
  }
  return pairings;
}

Series group_series(int round, const Pairing& pairing) {
  return {.stage = Stage::group,
          .round = round,
          .sides = {Side{.from = pairing[0]}, Side{.from = pairing[1]}}};
}

std::vector<Series> round_robin(int entrants) {
  std::vector<Series> all;
  for (int round = 0; round < rounds_to_meet_all(entrants); ++round) {
    for (const Pairing& pairing : round_robin_round(entrants, round)) {
      if (pairing[1] != nobody) {
        all.push_back(group_series(round + 1, pairing));
      }
    }
  }
  return all;
}

} // namespace linefall::server::tournament

#include "tournament/swiss.hpp"

#include "tournament/standings.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>
#include <set>

namespace linefall::server::tournament {
namespace {

using Pairings = std::vector<Pairing>;

class Pairer {
public:
  explicit Pairer(const Tournament& tournament)
      : tournament_{tournament}, standings_{standings_of(tournament)} {
    for (const Series& series : tournament.series) {
      met_.insert(std::minmax(series.sides[0].from, series.sides[1].from));
    }
  }

  /// While everyone has met fewer than half of the others, this cannot fail with all the entrants.
  Pairings by_score() const {
    std::vector<int> order(tournament_.entrants.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int entrant) {
      return std::pair{has_left(entrant), -standings_[entrant].wins};
    });
    std::vector<int> present = order;
    std::erase_if(present, [&](int entrant) { return has_left(entrant); });
    const auto pairings = pair_off(present);
    return pairings ? *pairings : pair_off(order).value();
  }

  /// With more rounds than that, free pairing could run out of new opponents. So each round is the
  /// unused round of a round robin whose pairs are closest in score.
  Pairings from_round_robin() const {
    Pairings best;
    int least_gap = 0;
    for (int round = 0; round < rounds_to_meet_all(tournament_.size()); ++round) {
      Pairings pairings = round_robin_round(tournament_.size(), round);
      int gap = 0;
      for (const auto& [one, other] : pairings) {
        gap += (wins_of(one) - wins_of(other)) * (wins_of(one) - wins_of(other));
      }
      if (are_new(pairings[0][0], pairings[0][1]) && (best.empty() || gap < least_gap)) {
        best = std::move(pairings);
        least_gap = gap;
      }
    }
    return best;
  }

private:
  bool has_left(int entrant) const { return tournament_.entrants[entrant].exit != Exit::none; }
  int wins_of(int entrant) const { return entrant == nobody ? 0 : standings_[entrant].wins; }
  /// A bye is a meeting with `nobody`.
  bool are_new(int one, int other) const { return !met_.contains(std::minmax(one, other)); }

  /// The last of those with the same score, or else the nearest below.
  auto opponent_in(const std::vector<int>& rest, int entrant) const {
    auto best = rest.end();
    for (auto each = rest.begin(); each != rest.end(); ++each) {
      const bool level = *each != nobody && wins_of(*each) == wins_of(entrant);
      best = are_new(entrant, *each) && (level || best == rest.end()) ? each : best;
    }
    return best;
  }

  /// Two who have met can still be paired, each with one of a pair that is split up for them.
  bool split_a_pair(Pairings& pairings, int one, int other) const {
    for (auto pair = pairings.rbegin(); pair != pairings.rend(); ++pair) {
      for (const int side : {0, 1}) {
        if (are_new((*pair)[side], one) && are_new((*pair)[1 - side], other)) {
          const Pairing second{(*pair)[1 - side], other};
          *pair = {(*pair)[side], one};
          pairings.push_back(second);
          return true;
        }
      }
    }
    return false;
  }

  /// `rest` has the best first. The first round's bye is the top seed's, and later the last's.
  std::optional<Pairings> pair_off(std::vector<int> rest) const {
    if (rest.size() % 2 == 1) {
      rest.insert(met_.empty() ? rest.begin() : rest.end(), nobody);
    }
    Pairings pairings;
    std::vector<int> unpaired;
    while (!rest.empty()) {
      const int entrant = rest.front();
      rest.erase(rest.begin());
      const auto opponent =
          entrant == nobody && met_.empty() ? rest.cbegin() : opponent_in(rest, entrant);
      if (opponent == rest.end()) {
        unpaired.push_back(entrant);
      } else {
        pairings.push_back({entrant, *opponent});
        rest.erase(opponent);
      }
    }
    for (std::size_t index = 0; index < unpaired.size(); index += 2) {
      if (!split_a_pair(pairings, unpaired[index], unpaired[index + 1])) {
        return std::nullopt;
      }
    }
    for (Pairing& pairing : pairings) {
      if (pairing[0] == nobody) {
        std::swap(pairing[0], pairing[1]);
      }
    }
    return pairings;
  }

  const Tournament& tournament_;
  std::vector<Standing> standings_;
  std::set<std::pair<int, int>> met_;
};

} // namespace

int usual_swiss_rounds(int entrants) {
  return std::countr_zero(std::bit_ceil(static_cast<unsigned>(entrants)));
}

std::vector<Pairing> next_swiss_round(const Tournament& tournament) {
  const Pairer pairer{tournament};
  const int half = (tournament.size() + 1) / 2;
  return tournament.spec.rounds() <= half ? pairer.by_score() : pairer.from_round_robin();
}

} // namespace linefall::server::tournament

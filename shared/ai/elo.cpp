#include "ai/elo.hpp"

#include <algorithm>
#include <cmath>

namespace linefall::ai {

Elo elo_of(int wins, int losses, int draws) {
  const double games = wins + losses + draws;
  if (games == 0) {
    return {};
  }
  const auto rating = [margin = 0.5 / (games + 1)](double score) {
    score = std::clamp(score, margin, 1 - margin);
    return 400 * std::log10(score / (1 - score));
  };
  constexpr double z = 1.96;
  const double score = (wins + draws / 2.0) / games;
  const double pull = z * z / games;
  const double middle = (score + pull / 2) / (1 + pull);
  const double reach = std::sqrt(score * (1 - score) * pull + pull * pull / 4) / (1 + pull);
  return {.estimate = rating(score), .low = rating(middle - reach), .high = rating(middle + reach)};
}

} // namespace linefall::ai

// Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system".
#pragma once

#include "interfaces/archive.hpp"

#include <span>

namespace linefall::server {

struct Bout {
  Rating opponent;
  double score = 0; ///< 1 for a win, 0.5 for a tie and 0 for a loss.
};

/// After one rating period with at least one bout in it.
Rating rated(const Rating& before, std::span<const Bout> bouts);

/// After rating periods with no bouts: less certain, but never less so than a newcomer's.
Rating rested(Rating rating, std::int64_t periods);

} // namespace linefall::server

// The quick-match queue: people pair with people and bots with bots, the nearest in rating first.
#pragma once

#include "rooms/players.hpp"

namespace linefall::server {

/// The widest gap in rating at first, and how it grows with the pair's mean wait.
inline constexpr double first_rating_gap = 100;
inline constexpr double rating_gap_per_second = 25;

using Pair = std::array<Player*, 2>;

/// Of the players who are queued and connected. Nobody is in two pairs.
std::vector<Pair> find_pairs(Players& players, Millis now);

} // namespace linefall::server

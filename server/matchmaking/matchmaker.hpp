// The quick-match queue: people pair with people and bots with bots, the nearest in rating first.
#pragma once

#include "linefall/v1/node.pb.h"
#include "wire/protocol.hpp"

#include <array>

namespace linefall::server {

/// The widest gap in rating at first, and how it grows with the pair's mean wait.
inline constexpr double first_rating_gap = 100;
inline constexpr double rating_gap_per_second = 25;

/// Someone in the queue.
struct QueueEntry {
  std::string ticket;
  double rating = 0;
  bool bot = false;
  Millis waited{};
  bool wants_set = false;
};

using Pair = std::array<QueueEntry, 2>;

/// Nobody is in two pairs.
std::vector<Pair> find_pairs(std::vector<QueueEntry> queue);

pb::Booking booking_for(const Pair& pair);

/// A name for a room that was given none, from 64 random bits.
std::string made_up_name(std::uint64_t bits);

} // namespace linefall::server

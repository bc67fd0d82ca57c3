// One board of a match: its game, and the match's books on it.
#pragma once

#include "match/dealer.hpp"
#include "match/timeline.hpp"

#include <deque>

namespace linefall {

inline constexpr std::size_t max_boards = 100;

/// A board's position in its match.
enum class BoardId : std::uint8_t {};

enum class Targeting : std::uint8_t { random, attackers, knockouts, even };

/// A delivery that its board has not accepted yet.
struct InFlight {
  Delivery delivery;
  int netted = 0; ///< Rows of it that a withdrawal is already following.
};

/// Rows of garbage. What was received is cancelled, or has entered, or is pending or in flight.
struct Ledger {
  int sent = 0;
  int received = 0;
  int cancelled = 0;
  int entered = 0;
};

struct Board {
  Game game;
  Dealer dealer;
  int side = 0; ///< Equal for teammates, and for nobody else.

  std::deque<InFlight> in_flight;
  std::uint32_t deliveries = 0;
  Ledger ledger;
  std::optional<int> last_hole; ///< Of the latest attack on it.

  Targeting targeting = Targeting::random;
  std::optional<BoardId> target;
  std::optional<BoardId> next_garbage_from;
  std::optional<BoardId> last_garbage_from; ///< Gets the credit for a knock-out.
  int knockouts = 0;
  bool was_paused = false;
  Millis changed_at{}; ///< The time of the latest event.
};

} // namespace linefall

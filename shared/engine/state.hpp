// All that a board remembers, as plain values. Game keeps them within the rules.
#pragma once

#include "engine/events.hpp"
#include "engine/garbage.hpp"
#include "engine/stack.hpp"

namespace linefall {

enum class Phase : std::uint8_t { idle, playing, paused, clearing, gameover };

constexpr std::string_view name_of(Phase phase) {
  constexpr std::array<std::string_view, 5> names{"idle", "playing", "paused", "clearing",
                                                  "gameover"};
  return names[index_of(phase)];
}

struct Stats {
  std::int64_t score = 0;
  int lines = 0;
  int level = 1;
  int combo = 0;
  bool back_to_back = false; ///< The latest clear was hard.
  int pieces = 0;
  int attack = 0; ///< Rows, before cancelling.
  int garbage_cleared = 0;
  int back_to_back_run = 0; ///< Back-to-backs in a row: one less than the hard clears.

  friend bool operator==(const Stats&, const Stats&) = default;
};

/// The piece in play, and its timers.
struct Falling {
  Placement placement;
  Millis fall_from{};
  std::optional<Millis> lock_at;
  int resets_left = lock_resets;
  int lowest_row = 0;
  Millis lowest_row_at{};
  LastMove last_move = LastMove::other;

  friend bool operator==(const Falling&, const Falling&) = default;
};

struct AutoShift {
  int direction = 0; ///< -1 is left and 1 is right.
  Millis next_at{};

  friend bool operator==(const AutoShift&, const AutoShift&) = default;
};

/// The wait after a clear. The rows have already left the stack.
struct Clearing {
  RowSet rows = 0;
  Millis ends_at{};

  friend bool operator==(const Clearing&, const Clearing&) = default;
};

using Queue = FixedVector<Piece, 16>;

/// Of the rows of a dig that have not come up yet, the next one first.
using DigHoles = FixedVector<std::uint8_t, max_garbage_goal>;

struct GameState {
  bool started = false;
  bool paused = false;
  std::optional<Ending> ending;
  Millis time{};
  Millis locked_at{};
  std::uint32_t events = 0;

  Stack stack;
  std::optional<Falling> falling;
  std::optional<Clearing> clearing;
  Queue queue;
  std::optional<Piece> hold;
  bool hold_used = false;

  Handling handling;
  std::optional<AutoShift> auto_shift;
  bool soft_dropping = false;

  PendingGarbage pending;
  DigHoles dig_holes;
  Stats stats;

  friend bool operator==(const GameState&, const GameState&) = default;
};

/// Equal on every platform. It leaves out the queue, of which a server knows more than its client,
/// and what version 0.1 does not know: the run of back-to-backs, and holes that are still to come.
std::uint32_t hash_of(const GameState& state);

} // namespace linefall

// A finished match as a value: how it was set up, all that was done in it, and how it ended.
#pragma once

#include "match/match.hpp"

namespace linefall {

/// How a board ended.
struct Finish {
  int place = 0;
  Millis time{};
  Stats stats;
  std::uint32_t hash = 0;

  friend bool operator==(const Finish&, const Finish&) = default;
};

struct ReplayBoard {
  std::string name;
  bool bot = false;
  bool auto_mode = false;
  Entry entry;
  Finish finish;
};

struct Replay {
  Seed seed{};
  Millis date{}; ///< Since 1970.
  std::vector<ReplayBoard> boards;
  std::string steps;          ///< Packed. They must be readable for this many boards.
  bool basic_handling = true; ///< No step has more than Handling::basic().
};

/// With no names and no date. Nothing if the match has outgrown its steps.
std::optional<Replay> replay_of(const Match& match);

/// The match before its first step.
Match opening_of(const Replay& replay);

/// Runs the replay again. Returns the first board that does not end as recorded, if there is one.
std::optional<BoardId> first_difference(const Replay& replay);

} // namespace linefall

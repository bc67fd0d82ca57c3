// A player's best game in each solo mode, with the course that it took.
#pragma once

#include "engine/state.hpp"
#include "game/settings/document.hpp"

#include <map>

namespace linefall::game {

struct Sample {
  Millis time{};
  std::int64_t value = 0;

  friend bool operator==(const Sample&, const Sample&) = default;
};

/// How a board's progress_of() grew.
using Course = std::vector<Sample>;

/// What a mode's chart shows: lines in a race, attack in versus, and otherwise the score.
std::int64_t progress_of(const Rules& rules, const Stats& stats);

struct Record {
  std::int64_t value = 0; ///< Milliseconds in a race, and otherwise points.
  Course course;

  friend bool operator==(const Record&, const Record&) = default;
};

using Records = std::map<Mode, Record>;

/// Whether `value` is strictly better than the mode's record.
bool beats(const Records& records, Mode mode, std::int64_t value);

/// A record's value, as a time or a score.
std::string record_text(Mode mode, std::int64_t value);

Records read_records(std::string_view text, std::vector<Mistake>& mistakes);
std::string records_text(const Records& records);

} // namespace linefall::game

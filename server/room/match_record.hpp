// What is kept of a finished round: its replay, and the record that goes to the archive.
#pragma once

#include "room/policy.hpp"
#include "room/scoreboard.hpp"
#include "round/round.hpp"

namespace linefall::server {

/// How a round came about, as far as it decides whether the round counts.
struct RoundContext {
  std::string room;
  bool listed = false;
  RoomPolicy& policy;
  bool chosen_seed = false;
  SeriesGoal goal;
  std::optional<std::size_t> winning_side; ///< Of the series.
};

/// Sends the replay to the players who want one, and the record to Services::save_result. The
/// record has the series too, unless that is a single round.
void record_match(const Services& services, const Round& round, const pb::RoundEnded& result,
                  Scoreboard& scoreboard, const RoundContext& context);

} // namespace linefall::server

// Keeps its own score of each series from the rounds' results, and compares the server's with it.
// It knows people by their names: "guest 3" and "guest 3 v2" are one person, before and after a
// rename.
#pragma once

#include "simulation/audit.hpp"

#include <map>
#include <set>

namespace linefall::test {

std::string person_called(const std::string& name);

class SeriesAudit {
public:
  /// The wins of this series need no longer equal its rounds.
  void score_was_set(std::uint32_t series) { set_by_host_.insert(series); }

  /// Each side has the wins of the rounds that it won in this series. The same sides never start a
  /// new series before theirs is over, and a duel with a new opponent always does.
  Finding add(const pb::RoundEnded& result);

  /// No member has more wins than in the results that have been added.
  Finding check_not_ahead(const pb::RoomState& state) const;

private:
  using Sides = std::map<std::string, int>; // Each person's team.

  int most_wins_of(const pb::Member& member, std::uint32_t series) const;
  Finding check_start(const pb::RoundEnded& result, const Sides& sides) const;

  std::map<std::uint32_t, std::map<std::string, int>> wins_; // By series, then by side.
  std::map<std::uint32_t, Sides> people_;                    // By series.
  std::set<std::uint32_t> set_by_host_;
  std::optional<pb::RoundEnded> last_;
  Sides last_sides_;
};

} // namespace linefall::test

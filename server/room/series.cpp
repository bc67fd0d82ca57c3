#include "room/series.hpp"

namespace linefall::server {

int Series::wins_of(PlayerId player) const {
  const auto found = wins_.find(player);
  return found == wins_.end() ? 0 : found->second;
}

void Series::add_round(pb::RoundEnded& result, int first_to) {
  for (pb::Standing& standing : *result.mutable_standings()) {
    int& wins = wins_[PlayerId{standing.player_id()}];
    wins += standing.won() ? 1 : 0;
    standing.set_wins(wins);
    over_ = over_ || (standing.won() && wins >= first_to);
  }
  result.set_series_over(over_);
}

} // namespace linefall::server

// The score of the rounds that a room plays until someone has the wins that it asks for.
#pragma once

#include "wire/protocol.hpp"

#include <map>

namespace linefall::server {

class Series {
public:
  bool over() const { return over_; }
  int wins_of(PlayerId player) const;
  void set_wins(PlayerId player, int wins) { wins_[player] = wins; }
  void forget(PlayerId player) { wins_.erase(player); }
  void clear_wins() { wins_.clear(); }

  /// Counts the round's winners, and writes the new score into the result.
  void add_round(pb::RoundEnded& result, int first_to);

private:
  std::map<PlayerId, int> wins_;
  bool over_ = false;
};

} // namespace linefall::server

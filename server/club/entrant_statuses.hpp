// Tells each entrant's devices where they stand in the tournaments that are not over.
#pragma once

#include "club/live_tournament.hpp"
#include "lobby/player_list.hpp"

namespace linefall::server {

class EntrantStatuses {
public:
  explicit EntrantStatuses(const PlayerList& players) : players_{players} {}

  /// Sends those that have changed.
  void replace(std::int64_t id, const LiveTournament& tournament);
  /// Sends all of that account's.
  void tell(AccountId account) const;
  /// Tells again those who have a series, and whose playing device is now another.
  void tick();
  /// Brings a status up to date, for one of the account's devices.
  void complete(const Player& device, pb::TournamentStatus& status) const;

private:
  /// The one that is taken to the seat in that room. Null if none is signed in on this node.
  const Player* playing_device(AccountId account, const std::string& room) const;
  void send(AccountId account, const pb::TournamentStatus& status) const;

  const PlayerList& players_;
  std::map<std::int64_t, std::map<AccountId, pb::TournamentStatus>> statuses_;
  std::map<AccountId, PlayerId> playing_devices_; // At the last tick.
};

} // namespace linefall::server

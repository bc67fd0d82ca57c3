// The server's players: each with a name that nobody else has, and a token for coming back.
#pragma once

#include "rooms/player.hpp"
#include "rooms/services.hpp"

#include <map>
#include <unordered_set>

namespace linefall::server {

class Players {
public:
  explicit Players(Services& services) : services_{services} {}

  /// A name that is taken, in any letter case, gets a suffix.
  Result<Player*> admit(const pb::Hello& hello);

  Player* with_token(const std::string& token);

  /// Takes the player out of their room, and forgets them.
  void dismiss(Player& player);

  /// Dismisses those who have been away for too long.
  void dismiss_absentees();

private:
  std::string claim_name(std::string_view wanted, PlayerId id);

  Services& services_;
  std::map<std::string, Player> players_; // By token.
  std::unordered_set<std::string> folded_names_;
};

} // namespace linefall::server

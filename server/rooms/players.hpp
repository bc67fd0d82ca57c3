// The server's players: each with a name that nobody else has, and a token for coming back.
#pragma once

#include "rooms/player.hpp"
#include "rooms/services.hpp"

#include <map>
#include <unordered_map>

namespace linefall::server {

/// No claimed name has it, so a name with a suffix is never someone's.
inline constexpr char suffix_mark = '#';

class Players {
public:
  explicit Players(Services& services) : services_{services} {}

  auto begin() { return players_.begin(); }
  auto end() { return players_.end(); }
  auto begin() const { return players_.begin(); }
  auto end() const { return players_.end(); }

  /// A name that is in use, in any letter case, gets a suffix.
  Result<Player*> admit(const pb::Hello& hello);

  Player* with_token(const std::string& token);
  Player* with_name(std::string_view name) const;

  /// Nobody else may have the name.
  void rename(Player& player, std::string name);
  void add_suffix(Player& player) { rename(player, with_suffix(player.name, player.id)); }

  /// Takes the player out of their room, and forgets them.
  void dismiss(Player& player);

  /// Dismisses those who have been away for too long.
  void dismiss_absentees();

private:
  std::string with_suffix(std::string_view name, PlayerId id);

  Services& services_;
  std::map<std::string, Player> players_; // By token.
  std::unordered_map<std::string, Player*> by_folded_name_;
};

} // namespace linefall::server

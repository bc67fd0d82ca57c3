// The server's players: each with a name that no other person has, and a token for coming back.
#pragma once

#include "interfaces/player_names.hpp"
#include "players/charged_work.hpp"
#include "players/player.hpp"
#include "players/services.hpp"

#include <map>
#include <unordered_map>

namespace linefall::server {

/// See Welcome.guest_token.
std::string guest_token_of(const Player& player);

class PlayerList {
public:
  using Answered =
      std::function<void(Player&, std::string_view request, const std::optional<Refusal>&)>;

  PlayerList(Services& services, Answered answered)
      : answered{std::move(answered)}, services_{services} {}

  auto begin() { return players_.begin(); }
  auto end() { return players_.end(); }
  auto begin() const { return players_.begin(); }
  auto end() const { return players_.end(); }

  /// Tokens begin with it, so that any node can tell whose one is.
  void set_token_prefix(std::string prefix) { token_prefix_ = std::move(prefix); }

  /// A name that is in use, in any letter case, gets a suffix. If the Hello has an old token, the
  /// new player has its guest key, which nobody else may still have.
  Result<Player*> admit(const pb::Hello& hello);

  Player* with_token(const std::string& token);

  /// Those who are connected, but for viewers.
  int online() const;
  Player* with_name(std::string_view name) const;

  /// The player whose guest key is in this resume token or guest token.
  Player* with_guest_key_of(std::string_view token) const;

  /// One for each device.
  std::vector<Player*> signed_in_to(AccountId account) const;
  void set_account(Player& player, std::optional<Account> account);

  /// No other person may have the name.
  void rename(Player& player, std::string name);
  void add_suffix(Player& player) { rename(player, with_suffix(player.name, player.id)); }

  /// Makes the callback for a question to the database. Until then the player is `awaiting`, and
  /// by then may be gone. `use` takes the player and the value, and may return a Refusal.
  template <typename Value, typename Use>
  Then<Value> awaiting(Player& player, std::string_view request, const Use& use) {
    player.awaiting = true;
    return [this, token = player.token, request, use,
            payer = services_.payer](const Result<Value>& answer) {
      const ChargedWork charged{services_, payer};
      if (Player* asker = with_token(token)) {
        asker->awaiting = false;
        answered(*asker, request, answer ? use(*asker, *answer) : database_down());
      }
    };
  }

  /// Hears that a player awaits no more, with the name of the request, and any refusal of it.
  const Answered answered;

  /// Says a line to everyone, as the server.
  void announce(const Sentence& text) const;

  /// Takes the player out of their room, and forgets them.
  void dismiss(Player& player);

  /// Dismisses those who have been away for too long, and of an address with more away than it may
  /// have connections, those who left first.
  void dismiss_absentees();

private:
  std::string with_suffix(std::string_view name, PlayerId id);

  Services& services_;
  std::string token_prefix_;
  std::map<std::string, Player> players_; // By token.
  std::unordered_multimap<std::string, Player*> by_folded_name_;
  std::map<std::string, Player*, std::less<>> by_guest_key_;
  std::multimap<AccountId, Player*> by_account_;
};

} // namespace linefall::server

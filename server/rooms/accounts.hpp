// The lobby's dealings with the archive: guests' names, claims, signing in, and saved results.
#pragma once

#include "rooms/players.hpp"
#include "rooms/quotas.hpp"

namespace linefall::server {

class Accounts {
public:
  Accounts(Services& services, Quotas& quotas, Players& players)
      : services_{services}, quotas_{quotas}, players_{players} {}

  void attach(Archive& archive);
  std::string server_id() const { return archive_ != nullptr ? archive_->server_id() : ""; }
  bool all_saved() const { return archive_ == nullptr || archive_->unsaved() == 0; }

  /// Gives a new player a suffix if their name is claimed. The request is "hello".
  void vet_name(Player& player);

  /// A Claim, SignIn, Rename or DeleteAccount.
  Verdict receive(Player& player, const pb::ClientMessage& message);

  /// Tells the player who they are.
  static void tell(const Player& player);

  std::vector<ServerBan> bans;

private:
  Verdict check_new_name(const Player& player, const std::string& name);
  Verdict claim(Player& player, const std::string& name);
  Verdict sign_in(Player& player, const pb::SignIn& request);
  Verdict become(Player& player, const Account& account);
  Verdict rename(Player& player, const std::string& name);
  Verdict erase(Player& player, const pb::DeleteAccount& request);
  void saved(const Receipt& receipt, const Audience& audience);

  Services& services_;
  Quotas& quotas_;
  Players& players_;
  Archive* archive_ = nullptr;
};

} // namespace linefall::server

// The lobby's dealings with the archive: guests' names, claims, signing in, and saved results.
#pragma once

#include "rooms/players.hpp"
#include "rooms/quotas.hpp"

namespace linefall::server {

class Accounts {
public:
  /// While the archive is being asked about a player, the player is `awaiting`. Then `answered` is
  /// called, with the name of the request and the reason if it is refused.
  using Answered = std::function<void(Player&, std::string_view request, const Verdict&)>;

  Accounts(Services& services, Quotas& quotas, Players& players, Answered answered)
      : services_{services}, quotas_{quotas}, players_{players}, answered_{std::move(answered)} {}

  void attach(Archive& archive);
  std::string server_id() const { return archive_ != nullptr ? archive_->server_id() : ""; }

  /// Gives a new player a suffix if their name is claimed. The request is "hello".
  void vet_name(Player& player);

  /// A Claim, SignIn, Rename or DeleteAccount.
  Verdict receive(Player& player, const pb::ClientMessage& message);

  /// Tells the player who they are.
  static void tell(const Player& player);

  std::vector<ServerBan> bans;

private:
  /// Makes the callback for a question about a player, who may be gone when the answer comes.
  template <typename Value, typename Use>
  Then<Value> awaiting(Player& player, std::string_view request, Use use);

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
  Answered answered_;
  Archive* archive_ = nullptr;
};

} // namespace linefall::server

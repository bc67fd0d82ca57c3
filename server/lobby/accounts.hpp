// Claimed names: claiming, signing in, renaming and deleting, and keeping guests from using one.
#pragma once

#include "limits/quotas.hpp"
#include "lobby/connection_table.hpp"
#include "lobby/directory.hpp"

namespace linefall::server {

void write(const Rating& rating, pb::Rating& out);

class Accounts {
public:
  Accounts(Services& services, Quotas& quotas, PlayerList& players, ConnectionTable& connections,
           Directory& rooms)
      : services_{services}, quotas_{quotas}, players_{players},
        connections_{connections}, rooms_{rooms} {}

  void attach(Archive& archive) { archive_ = &archive; }
  std::string server_id() const { return archive_ != nullptr ? archive_->server_id() : ""; }

  /// Gives a new player a suffix if their name is claimed. The request is "hello".
  void check_guest_name(Player& player);

  /// A Claim, SignIn, Recover, Rename or DeleteAccount.
  std::optional<Refusal> receive(Player& player, const pb::ClientMessage& message);

  /// Tells the player who they are.
  static void tell(const Player& player);
  /// The account has been changed, by another device or node, or by a moderator. If it is gone or
  /// has another secret, its devices are disconnected.
  void refresh(AccountId id, const std::optional<Account>& account);

private:
  std::optional<Refusal> check_new_name(const Player& player, const std::string& name);
  std::optional<Refusal> claim(Player& player, const std::string& name);
  std::optional<Refusal> sign_in(Player& player, const pb::SignIn& request);
  std::optional<Refusal> recover(Player& player, const pb::Recover& request);
  std::string new_secret() const;
  std::optional<Player*> replaced_device(const Player& player, const Account& account) const;
  std::optional<Refusal> become(Player& player, const Account& account);
  void give_name(Player& player, const Account& account);
  void take_over(Player& earlier, Player& player, const Account& account);
  std::optional<Refusal> rename(Player& player, const std::string& name);
  std::optional<Refusal> erase(Player& player, const pb::DeleteAccount& request);

  Services& services_;
  Quotas& quotas_;
  PlayerList& players_;
  ConnectionTable& connections_;
  Directory& rooms_;
  Archive* archive_ = nullptr;
};

} // namespace linefall::server

#include "lobby/accounts.hpp"

#include "interfaces/player_names.hpp"
#include "lobby/club_service.hpp"
#include "lobby/devices.hpp"
#include "players/sanctions.hpp"
#include "room/old_clients.hpp"
#include "room/room.hpp"
#include "wire/secret.hpp"
#include "wire/text.hpp"

namespace linefall::server {
namespace {

/// A predicting client answers each ping, so one that is silent for this long has lost its link.
constexpr Millis silence_of_a_lost_link = 5s;

bool has_dropped(const Player& player, Millis now) {
  return player.connection == nullptr ||
         (player.predicts && now - player.connection->heard_at >= silence_of_a_lost_link);
}

Refusal wrong_secret() {
  return {pb::ERROR_CODE_WRONG_SECRET, sentence("unknown_secret")};
}

} // namespace

void write(const Rating& rating, pb::Rating& out) {
  out.set_rating(rating.value);
  out.set_deviation(rating.deviation);
  out.set_matches(rating.games);
  out.set_provisional(rating.provisional());
}

void Accounts::check_guest_name(Player& player) {
  if (archive_ == nullptr || player.name.find(suffix_mark) != std::string::npos) {
    return players_.answered(player, "hello", std::nullopt);
  }
  const auto then = players_.awaiting<bool>(player, "hello", [this](Player& guest, bool claimed) {
    if (claimed) {
      players_.add_suffix(guest);
    }
    return std::optional<Refusal>{};
  });
  // A name that cannot be looked up may be someone's, and a suffix keeps nobody from playing.
  archive_->is_claimed(player.name,
                       [then](const Result<bool>& claimed) { then(!claimed || *claimed); });
}

std::optional<Refusal> Accounts::receive(Player& player, const pb::ClientMessage& message) {
  if (archive_ == nullptr) {
    return forbidden(sentence("guests_only"));
  }
  const Round* round = player.room != nullptr ? player.room->round() : nullptr;
  if (player.queued_since || (round != nullptr && round->seats(player))) {
    return wrong_state(sentence("name_change_in_round"));
  }
  const bool needs_account = message.has_rename() || message.has_delete_account();
  if (needs_account != player.account.has_value()) {
    return wrong_state(needs_account ? sentence("not_signed_in") : sentence("already_signed_in"));
  }
  switch (message.request_case()) {
  case pb::ClientMessage::kClaim:
    return claim(player, std::string{trimmed(message.claim().name())});
  case pb::ClientMessage::kSignIn:
    return sign_in(player, message.sign_in());
  case pb::ClientMessage::kRecover:
    return recover(player, message.recover());
  case pb::ClientMessage::kRename:
    return rename(player, std::string{trimmed(message.rename().name())});
  default:
    return erase(player, message.delete_account());
  }
}

std::optional<Refusal> Accounts::check_new_name(const Player& player, const std::string& name) {
  if (const auto problem = check_claimed_name(name, services_.forbidden_names)) {
    return invalid(*problem);
  }
  if (const Player* holder = players_.with_name(name);
      holder != nullptr && holder->identity() != player.identity()) {
    return name_taken(name);
  }
  return quotas_.spend(LimitedAction::new_name, player.address, services_.now);
}

std::string Accounts::new_secret() const {
  const std::uint64_t high = services_.random();
  return make_secret(archive_->server_id(), high, services_.random());
}

std::optional<Refusal> Accounts::claim(Player& player, const std::string& name) {
  if (auto refusal = check_new_name(player, name)) {
    return refusal;
  }
  const std::string secret = new_secret();
  const auto use = [this, name, secret](Player& owner, const std::optional<Account>& account) {
    if (!account) {
      return std::optional<Refusal>{name_taken(name)};
    }
    services_.log(Severity::info, "name claimed", {{"name", name}, {"address", owner.address}});
    owner.new_secret = secret;
    return become(owner, *account);
  };
  archive_->claim({.name = name, .bot = player.is_bot()}, fingerprint_of(secret),
                  players_.awaiting<std::optional<Account>>(player, "claim", use));
  return std::nullopt;
}

std::optional<Refusal> Accounts::sign_in(Player& player, const pb::SignIn& request) {
  if (auto refusal = quotas_.check(LimitedAction::wrong_password, player.address, services_.now)) {
    return refusal;
  }
  const auto use = [this](Player& owner, const std::optional<Account>& account) {
    const std::optional<Refusal> refusal = account ? become(owner, *account) : wrong_secret();
    return refusal ? quotas_.spend(LimitedAction::wrong_password, owner.address, services_.now)
                         .value_or(*refusal)
                   : refusal;
  };
  std::optional<std::string> fingerprint;
  const std::vector<std::string>& names = services_.host_names;
  if (request.has_proof() && !names.empty() &&
      std::ranges::count(names, request.proof().host()) == 0) {
    return forbidden(sentence("wrong_sign_in_host", names[0], quotable(request.proof().host())));
  }
  if (request.has_proof()) {
    fingerprint = check_proof(request.proof(), player.token);
  } else if (const auto secret = parse_secret(request.secret())) {
    fingerprint = fingerprint_of(*secret);
  } else {
    return invalid(secret.problem());
  }
  if (!fingerprint) {
    return use(player, std::nullopt);
  }
  archive_->find(*fingerprint, players_.awaiting<std::optional<Account>>(player, "sign_in", use));
  return std::nullopt;
}

std::optional<Refusal> Accounts::recover(Player& player, const pb::Recover& request) {
  const auto code = parse_recovery_code(request.code());
  if (!code) {
    return invalid(sentence("malformed_recovery_code"));
  }
  if (auto refusal = quotas_.check(LimitedAction::wrong_password, player.address, services_.now)) {
    return refusal;
  }
  const std::string secret = new_secret();
  const auto use = [this, secret](Player& owner, const std::optional<Account>& account) {
    if (!account) {
      return std::optional{
          quotas_.spend(LimitedAction::wrong_password, owner.address, services_.now)
              .value_or(Refusal{pb::ERROR_CODE_WRONG_SECRET, sentence("wrong_recovery_code")})};
    }
    refresh(account->id, account);
    owner.new_secret = secret;
    auto refusal = become(owner, *account);
    if (refusal) { // The code is spent, so this is the only way in that is left.
      refusal = Refusal{refusal->code, sentence("refused_after_recovery", refusal->why,
                                                std::exchange(owner.new_secret, {}))};
    }
    return refusal;
  };
  archive_->recover(*code, fingerprint_of(secret),
                    players_.awaiting<std::optional<Account>>(player, "recover", use));
  return std::nullopt;
}

void Accounts::refresh(AccountId id, const std::optional<Account>& account) {
  for (Player* player : players_.signed_in_to(id)) {
    if (!account || account->fingerprint != player->account->fingerprint) {
      connections_.expel(*player, {pb::ERROR_CODE_KICKED, account ? sentence("secret_replaced")
                                                                  : sentence("name_deleted")});
    } else if (const Account& own = *player->account; own.name != account->name ||
                                                      own.role != account->role ||
                                                      own.rating.games != account->rating.games) {
      give_name(*player, *account);
      if (player->room != nullptr) {
        player->room->transfer_identity(player->identity(), *player);
      }
    }
  }
}

/// The earlier connection whose place this one takes, if any: one that has dropped. Nothing
/// if another connection is signed in, and this one does not allow that.
std::optional<Player*> Accounts::replaced_device(const Player& player,
                                                 const Account& account) const {
  Player* earlier = nullptr;
  for (Player* other : players_.signed_in_to(account.id)) {
    const bool only_looks = other->allows_devices && other->kind == pb::CLIENT_KIND_VIEWER;
    if (only_looks || (player.allows_devices && other->kind != player.kind)) {
      continue;
    }
    if (has_dropped(*other, services_.now)) {
      earlier = earlier == nullptr || other->room != nullptr ? other : earlier;
    } else if (!player.allows_devices) {
      return std::nullopt;
    }
  }
  return earlier;
}

std::optional<Refusal> Accounts::become(Player& player, const Account& account) {
  if (auto refusal = check_bans(services_, account.id)) {
    return refusal;
  }
  if (player.kind != pb::CLIENT_KIND_VIEWER && account.bot != player.is_bot()) {
    return forbidden(account.bot ? sentence("name_is_bots") : sentence("name_is_persons"));
  }
  const auto replaced =
      player.account ? std::optional<Player*>{nullptr} : replaced_device(player, account);
  if (!replaced) {
    return wrong_state(sentence("name_in_use", quotable(account.name)));
  }
  Player* earlier = *replaced;
  player.chosen_at = services_.now;
  if (const Room* room = earlier != nullptr ? earlier->room : nullptr) {
    if (auto refusal = check_client_for_seat(player, *room)) {
      return refusal;
    }
  }
  if (earlier != nullptr) {
    connections_.replace(*earlier);
    if (earlier->room != nullptr && earlier->kind == player.kind &&
        (player.room == nullptr || player.room == earlier->room)) {
      take_over(*earlier, player, account);
      return std::nullopt;
    }
    players_.dismiss(*earlier);
  }
  if (player.room != nullptr && other_playing_device(players_, player, account.id) != nullptr) {
    player.room->unseat(*player.room->roster().find(player.id));
  }
  const Identity before = player.identity();
  give_name(player, account);
  if (player.room != nullptr) {
    player.room->identity_changed(player, before);
  }
  if (Room* left = rooms_.find(player.last_room)) {
    left->leaver_signed_in(player);
  }
  return std::nullopt;
}

void Accounts::give_name(Player& player, const Account& account) {
  if (Player* holder = players_.with_name(account.name);
      holder != nullptr && holder != &player && holder->account_id() != account.id) {
    players_.add_suffix(*holder);
  }
  players_.set_account(player, account);
  players_.rename(player, account.name);
  tell(player);
  if (services_.club != nullptr) {
    services_.club->signed_in(player);
  }
}

/// The player gets the room and the seat of their own earlier connection, which is then forgotten.
void Accounts::take_over(Player& earlier, Player& player, const Account& account) {
  Room& room = *earlier.room;
  if (player.room != nullptr) {
    room.leave(player); // They had come in as a guest.
  }
  players_.set_account(earlier, std::nullopt);
  give_name(player, account);
  room.replace_player(earlier, player);
  players_.dismiss(earlier);
}

std::optional<Refusal> Accounts::rename(Player& player, const std::string& name) {
  if (auto refusal = check_new_name(player, name)) {
    return refusal;
  }
  const auto use = [this, name](Player& owner, bool renamed) {
    Account account = owner.account.value();
    account.name = name;
    return renamed ? become(owner, account) : name_taken(name);
  };
  archive_->rename(player.account->id, name, players_.awaiting<bool>(player, "rename", use));
  return std::nullopt;
}

std::optional<Refusal> Accounts::erase(Player& player, const pb::DeleteAccount& request) {
  const auto secret = parse_secret(request.secret());
  if (!secret) {
    return invalid(secret.problem());
  }
  const auto use = [this](Player& owner, bool erased) {
    if (!erased) {
      return std::optional<Refusal>{wrong_secret()};
    }
    const Identity before = owner.identity();
    players_.set_account(owner, std::nullopt);
    owner.new_secret.clear();
    tell(owner);
    if (owner.room != nullptr) {
      owner.room->identity_changed(owner, before);
    }
    return std::optional<Refusal>{};
  };
  archive_->erase(player.account->id, fingerprint_of(*secret),
                  players_.awaiting<bool>(player, "delete_account", use));
  return std::nullopt;
}

void Accounts::tell(const Player& player) {
  pb::ServerMessage message;
  pb::Account& out = *message.mutable_account();
  out.set_name(player.name);
  out.set_claimed(player.account.has_value());
  out.set_secret(player.new_secret);
  if (player.account) {
    write(player.account->rating, *out.mutable_rating());
    out.set_role(std::string{role_names[index_of(player.account->role)]});
  }
  player.send(message);
}

} // namespace linefall::server

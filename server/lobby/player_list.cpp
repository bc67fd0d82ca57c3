#include "lobby/player_list.hpp"

#include "interfaces/player_names.hpp"
#include "room/room.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

constexpr std::size_t guest_key_size = 32;

/// Every kind of token ends with the key. Empty if this one does not.
std::string_view guest_key_in(std::string_view token) {
  const std::string_view key = token.substr(token.size() - std::min(token.size(), guest_key_size));
  const bool valid = key.size() == guest_key_size &&
                     key.find_first_not_of("0123456789abcdef") == std::string_view::npos;
  return valid ? key : std::string_view{};
}

template <typename Index, typename Key>
void remove_from(Index& index, const Key& key, const Player& player) {
  const auto [first, last] = index.equal_range(key);
  const auto own =
      std::find_if(first, last, [&](const auto& entry) { return entry.second == &player; });
  if (own != last) {
    index.erase(own);
  }
}

} // namespace

std::string guest_token_of(const Player& player) {
  return "guest-" + player.guest_key;
}

Result<Player*> PlayerList::admit(const pb::Hello& hello) {
  const std::string_view name = hello.name().empty() ? "Guest" : std::string_view{hello.name()};
  if (const auto problem = check_player_name(name)) {
    return *problem;
  }
  if (!pb::ClientKind_IsValid(hello.kind())) {
    return Problem{"the kind of client must be person, bot or viewer"};
  }
  const std::string token =
      token_prefix_ + services_.new_token() + std::string{guest_key_in(hello.resume_token())};
  Player& player = players_[token];
  player.id = services_.new_player_id();
  player.token = token;
  player.guest_key = guest_key_in(token);
  by_guest_key_[player.guest_key] = &player;
  player.kind = hello.kind() == pb::CLIENT_KIND_UNSPECIFIED ? pb::CLIENT_KIND_PERSON : hello.kind();
  player.predicts = hello.predicts();
  player.knows_rules = has_feature(hello, feature::rules);
  player.wants_queue_status = has_feature(hello, feature::queue_status);
  player.wants_replays = hello.wants_replays();
  player.wants_room_changes = has_feature(hello, feature::room_changes);
  player.wants_tournaments = has_feature(hello, feature::tournaments);
  player.allows_devices = has_feature(hello, feature::devices);
  player.asked_name = trimmed(name);
  const std::string wanted =
      is_forbidden(name, services_.forbidden_names) ? "Guest" : player.asked_name;
  rename(player, with_name(wanted) == nullptr ? wanted : with_suffix(wanted, player.id));
  return &player;
}

std::string PlayerList::with_suffix(std::string_view name, PlayerId id) {
  constexpr std::uint32_t small_suffixes = 9;
  // After a few small numbers the player's id is tried, so that a crowd of one name stays cheap.
  for (std::uint32_t number = 2;; ++number) {
    number = number > small_suffixes ? std::max(number, to_wire(id)) : number;
    const std::string suffix = fmt::format("{}{}", suffix_mark, number);
    std::string tried{shortened(name, player_name_limit.longest - suffix.size())};
    if (with_name(tried += suffix) == nullptr) {
      return tried;
    }
  }
}

void PlayerList::rename(Player& player, std::string name) {
  remove_from(by_folded_name_, case_folded(player.name), player);
  by_folded_name_.emplace(case_folded(name), &player);
  player.name = std::move(name);
  if (player.room != nullptr) {
    player.room->member_changed();
  }
}

Player* PlayerList::with_name(std::string_view name) const {
  const auto found = by_folded_name_.find(case_folded(name));
  return found == by_folded_name_.end() ? nullptr : found->second;
}

Player* PlayerList::with_guest_key_of(std::string_view token) const {
  const auto found = by_guest_key_.find(guest_key_in(token));
  return found == by_guest_key_.end() ? nullptr : found->second;
}

std::vector<Player*> PlayerList::signed_in_to(AccountId account) const {
  std::vector<Player*> devices;
  for (auto [each, end] = by_account_.equal_range(account); each != end; ++each) {
    devices.push_back(each->second);
  }
  return devices;
}

void PlayerList::set_account(Player& player, std::optional<Account> account) {
  if (player.account) {
    remove_from(by_account_, player.account->id, player);
  }
  if (account) {
    by_account_.emplace(account->id, &player);
  }
  player.account = std::move(account);
}

Player* PlayerList::with_token(const std::string& token) {
  const auto found = players_.find(token);
  return found == players_.end() ? nullptr : &found->second;
}

int PlayerList::online() const {
  return static_cast<int>(std::ranges::count_if(players_, [](const auto& entry) {
    return entry.second.connection != nullptr && entry.second.kind != pb::CLIENT_KIND_VIEWER;
  }));
}

void PlayerList::announce(const Sentence& text) const {
  const Packet packet{server_announcement(text)};
  for (const auto& entry : players_) {
    if (!entry.second.awaiting) {
      entry.second.send(packet);
    }
  }
}

void PlayerList::dismiss(Player& player) {
  player.connection = nullptr;
  if (player.room != nullptr) {
    player.room->leave(player);
  }
  remove_from(by_folded_name_, case_folded(player.name), player);
  by_guest_key_.erase(player.guest_key);
  set_account(player, std::nullopt);
  players_.erase(players_.find(player.token));
}

void PlayerList::dismiss_absentees() {
  std::vector<Player*> away;
  for (auto& entry : players_) {
    if (entry.second.away_since) {
      away.push_back(&entry.second);
    }
  }
  std::ranges::stable_sort(away, std::greater{}, &Player::away_since);
  std::unordered_map<std::string, int> kept; // By address.
  for (Player* player : away) {
    if (services_.now - player->away_since.value() >= resume_window ||
        ++kept[player->address] > services_.limits.connections_per_address) {
      dismiss(*player);
    }
  }
}

} // namespace linefall::server

// What the server's host can do to a Lobby.
#include "rooms/lobby.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

/// From the last result to the end of a drain, for it to be read, and to be announced as saved.
constexpr Millis last_words = 1s;

} // namespace

void Lobby::announce(const std::string& text) {
  const Packet packet{server_announcement(text)};
  for (const auto& entry : players_) {
    if (!entry.second.awaiting) {
      entry.second.send(packet);
    }
  }
}

void Lobby::ban(const ServerBan& ban) {
  unban(ban);
  accounts_.bans.push_back(ban);
  expel(
      [&](const Player& player) {
        return player.address == ban.address ||
               (player.account && player.account->id == ban.account);
      },
      "the server's host has banned you");
}

void Lobby::unban(const ServerBan& ban) {
  std::erase_if(accounts_.bans, [&](const ServerBan& each) {
    return each.name == ban.name && each.address == ban.address;
  });
}

void Lobby::expel(const std::function<bool(const Player&)>& unwanted, const std::string& why) {
  for (auto entry = players_.begin(); entry != players_.end();) {
    Player& player = (entry++)->second;
    if (!unwanted(player)) {
      continue;
    }
    if (player.connection != nullptr) {
      hang_up(*player.connection, {pb::ERROR_CODE_BANNED, why});
    } else {
      players_.dismiss(player);
    }
  }
}

void Lobby::drain(Millis deadline) {
  services_.draining = true;
  drain_deadline_ = deadline;
  if (deadline > services_.now) {
    announce(fmt::format("The server is shutting down. Rounds under way have {} seconds to finish",
                         (deadline - services_.now) / 1s));
  }
  for (auto& entry : players_) {
    if (std::exchange(entry.second.queued_since, std::nullopt)) {
      entry.second.left_because = shutting_down().why;
      entry.second.say_left();
    }
  }
}

void Lobby::finish_drain() {
  if (rooms_.anyone_playing()) {
    last_played_at_ = services_.now;
  }
  if (services_.now < drain_deadline_ && last_played_at_ &&
      services_.now - *last_played_at_ < last_words) {
    return;
  }
  rooms_.abort_rounds();
  drained_ = true;
  // The error is not fatal, so clients keep trying, and find the server again if it is restarted.
  while (!connections_.empty()) {
    Link& link = *connections_.begin()->first;
    link.connection_->refuse(shutting_down(), {});
    flush();
    forget(*link.connection_, Parting::dropped);
    link.close();
  }
}

} // namespace linefall::server

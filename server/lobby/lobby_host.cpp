// What the server's operator can do to a Lobby.
#include "lobby/lobby.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

/// From the last result to the end of a drain, for it to be read, and to be announced as saved.
constexpr Millis drain_grace = 1s;

} // namespace

void Lobby::announce(const std::string& text) {
  const Packet packet{server_announcement(text)};
  for (const auto& entry : players_) {
    if (!entry.second.awaiting) {
      entry.second.send(packet);
    }
  }
}

void Lobby::set_bans(std::vector<ServerBan> bans) {
  accounts_.bans = std::move(bans);
  const auto banned = [&](const Player& player) {
    return std::ranges::any_of(accounts_.bans, [&](const ServerBan& ban) {
      return player.address == ban.address || (player.account && player.account->id == ban.account);
    });
  };
  expel(banned, {pb::ERROR_CODE_BANNED, "the server's operator has banned you"});
}

void Lobby::expel(const std::function<bool(const Player&)>& unwanted, const Refusal& refusal) {
  for (auto entry = players_.begin(); entry != players_.end();) {
    Player& player = (entry++)->second;
    if (!unwanted(player)) {
      continue;
    }
    if (player.connection != nullptr) {
      hang_up(*player.connection, refusal);
    } else {
      players_.dismiss(player);
    }
  }
}

void Lobby::drain(Millis deadline) {
  services_.draining = true;
  drain_deadline_ = deadline;
  const auto seconds = (deadline - services_.now) / 1s;
  if (router_.successor() != nullptr) {
    last_busy_at_ = services_.now; // A proxy needs a moment to notice.
    const Packet notice{server_announcement(fmt::format(
        "The server is restarting. Rounds under way have {} seconds to finish; the room stays",
        seconds))};
    for (const auto& [token, player] : players_) {
      if (seconds > 0 && player.room != nullptr && player.room->round() != nullptr) {
        player.send(notice);
      }
    }
    return;
  }
  if (seconds > 0) {
    announce(fmt::format("The server is shutting down. Rounds under way have {} seconds to finish",
                         seconds));
  }
  for (auto& entry : players_) {
    if (std::exchange(entry.second.queued_since, std::nullopt)) {
      entry.second.left_because = shutting_down().why;
      entry.second.say_left();
    }
  }
}

void Lobby::finish_drain() {
  const auto connected = [](const auto& entry) { return entry.second.connection != nullptr; };
  const bool handing_on =
      router_.successor() != nullptr && std::ranges::any_of(players_, connected);
  if (rooms_.anyone_playing() || !accounts_.all_saved() || handing_on) {
    last_busy_at_ = services_.now;
  }
  if (services_.now < drain_deadline_ && last_busy_at_ &&
      services_.now - *last_busy_at_ < drain_grace) {
    return;
  }
  rooms_.abort_rounds();
  drained_ = true;
  // The error is not fatal, so clients keep trying, and find the server again if it is restarted.
  while (!connections_.empty()) {
    Connection& connection = connections_.begin()->second;
    connection.refuse(shutting_down(), {});
    close_connection(connection, Disconnect::dropped);
  }
}

} // namespace linefall::server

#include "lobby/drain.hpp"

namespace linefall::server {
namespace {

/// From the last result to the end of a drain, for it to be read, and to be announced as saved.
constexpr Millis drain_grace = 1s;

} // namespace

void Drain::begin(Millis deadline) {
  services_.draining = true;
  deadline_ = deadline;
  const auto seconds = (deadline - services_.now) / 1s;
  if (nodes_.successor() != nullptr) {
    last_busy_at_ = services_.now; // A proxy needs a moment to notice.
    const Packet notice{server_announcement(sentence("restart_begun", seconds))};
    for (const auto& [token, player] : players_) {
      if (seconds > 0 && player.room != nullptr && player.room->round() != nullptr) {
        player.send(notice);
      }
    }
    return;
  }
  if (seconds > 0) {
    players_.announce(sentence("shutdown_begun", seconds));
  }
  for (auto& entry : players_) {
    if (std::exchange(entry.second.queued_since, std::nullopt)) {
      entry.second.left_because = shutting_down().sentence();
      entry.second.say_left();
    }
  }
}

bool Drain::is_over(bool results_unsaved) {
  const auto connected = [](const auto& entry) { return entry.second.connection != nullptr; };
  const bool handing_on = nodes_.successor() != nullptr && std::ranges::any_of(players_, connected);
  if (rooms_.anyone_playing() || results_unsaved || handing_on) {
    last_busy_at_ = services_.now;
  }
  return services_.now >= deadline_ || !last_busy_at_ ||
         services_.now - *last_busy_at_ >= drain_grace;
}

} // namespace linefall::server

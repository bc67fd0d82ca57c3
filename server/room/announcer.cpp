#include "room/announcer.hpp"

namespace linefall::server {
namespace {

constexpr Millis large_room_state_interval = 500ms;
constexpr Rate sparing_rate{4, 12s};
constexpr Rate rate_about_a_member{6, 1min};
/// Of lines times their readers.
constexpr Rate chat_deliveries{50'000, 5s};
/// In a larger room, a line reaches the last member some ticks after the first.
constexpr std::size_t most_served_at_once = 256;

} // namespace

void Announcer::broadcast(const pb::ServerMessage& message) const {
  const Packet packet{message};
  for (const Member& member : roster_) {
    if (roster_.size() <= most_served_at_once) {
      member.player->send(packet);
    } else if (member.player->reachable()) {
      member.player->connection->send_unhurried(packet);
    }
  }
}

bool Announcer::has_space_for_chat() {
  return chat_.take(chat_deliveries, services_.now,
                    std::min<std::int64_t>(std::ssize(roster_), chat_deliveries.count));
}

void Announcer::state_changed() {
  state_stale_ = true;
  if (services_.payer) {
    changed_by_ = services_.payer;
  }
}

void Announcer::announce_sparingly(const Sentence& text) {
  if (sparing_.take(sparing_rate, services_.now)) {
    announce(text);
  }
}

void Announcer::announce_about(Member& member, const Sentence& text) {
  if (!member.muted && member.chat.notices.take(rate_about_a_member, services_.now)) {
    announce(text);
  }
}

bool Announcer::state_due() const {
  const Millis interval = roster_.size() <= small_room ? 0ms : large_room_state_interval;
  return state_stale_ && services_.now - state_sent_at_ >= interval;
}

std::shared_ptr<Allowance> Announcer::state_sent() {
  state_stale_ = false;
  state_sent_at_ = services_.now;
  return std::exchange(changed_by_, nullptr);
}

} // namespace linefall::server

#include "room/announcer.hpp"

namespace linefall::server {
namespace {

constexpr Millis large_room_state_interval = 500ms;
constexpr Rate sparing_rate{4, 12s};
constexpr Rate rate_about_a_member{6, 1min};

} // namespace

void Announcer::broadcast(const pb::ServerMessage& message) const {
  const Packet packet{message};
  for (const Member& member : roster_) {
    member.player->send(packet);
  }
}

void Announcer::announce_sparingly(const std::string& text) {
  if (sparing_.take(sparing_rate, services_.now)) {
    announce(text);
  }
}

void Announcer::announce_about(Member& member, const std::string& text) {
  if (!member.muted && member.chat.notices.take(rate_about_a_member, services_.now)) {
    announce(text);
  }
}

bool Announcer::state_due() const {
  const Millis interval = roster_.size() <= small_room ? 0ms : large_room_state_interval;
  return state_stale_ && services_.now - state_sent_at_ >= interval;
}

void Announcer::state_sent() {
  state_stale_ = false;
  state_sent_at_ = services_.now;
}

} // namespace linefall::server

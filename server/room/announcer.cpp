#include "room/announcer.hpp"

namespace linefall::server {
namespace {

constexpr Millis large_room_state_interval = 500ms;

} // namespace

void Announcer::broadcast(const pb::ServerMessage& message) const {
  const Packet packet{message};
  for (const Member& member : roster_) {
    member.player->send(packet);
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

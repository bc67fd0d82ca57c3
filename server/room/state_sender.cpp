#include "room/state_sender.hpp"

#include "players/charged_work.hpp"
#include "room/room.hpp"
#include "wire/room_change.hpp"

namespace linefall::server {
namespace {

constexpr std::size_t state_bytes_in_a_tick = 524'288;
constexpr int states_in_a_tick = 200;

Packet packet_of(pb::RoomChange change) {
  pb::ServerMessage message;
  *message.mutable_room_change() = std::move(change);
  return Packet{message};
}

std::size_t send_counted(const Player& player, const Packet& packet) {
  player.connection->send(packet);
  return packet.bytes(player.connection->encoding()).size();
}

} // namespace

void StateSender::send_to(Member& member) {
  member.known_state = {};
  if (member.player->reachable()) {
    const SharedState shared{room_, view_for(room_, *member.player)};
    shared.send(*member.player, shared.unlisted_entry(room_, member));
  }
}

void StateSender::send_to_all(std::shared_ptr<Allowance> payer) {
  payer_ = std::move(payer);
  if (room_.size() <= small_room) {
    return send_to_small_room();
  }
  outdated_ = editions_;
  for (Member& member : room_.roster()) {
    member.known_state.outdated = true;
  }
  go_on();
}

void StateSender::send_to_small_room() {
  ChargedWork charged{room_.services(), std::exchange(payer_, nullptr)};
  latest_ = {};
  busy_ = false;
  std::array<std::optional<SharedState>, 2> states; // By view.
  for (const Member& member : room_.roster()) {
    if (const Player& player = *member.player; player.reachable()) {
      const View view = view_for(room_, player);
      std::optional<SharedState>& state = states[index_of(view)];
      charged.add_frame((state ? *state : state.emplace(room_, view)).send(player, std::nullopt));
    }
  }
}

void StateSender::go_on() {
  ChargedWork charged{room_.services(), payer_};
  std::size_t bytes = 0;
  int frames = 0;
  busy_ = false;
  for (Member& member : room_.roster()) {
    if (!member.known_state.outdated) {
      continue;
    }
    if (member.role != Role::seated &&
        (bytes >= state_bytes_in_a_tick || frames >= states_in_a_tick)) {
      busy_ = true;
    } else if (const std::size_t sent = serve(member); sent > 0) {
      charged.add_frame(sent);
      bytes += sent;
      ++frames;
    }
  }
  if (!busy_) {
    payer_.reset();
  }
}

const StateSender::Edition& StateSender::edition_for(View view) {
  std::unique_ptr<Edition>& latest = latest_[index_of(view)];
  if (latest && latest->number > outdated_) {
    return *latest;
  }
  auto next = std::make_unique<Edition>(Edition{.shared = {room_, view}, .number = ++editions_});
  if (latest) {
    next->follows = latest->number;
    if (auto change = change_between(latest->shared.state(), next->shared.state())) {
      next->change = packet_of(std::move(*change));
    }
  }
  latest = std::move(next);
  return *latest;
}

std::size_t StateSender::serve(Member& member) {
  const Player& player = *member.player;
  const KnownState known = std::exchange(member.known_state, {});
  if (!player.reachable()) {
    return 0;
  }
  const Edition& edition = edition_for(view_for(room_, player));
  const std::optional<pb::Member> own = edition.shared.unlisted_entry(room_, member);
  member.known_state = {.edition = edition.number,
                        .own_entry = own ? std::hash<std::string>{}(own->SerializeAsString()) : 0};
  const bool own_changed = own && known.own_entry != member.known_state.own_entry;
  const bool in_step = known.edition != 0 && known.edition == edition.follows;
  if (!in_step || (!player.wants_room_changes && (edition.change || own_changed))) {
    return edition.shared.send(player, own);
  }
  std::size_t bytes = edition.change ? send_counted(player, *edition.change) : 0;
  if (own_changed) {
    pb::RoomChange change;
    *change.add_members() = *own;
    bytes += send_counted(player, packet_of(std::move(change)));
  }
  return bytes;
}

} // namespace linefall::server

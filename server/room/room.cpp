// A Room's members coming and going, and how everyone is kept told.
#include "room/room.hpp"

#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

/// In a larger room the state is sent less often, and arrivals are not announced.
constexpr std::size_t small_room = 16;
constexpr Millis large_room_state_interval = 500ms;

} // namespace

Room::Room(Services& services, Quotas& quotas, RoomSpec spec)
    : services_{services}, quotas_{quotas}, lease_{std::move(spec.lease)}, name_{std::move(
                                                                               spec.name)},
      settings_{std::move(spec.settings)}, seed_{spec.seed}, booking_{std::move(spec.booking)},
      quiet_since_{services.now}, feeds_{Feed{services}, Feed{services}} {}

std::optional<Refusal> Room::check_entry(const Player& player, std::string_view password) const {
  if (!settings_.password.empty()) {
    if (auto refusal = quotas_.try_password(password, settings_.password, player.address,
                                            services_.now, "this room")) {
      return refusal;
    }
  }
  const auto matches = [&](const Ban& ban) {
    return ban.player == player.id || ban.address == player.address ||
           ban.folded_name == case_folded(player.name);
  };
  if (std::ranges::any_of(bans_, matches)) {
    return Refusal{pb::ERROR_CODE_BANNED, "the host has banned you from this room"};
  }
  if (std::ssize(roster_) >= services_.limits.members_per_room) {
    return Refusal{pb::ERROR_CODE_FULL,
                   fmt::format("this room is full, with {} in it", roster_.size())};
  }
  return std::nullopt;
}

void Room::enter(Player& player, Role role, std::string_view ticket) {
  const auto booked = redeem(player, ticket);
  member_changed();
  if (player.kind == pb::CLIENT_KIND_PERSON && roster_.size() <= small_room &&
      (!booked || quick_match())) {
    announce(player.name + " is here");
  }
  player.left_because.clear();
  player.queued_since.reset();
  add({.player = &player, .muted = left_muted_.erase(player.id) > 0},
      may_sit(player) ? role : Role::spectator);
  if (roster_.host() == PlayerId::nobody && player.kind != pb::CLIENT_KIND_VIEWER &&
      !quick_match()) {
    roster_.set_host(player.id);
  }
  if (booked) {
    restore(*roster_.find(player.id), *booked);
  }
  player.send(state());
  choose_host();
  feeds_.spectators.add(player);
}

bool Room::may_sit(const Player& player) const {
  return !quick_match() || std::ranges::count(pair_, player.id) > 0;
}

void Room::add(Member member, Role role) {
  member.player->room = this;
  member.active_at = services_.now;
  Member& added = roster_.add(std::move(member));
  if (role != Role::spectator) {
    roster_.queue(added);
    roster_changed();
  }
  state_stale_ = true;
}

void Room::leave(Player& player) {
  member_changed();
  Member& member = *roster_.find(player.id);
  feeds_.players.remove(player);
  feeds_.spectators.remove(player);
  unseat(member);
  player.room = nullptr;
  const bool worth_saying = player.kind == pb::CLIENT_KIND_PERSON && roster_.size() <= small_room;
  const std::string farewell = player.name + " has left";
  server_run_bots_ -= member.server_run ? 1 : 0;
  if (member.muted) {
    left_muted_.insert(player.id);
  }
  roster_.remove(member);
  if (worth_saying) {
    announce(farewell);
  }
  choose_host();
  advance_phase();
}

void Room::unseat(Member& member) {
  if (round_ && round_->seats(*member.player)) {
    round_->give_up(*member.player);
  }
  const bool was_in_line = member.role != Role::spectator;
  member.role = Role::spectator;
  member.ready = false;
  member.team = 0;
  state_stale_ = true;
  if (was_in_line) {
    roster_changed();
  }
}

void Room::came_back(const Player& player) {
  Member& member = *roster_.find(player.id);
  member.active_at = services_.now;
  member_changed();
  player.send(state());
  if (member.last_result && member.last_result->message().round_ended().round() < rounds_) {
    player.send(*member.last_result);
  }
  const bool has_seat = round_ && round_->seats(player);
  if (!has_seat) {
    feeds_.players.set_own_board(player, std::nullopt);
  }
  feeds_.players.reconnected(player);
  feeds_.spectators.reconnected(player);
  if (has_seat) {
    round_->reconnected(player);
  } else if (member.role == Role::seated) {
    roster_changed();
  }
}

void Room::roster_changed() {
  state_stale_ = true;
  if (!playing()) {
    roster_.fill_seats(settings_);
    // Whoever leaves a quick match in its countdown has lost it.
    entrants_stale_ = round_ != nullptr && !quick_match();
  }
}

void Room::choose_host() {
  const Member* host = roster_.find(roster_.host());
  if (quick_match() || (host != nullptr && host->player->kind == pb::CLIENT_KIND_PERSON)) {
    return;
  }
  const Member* next = host == nullptr ? roster_.next_host() : roster_.first_person_to_play();
  if (next != nullptr) {
    make_host(*next);
  }
}

void Room::make_host(const Member& member) {
  roster_.set_host(member.player->id);
  state_stale_ = true;
  announce(member.player->name + " is now the host");
}

void Room::tick() {
  advance_phase();
  if (round_) {
    round_->tick();
    advance_phase();
  } else {
    feeds_.players.release();
    feeds_.spectators.release();
  }
  const Millis interval = roster_.size() <= small_room ? 0ms : large_room_state_interval;
  if (state_stale_ && services_.now - published_at_ >= interval) {
    publish();
  }
  update_due();
}

void Room::update_due() {
  due_ = round_ && !state_stale_ ? round_->due() : Millis{};
}

pb::RoomPhase Room::phase() const {
  if (!round_) {
    return pb::ROOM_PHASE_WAITING;
  }
  return round_->started() ? pb::ROOM_PHASE_PLAYING : pb::ROOM_PHASE_COUNTDOWN;
}

pb::RoomSummary Room::summary() const {
  pb::RoomSummary summary;
  summary.set_name(name_);
  summary.set_mode(std::string{name_of(settings_.rules.mode)});
  summary.set_phase(phase());
  summary.set_players(roster_.count(Role::seated));
  summary.set_seats(settings_.seats);
  summary.set_spectators(static_cast<int>(roster_.size()) - summary.players());
  return summary;
}

pb::ServerMessage Room::state() const {
  pb::ServerMessage message;
  pb::RoomState& state = *message.mutable_room_state();
  state.set_name(name_);
  state.set_phase(phase());
  *state.mutable_settings() = public_part(settings_);
  state.set_has_password(!settings_.password.empty());
  state.set_quick_match(quick_match());
  roster_.describe(state);
  if (auto_start_at_) {
    state.set_auto_start_at(auto_start_at_->count());
  }
  return message;
}

void Room::publish() {
  state_stale_ = false;
  published_at_ = services_.now;
  broadcast(state());
}

void Room::broadcast(const pb::ServerMessage& message) const {
  const Packet packet{message};
  for (const Member& member : roster_) {
    member.player->send(packet);
  }
}

} // namespace linefall::server

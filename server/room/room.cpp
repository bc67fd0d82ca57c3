#include "room/room.hpp"

#include "room/handover.hpp"
#include "room/match_record.hpp"
#include "room/member_requests.hpp"
#include "room/room_state.hpp"

#include <fmt/format.h>

namespace linefall::server {

Room::Room(Services& services, Quotas& quotas, RoomSpec spec)
    : services_{services}, quotas_{quotas}, lease_{std::move(spec.lease)},
      name_{std::move(spec.name)}, settings_{std::move(spec.settings)}, booking_{std::move(
                                                                            spec.booking)},
      policy_{policy_for(booking_)}, cycle_{services,   settings_, roster_,
                                            announcer_, *this,     spec.seed} {}

std::optional<Refusal> Room::check_entry(const Player& player, std::string_view password) const {
  if (!settings_.password.empty()) {
    if (auto refusal = quotas_.try_password(password, settings_.password, player.address,
                                            services_.now, "this room")) {
      return refusal;
    }
  }
  if (moderation_.is_banned(player)) {
    return Refusal{pb::ERROR_CODE_BANNED, "the host has banned you from this room"};
  }
  if (std::ssize(roster_) >= services_.limits.members_per_room) {
    return Refusal{pb::ERROR_CODE_FULL,
                   fmt::format("this room is full, with {} in it", roster_.size())};
  }
  return std::nullopt;
}

void Room::enter(Player& player, Role role, std::string_view ticket) {
  const auto booked = take_ticket(booking_, player, ticket);
  if (booked) {
    policy_->ticket_redeemed(player);
  }
  member_changed();
  if (player.is_person() && roster_.size() <= small_room &&
      (!booked || policy_->announces_ticket_holders())) {
    announcer_.announce(player.name + " is here");
  }
  player.left_because.clear();
  player.queued_since.reset();
  Member& member = add({.player = &player}, policy_->check_seat(player) ? Role::spectator : role);
  moderation_.entered(member);
  host_.entered(member);
  if (booked) {
    restore_member(*this, member, *booked);
  }
  send_state(*this, player);
  host_.reconsider();
  cycle_.feeds().spectators.add(player);
}

Member& Room::add(Member member, Role role) {
  member.player->room = this;
  member.active_at = services_.now;
  Member& added = roster_.add(std::move(member));
  if (role != Role::spectator) {
    roster_.queue(added);
    seats_changed();
  }
  announcer_.state_changed();
  return added;
}

void Room::leave(Player& player) {
  member_changed();
  Member& member = *roster_.find(player.id);
  cycle_.feeds().players.remove(player);
  cycle_.feeds().spectators.remove(player);
  unseat(member);
  player.room = nullptr;
  const bool worth_saying = player.is_person() && roster_.size() <= small_room;
  const std::string farewell = player.name + " has left";
  moderation_.left(member);
  host_.left(member);
  series_.forget(player.id);
  roster_.remove(member); // This destroys the Player of a bot that the server runs.
  if (worth_saying) {
    announcer_.announce(farewell);
  }
  host_.reconsider();
  advance();
}

void Room::unseat(Member& member) {
  if (Round* round = cycle_.round_of(*member.player)) {
    round->give_up(*member.player);
  }
  const bool wanted_seat = member.role != Role::spectator;
  member.role = Role::spectator;
  member.ready = false;
  member.team = 0;
  announcer_.state_changed();
  if (wanted_seat) {
    seats_changed();
  }
}

void Room::came_back(const Player& player) {
  Member& member = *roster_.find(player.id);
  member.active_at = services_.now;
  member_changed();
  send_state(*this, player);
  cycle_.catch_up(member);
  if (member.role == Role::seated && cycle_.round_of(player) == nullptr) {
    seats_changed();
  }
}

void Room::member_changed() {
  announcer_.state_changed();
  due_ = {};
}

void Room::seats_changed() {
  announcer_.state_changed();
  if (cycle_.playing()) {
    return;
  }
  roster_.fill_seats(settings_);
  if (!policy_->fixes_entrants_at_countdown()) {
    cycle_.entrants_changed();
  }
}

std::optional<Refusal> Room::receive(Player& player, const pb::ClientMessage& message) {
  cycle_.advance_round();
  auto refusal = handle_member_request(*this, player, message);
  advance();
  due_ = {};
  // While all of a duel is in the processor's cache, its snapshots cost least.
  if (message.has_inputs() && cycle_.playing() && round()->plan().entrants.size() <= 2) {
    cycle_.round()->sample();
    update_due();
  }
  return refusal;
}

void Room::tick() {
  advance();
  cycle_.tick();
  if (announcer_.state_due()) {
    publish_state();
  }
  update_due();
}

void Room::advance() {
  if (!cycle_.waiting()) {
    cycle_.advance_round();
  } else if (may_start_rounds()) {
    cycle_.start_if_due();
    deal_with_idlers();
  }
}

void Room::deal_with_idlers() {
  const Millis now = services_.now;
  if (!cycle_.waiting() || settings_.solo() || !idle_.update(roster_, now)) {
    return;
  }
  if (settings_.auto_start == AutoStart::off) {
    const Member* host = roster_.find(host_.id());
    if (host == nullptr || idle_.idle_time(*host, now) >= idle_host_limit) {
      idle_.reset();
      settings_.auto_start = AutoStart::when_ready;
      announcer_.state_changed();
      announcer_.announce("The host is idle, so rounds now start when everyone is ready");
      host_.take_from_idle_host();
    }
    return;
  }
  for (Member& member : roster_) {
    if (member.can_play() && !member.is_ready() &&
        idle_.idle_time(member, now) >= idle_player_limit) {
      announcer_.announce(member.player->name + " was idle, and is now watching");
      unseat(member);
      if (roster_.count(Role::waiting) > 0) {
        idle_.reset();
      }
    }
  }
}

void Room::countdown_begins() {
  if (series_.over()) {
    series_ = {};
  }
  idle_.reset();
  listed_at_countdown_ = listed();
}

void Room::score(const Round& /*round*/, pb::RoundEnded& result) {
  series_.add_round(result, settings_.first_to);
}

void Room::round_ended(const Round& round, const pb::RoundEnded& result) {
  if (services_.finished) {
    services_.finished(name_, round.match(), result);
  }
  if (result.aborted()) {
    return;
  }
  record_match(services_, round,
               {.room = name_,
                .listed = listed() && listed_at_countdown_,
                .rated = policy_->rated(),
                .chosen_seed = cycle_.seed().has_value()});
  ++services_.counts.rounds;
  services_.log(Severity::info, "round ended",
                {{"room", name_for_logs()},
                 {"mode", name_of(settings_.rules.mode)},
                 {"players", result.standings_size()},
                 {"first", result.standings(0).name()}});
}

void Room::phase_changed() {
  due_ = {};
  if (cycle_.waiting()) {
    seats_changed();
  }
  publish_state();
}

void Room::publish_state() {
  announcer_.state_sent();
  broadcast_state(*this);
}

void Room::update_due() {
  due_ = round() != nullptr && !announcer_.state_stale() ? round()->due() : Millis{};
}

} // namespace linefall::server

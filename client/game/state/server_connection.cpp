#include "game/state/server_connection.hpp"

#include "language/translate.hpp"

#include <fmt/core.h>

namespace linefall::game {

void ServerConnection::leave() {
  if (in_room || queueing) {
    follower.note_leaving(session());
    ask([](pb::ClientMessage& message) { message.mutable_leave(); });
  }
  in_room = false;
  queueing = false;
  display.reset();
}

void ServerConnection::set_ready(bool ready) {
  ask([&](pb::ClientMessage& message) { message.mutable_set_ready()->set_ready(ready); });
}

void ServerConnection::set_on_hold(bool on) {
  ask([&](pb::ClientMessage& message) { message.mutable_set_on_hold()->set_on(on); });
}

void ServerConnection::toggle_seat() {
  if (self().role() == pb::ROLE_SPECTATOR) {
    ask([](pb::ClientMessage& message) { message.mutable_sit(); });
  } else {
    ask([](pb::ClientMessage& message) { message.mutable_stand(); });
  }
}

void ServerConnection::set_targeting(pb::Targeting wanted) {
  targeting = wanted;
  ask([&](pb::ClientMessage& message) { message.mutable_set_targeting()->set_targeting(wanted); });
}

void ServerConnection::add_bot(std::string_view player, double pieces_per_second) {
  ask([&](pb::ClientMessage& message) {
    message.mutable_add_bot()->set_auto_player(std::string{player});
    message.mutable_add_bot()->set_pieces_per_second(pieces_per_second);
  });
}

std::optional<Invitation> ServerConnection::invitation() const {
  const auto& room = session().room();
  if (!shared || !room || room->has_tournament()) {
    return std::nullopt;
  }
  Address address = session().address();
  address.room = room->name();
  // A server of version 0.1 has no game for browsers, so its link is for the desktop game.
  return session().welcome().has_public_url()
             ? invitation_to(address, session().welcome().public_url())
             : Invitation{link_to(address), is_this_computer(address.host)};
}

Invitation ServerConnection::invitation_to_tournament(std::int64_t id) const {
  Address address = session().address();
  address.room.clear();
  Invitation invitation = invitation_to(address, session().welcome().public_url());
  invitation.link += fmt::format("?tournament={}", id);
  return invitation;
}

std::uint32_t ServerConnection::look_up(const pb::ClubRequest& request) {
  constexpr std::size_t most_lookups = 32; // A screen that has closed never takes its answer.
  if (lookups.size() == most_lookups) {
    lookups.erase(lookups.begin());
  }
  const std::uint32_t id = session().ask_club(request);
  lookups[id].reset();
  return id;
}

const pb::TournamentRoom* ServerConnection::series_room() const {
  const auto& room = session().room();
  return room && room->has_tournament() ? &room->tournament() : nullptr;
}

const pb::Member& ServerConnection::self() const {
  const pb::Member* member = session().member(session().id());
  static const pb::Member unlisted = [] {
    pb::Member spectator;
    spectator.set_role(pb::ROLE_SPECTATOR);
    return spectator;
  }();
  // A crowded room lists only its first spectators.
  return member != nullptr ? *member : session().room() ? unlisted : pb::Member::default_instance();
}

bool ServerConnection::is_host() const {
  const auto& room = session().room();
  return room && room->host_id() == to_wire(session().id());
}

bool ServerConnection::in_solo_room() const {
  const auto& room = session().room();
  return room && room->settings().seats() == 1;
}

bool ServerConnection::plays_alone() const {
  const client::Round* round = session().round();
  return seated() && (in_solo_room() || (round != nullptr && round->rules().pausable));
}

bool ServerConnection::in_quick_match() const {
  const auto& room = session().room();
  return room && room->quick_match();
}

bool ServerConnection::server_has(std::string_view feature) const {
  return session().id() == PlayerId::nobody || has_feature(session().welcome(), feature);
}

bool ServerConnection::rating_at_stake() const {
  const bool set_goes_on = session().room() && session().room()->ranked_set() &&
                           !series_rounds.empty() && !series_rounds.back().result.series_over();
  return in_quick_match() && seated() && (round_running() || set_goes_on);
}

bool ServerConnection::round_running() const {
  return display && !display->ended_at();
}

std::pair<std::string, Colour> ServerConnection::health(Millis now) const {
  const auto ping = session().ping();
  const std::string time = ping ? tr("{} ms", ping->count()) : "";
  switch (session().trouble(now)) {
  case client::Trouble::reconnecting:
    return {std::string{tr("Reconnecting…")}, theme::danger};
  case client::Trouble::stalled:
    return {std::string{tr("No answer…")}, theme::danger};
  case client::Trouble::corrected:
    return {std::string{tr("Lag: corrected")}, theme::warning};
  case client::Trouble::high_ping:
    return {tr("Slow: {}", time), theme::warning};
  case client::Trouble::none:
    break;
  }
  return {shared && ping ? tr("Ping {}", time) : "", theme::faint};
}

} // namespace linefall::game

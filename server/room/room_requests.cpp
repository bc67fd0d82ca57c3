// What any member of a Room may ask.
#include "room/room.hpp"
#include "wire/fields.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::server {

std::optional<Refusal> Room::receive(Player& player, const pb::ClientMessage& message) {
  if (round_) {
    advance_phase();
  }
  std::optional<Refusal> refusal;
  if (message.has_inputs() || message.has_act()) {
    refusal = play(player, message);
  } else {
    Member& member = *roster_.find(player.id);
    member.active_at = services_.now;
    refusal = obey_member(member, message);
  }
  advance_phase();
  due_ = {};
  // While all of a duel is in the processor's cache, its snapshots cost least.
  if (message.has_inputs() && playing() && round_->plan().entrants.size() <= 2) {
    round_->sample();
    update_due();
  }
  return refusal;
}

std::optional<Refusal> Room::play(const Player& player, const pb::ClientMessage& message) {
  if (round_ && round_->seats(player)) {
    return round_->receive(player, message);
  }
  // Actions that crossed the end of the sender's round on their way are no fault.
  const Member& member = *roster_.find(player.id);
  const bool crossed =
      message.has_inputs()
          ? message.inputs().round() != 0 && message.inputs().round() <= member.last_round
          : member.role == Role::seated && services_.now < next_countdown_from_;
  if (crossed) {
    return std::nullopt;
  }
  return Refusal{pb::ERROR_CODE_NOT_PLAYING, member.role == Role::spectator
                                                 ? "a spectator cannot play; take a seat first"
                                                 : "you are not in a round yet"};
}

std::optional<Refusal> Room::obey_member(Member& member, const pb::ClientMessage& message) {
  switch (message.request_case()) {
  case pb::ClientMessage::kSit:
    return sit(member);
  case pb::ClientMessage::kStand:
    unseat(member);
    return std::nullopt;
  case pb::ClientMessage::kSetReady:
    return set_ready(member, message.set_ready());
  case pb::ClientMessage::kRestart:
    return restart(member);
  case pb::ClientMessage::kSetAutoMode:
    return set_auto_mode(member, message.set_auto_mode());
  case pb::ClientMessage::kSetTargeting:
    return set_targeting(member, message.set_targeting());
  case pb::ClientMessage::kFollow:
    feeds_.players.follow(*member.player, PlayerId{message.follow().player_id()});
    feeds_.spectators.follow(*member.player, PlayerId{message.follow().player_id()});
    return std::nullopt;
  case pb::ClientMessage::kSay:
    return say(member, message.say());
  case pb::ClientMessage::kSetTeam:
    return set_team(member, message.set_team());
  default:
    if (member.player->id != roster_.host()) {
      return Refusal{pb::ERROR_CODE_NOT_HOST, "only the room's host can do that"};
    }
    return obey_host(member, message);
  }
}

std::optional<Refusal> Room::sit(Member& member) {
  if (member.player->kind == pb::CLIENT_KIND_VIEWER) {
    return Refusal{pb::ERROR_CODE_FORBIDDEN,
                   "this client said hello as a viewer, so it cannot sit"};
  }
  if (!may_sit(*member.player)) {
    return Refusal{pb::ERROR_CODE_FORBIDDEN, "only its two players can sit in a quick match"};
  }
  if (member.role == Role::spectator) {
    roster_.queue(member);
    roster_changed();
    choose_host();
  }
  return std::nullopt;
}

std::optional<Refusal> Room::set_ready(Member& member, const pb::SetReady& request) {
  if (member.role == Role::spectator) {
    return Refusal{pb::ERROR_CODE_NOT_PLAYING, "a spectator cannot be ready; take a seat first"};
  }
  state_stale_ = state_stale_ || member.ready != request.ready();
  member.ready = request.ready();
  return std::nullopt;
}

std::optional<Refusal> Room::restart(const Member& member) {
  if (!settings_.solo()) {
    return Refusal{pb::ERROR_CODE_FORBIDDEN, "only a solo game can be restarted"};
  }
  if (member.role != Role::seated) {
    return Refusal{pb::ERROR_CODE_NOT_PLAYING, "only the player can restart their game"};
  }
  if (services_.draining || displaced_) {
    return shutting_down();
  }
  abort_round_if_any();
  begin_countdown();
  return std::nullopt;
}

Refusal Room::auto_mode_forbidden() {
  return {pb::ERROR_CODE_FORBIDDEN, "auto mode is not allowed in this room"};
}

std::optional<Refusal> Room::set_auto_mode(Member& member, const pb::SetAutoMode& request) {
  if (request.on() && !settings_.allow_auto_mode) {
    return auto_mode_forbidden();
  }
  member.auto_mode = request.on();
  state_stale_ = true;
  if (request.on() && round_ && round_->seats(*member.player)) {
    round_->mark_auto_mode(*member.player);
  }
  return std::nullopt;
}

std::optional<Refusal> Room::set_targeting(Member& member, const pb::SetTargeting& request) {
  const auto targeting = enum_from_wire(request.targeting(), Targeting::even);
  if (!targeting) {
    return invalid({"the targeting must be random, attackers, knockouts or even"});
  }
  member.targeting = *targeting;
  if (round_ && round_->seats(*member.player)) {
    round_->set_targeting(*member.player, *targeting);
  }
  return std::nullopt;
}

std::optional<Refusal> Room::say(const Member& member, const pb::Say& request) {
  const std::string_view text = trimmed(request.text());
  if (const auto problem = check_text(text, chat_limit)) {
    return invalid(*problem);
  }
  if (member.muted) {
    return Refusal{pb::ERROR_CODE_FORBIDDEN, "the host has muted you"};
  }
  if (!member.player->chat.take(chat_rate, services_.now)) {
    return Refusal{pb::ERROR_CODE_TOO_FAST, fmt::format("that is too much chat; wait {} seconds",
                                                        chat_rate.period / chat_rate.count / 1s)};
  }
  pb::ServerMessage message;
  message.mutable_chat()->set_player_id(to_wire(member.player->id));
  message.mutable_chat()->set_name(member.player->name);
  message.mutable_chat()->set_text(std::string{text});
  broadcast(message);
  return std::nullopt;
}

std::optional<Refusal> Room::set_team(Member& member, const pb::SetTeam& request) {
  Member* moved = request.player_id() == 0 ? &member : roster_.find(PlayerId{request.player_id()});
  if (moved != &member && member.player->id != roster_.host()) {
    return Refusal{pb::ERROR_CODE_NOT_HOST, "only the room's host can move someone else"};
  }
  if (settings_.teams == 0) {
    return wrong_state("this room has no teams");
  }
  if (moved == nullptr || moved->role != Role::seated) {
    return wrong_state("only a seated player has a team");
  }
  if (request.team() < 1 || request.team() > settings_.teams) {
    return invalid({fmt::format("the team must be 1 to {}", settings_.teams)});
  }
  if (round_) {
    return wrong_state("teams can only change between rounds");
  }
  moved->team = request.team();
  state_stale_ = true;
  if (roster_.count(Role::seated) > 1 && !has_enough_sides()) {
    announce("Everyone is on one team, so no round can start");
  }
  return std::nullopt;
}

} // namespace linefall::server

#include "room/member_requests.hpp"

#include "players/sanctions.hpp"
#include "room/host_requests.hpp"
#include "wire/fields.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

std::optional<Refusal> play(Room& room, const Player& player, const pb::ClientMessage& message) {
  if (Round* round = room.cycle().round_of(player)) {
    return round->receive(player, message);
  }
  // Actions that were on their way when the sender's round ended are no fault.
  const Member& member = *room.roster().find(player.id);
  const bool late =
      message.has_inputs()
          ? message.inputs().round() != 0 && message.inputs().round() <= member.last_round
          : member.role == Role::seated && room.cycle().in_intermission();
  if (late) {
    return std::nullopt;
  }
  return Refusal{pb::ERROR_CODE_NOT_PLAYING, member.role == Role::spectator
                                                 ? sentence("spectator_cannot_play")
                                                 : sentence("not_in_round")};
}

std::optional<Refusal> sit(Room& room, Member& member) {
  if (member.player->kind == pb::CLIENT_KIND_VIEWER) {
    return forbidden("this client said hello as a viewer, so it cannot sit");
  }
  if (auto refusal = room.check_seat(*member.player)) {
    return refusal;
  }
  if (member.role == Role::spectator) {
    room.roster().queue(member);
    room.seats_changed();
    room.host().reconsider();
  }
  return std::nullopt;
}

std::optional<Refusal> set_ready(Room& room, Member& member, const pb::SetReady& request) {
  if (member.role == Role::spectator) {
    return Refusal{pb::ERROR_CODE_NOT_PLAYING, sentence("spectator_cannot_be_ready")};
  }
  if (!request.ready() && room.policy().rated() == Rated::each_series &&
      room.scoreboard().current().in_progress()) {
    return forbidden(sentence("ranked_set_goes_on"));
  }
  if (std::exchange(member.ready, request.ready()) != request.ready()) {
    room.announcer().state_changed();
  }
  return std::nullopt;
}

std::optional<Refusal> restart(Room& room, const Member& member) {
  // A round with opponents is pausable only if nobody else is in it but the server's bots.
  const Round* round = room.cycle().round_of(*member.player);
  if (!room.settings().solo() && (round == nullptr || !round->plan().rules.pausable)) {
    return forbidden(sentence("restart_needs_solo"));
  }
  if (member.role != Role::seated) {
    return Refusal{pb::ERROR_CODE_NOT_PLAYING, sentence("restart_needs_player")};
  }
  if (!room.may_start_rounds()) {
    return shutting_down();
  }
  room.cycle().abort_round();
  return begin_countdown(room); // It may refuse: a bot may have left during the round.
}

std::optional<Refusal> set_auto_mode(Room& room, Member& member, const pb::SetAutoMode& request) {
  if (request.on() && !room.settings().allow_auto_mode) {
    return auto_mode_forbidden();
  }
  member.auto_mode = request.on();
  room.announcer().state_changed();
  if (Round* round = room.cycle().round_of(*member.player); round != nullptr && request.on()) {
    round->mark_auto_mode(*member.player);
  }
  return std::nullopt;
}

std::optional<Refusal> set_targeting(Room& room, Member& member, const pb::SetTargeting& request) {
  const auto targeting = enum_from_wire(request.targeting(), Targeting::even);
  if (!targeting) {
    return invalid({"the targeting must be random, attackers, knockouts or even"});
  }
  member.targeting = *targeting;
  if (Round* round = room.cycle().round_of(*member.player)) {
    round->set_targeting(*member.player, *targeting);
  }
  return std::nullopt;
}

std::optional<Refusal> say(Room& room, Member& member, const pb::Say& request) {
  const std::string_view text = trimmed(request.text());
  if (const auto problem = check_text(text, chat_limit)) {
    return invalid(*problem);
  }
  if (auto refusal = check_mutes(room.services(), *member.player)) {
    return refusal;
  }
  if (member.muted) {
    return forbidden(sentence("muted_by_host"));
  }
  if (!member.chat.lines.take(chat_rate, room.services().now)) {
    return Refusal{pb::ERROR_CODE_TOO_FAST,
                   sentence("too_much_chat", chat_rate.period / chat_rate.count / 1s)};
  }
  if (!room.announcer().has_space_for_chat()) {
    return Refusal{pb::ERROR_CODE_TOO_FAST, sentence("chat_busy")};
  }
  member.has_spoken = true;
  room.recent_chat().add({member.player->name, std::string{text},
                          member.player->account ? "" : member.player->address});
  pb::ServerMessage message;
  message.mutable_chat()->set_player_id(to_wire(member.player->id));
  message.mutable_chat()->set_name(member.player->name);
  message.mutable_chat()->set_text(std::string{text});
  room.announcer().broadcast(message);
  return std::nullopt;
}

std::optional<Refusal> set_team(Room& room, Member& member, const pb::SetTeam& request) {
  const int teams = room.settings().teams;
  Member* moved =
      request.player_id() == 0 ? &member : room.roster().find(PlayerId{request.player_id()});
  if (moved != &member && !room.host().is(member)) {
    return Refusal{pb::ERROR_CODE_NOT_HOST, sentence("host_only_moves")};
  }
  if (teams == 0) {
    return wrong_state(sentence("no_teams"));
  }
  if (moved == nullptr || moved->role != Role::seated) {
    return wrong_state(sentence("team_needs_seat"));
  }
  if (request.team() < 1 || request.team() > teams) {
    return invalid({fmt::format("the team must be 1 to {}", teams)});
  }
  if (!room.cycle().waiting()) {
    return wrong_state(sentence("team_change_in_round"));
  }
  moved->team = request.team();
  room.seats_changed();
  if (room.roster().count(Role::seated) > 1 && !room.cycle().has_enough_sides()) {
    room.announcer().announce_about(member, sentence("one_team"));
  }
  return std::nullopt;
}

} // namespace

std::optional<Refusal> handle_member_request(Room& room, Player& player,
                                             const pb::ClientMessage& message) {
  if (message.has_inputs() || message.has_act()) {
    return play(room, player, message);
  }
  Member& member = *room.roster().find(player.id);
  member.active_at = room.services().now;
  room.host().returned(member);
  switch (message.request_case()) {
  case pb::ClientMessage::kSit:
    return sit(room, member);
  case pb::ClientMessage::kStand:
    room.unseat(member);
    return std::nullopt;
  case pb::ClientMessage::kSetReady:
    return set_ready(room, member, message.set_ready());
  case pb::ClientMessage::kRestart:
    return restart(room, member);
  case pb::ClientMessage::kSetAutoMode:
    return set_auto_mode(room, member, message.set_auto_mode());
  case pb::ClientMessage::kSetTargeting:
    return set_targeting(room, member, message.set_targeting());
  case pb::ClientMessage::kFollow:
    room.cycle().feeds().players.follow(player, PlayerId{message.follow().player_id()});
    room.cycle().feeds().spectators.follow(player, PlayerId{message.follow().player_id()});
    return std::nullopt;
  case pb::ClientMessage::kSay:
    return say(room, member, message.say());
  case pb::ClientMessage::kSetTeam:
    return set_team(room, member, message.set_team());
  default:
    if (!room.host().is(member)) {
      return Refusal{pb::ERROR_CODE_NOT_HOST, sentence("host_only")};
    }
    return handle_host_request(room, member, message);
  }
}

} // namespace linefall::server

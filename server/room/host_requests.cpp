#include "room/host_requests.hpp"

#include "room/server_bots.hpp"
#include "wire/rules_wire.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

void turn_auto_mode_off(Roster& roster) {
  for (Member& member : roster) {
    if (std::exchange(member.auto_mode, false) && member.player->connection != nullptr) {
      member.player->connection->refuse(auto_mode_forbidden(), "set_auto_mode");
    }
  }
}

std::optional<Refusal> configure(Room& room, const pb::RoomSettings& request) {
  const auto settings = changed(room.settings(), request);
  if (request.has_rules()) {
    const auto rules = from_wire(request.rules());
    if (rules && (rules->mode != Mode::versus) != room.settings().solo()) {
      return invalid({"a room cannot change between solo and versus; create another"});
    }
  }
  if (!settings) {
    return invalid(settings.problem());
  }
  const Settings before = std::exchange(room.settings(), *settings);
  if (settings->teams != before.teams) {
    room.roster().deal_teams(settings->teams);
  }
  if (settings->teams != before.teams || settings->first_to != before.first_to) {
    room.series().clear_wins();
  }
  if (!settings->allow_auto_mode) {
    turn_auto_mode_off(room.roster());
  }
  room.seats_changed();
  return std::nullopt;
}

std::optional<Refusal> start_round(Room& room) {
  if (!room.cycle().waiting()) {
    return wrong_state("a round is already under way");
  }
  if (!room.may_start_rounds()) {
    return shutting_down();
  }
  if (!room.cycle().has_enough_sides()) {
    return wrong_state(room.settings().solo()      ? "nobody is seated"
                       : room.settings().teams > 0 ? "a round needs players on two teams"
                                                   : "a round needs two seated players");
  }
  room.cycle().begin_countdown();
  return std::nullopt;
}

std::optional<Refusal> abort_round(Room& room) {
  if (room.cycle().waiting()) {
    return wrong_state("no round is under way");
  }
  for (Member& member : room.roster()) {
    member.ready = false;
  }
  room.cycle().abort_round();
  room.announcer().announce("The host aborted the round");
  return std::nullopt;
}

std::optional<Refusal> set_handicap(Room& room, Member& member, const pb::Handicap& handicap) {
  if (const auto rules = with_handicap(room.settings().rules, handicap); !rules) {
    return invalid(rules.problem());
  }
  member.handicap = handicap;
  member.handicap.DiscardUnknownFields();
  room.seats_changed();
  return std::nullopt;
}

std::optional<Refusal> kick(Room& room, const Member& host, Member& member,
                            const pb::Kick& request) {
  if (&member == &host) {
    return invalid({"the host cannot kick themselves; leave instead"});
  }
  Player& player = *member.player;
  if (member.server_run) {
    room.leave(player);
    return std::nullopt;
  }
  if (request.ban()) {
    room.moderation().ban(player, *host.player);
  }
  const std::string verb = request.ban() ? "banned" : "kicked";
  room.leave(player);
  player.left_because = "the host " + verb + " you from the room";
  player.say_left();
  room.announcer().announce(fmt::format("The host {} {}", verb, player.name));
  return std::nullopt;
}

std::optional<Refusal> pass_host(Room& room, const Member& member) {
  if (!member.player->is_person()) {
    return invalid({"only a person can be made the host"});
  }
  room.host().pass_to(member);
  return std::nullopt;
}

} // namespace

std::optional<Refusal> handle_host_request(Room& room, const Member& host,
                                           const pb::ClientMessage& message) {
  const auto with_member = [&](std::uint32_t id, const auto& act) -> std::optional<Refusal> {
    Member* member = room.roster().find(PlayerId{id});
    if (member == nullptr) {
      return wrong_state(fmt::format("player {} is not in this room", id));
    }
    room.announcer().state_changed();
    return act(*member);
  };
  switch (message.request_case()) {
  case pb::ClientMessage::kConfigure:
    return configure(room, message.configure());
  case pb::ClientMessage::kStartRound:
    return start_round(room);
  case pb::ClientMessage::kAbortRound:
    return abort_round(room);
  case pb::ClientMessage::kAddBot:
    return add_server_bot(room, host, message.add_bot());
  case pb::ClientMessage::kSetHandicap:
    return with_member(message.set_handicap().player_id(), [&](Member& member) {
      return set_handicap(room, member, message.set_handicap().handicap());
    });
  case pb::ClientMessage::kKick:
    return with_member(message.kick().player_id(),
                       [&](Member& member) { return kick(room, host, member, message.kick()); });
  case pb::ClientMessage::kMute:
    return with_member(message.mute().player_id(), [&](Member& member) {
      member.muted = message.mute().muted();
      return std::nullopt;
    });
  case pb::ClientMessage::kPassHost:
    return with_member(message.pass_host().player_id(),
                       [&](const Member& member) { return pass_host(room, member); });
  default:
    return wrong_state("that request has no meaning in a room");
  }
}

} // namespace linefall::server

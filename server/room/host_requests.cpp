#include "room/host_requests.hpp"

#include "room/moderation_requests.hpp"
#include "room/old_clients.hpp"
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

std::optional<Refusal> configure(Room& room, const Player& host, pb::RoomSettings request) {
  if (request.has_rules() && !host.knows_rules) {
    drop_echoed_rules(*request.mutable_rules(), room.settings().rules);
  }
  const auto rules = request.has_rules() ? from_wire(request.rules()) : room.settings().rules;
  const bool race = request.has_race() ? request.race() : room.settings().race;
  if (rules && (!has_attacks(*rules) && !race) != room.settings().solo()) {
    return invalid(sentence("solo_or_versus"));
  }
  const auto settings = changed(room.settings(), request);
  if (!settings) {
    return invalid(settings.problem());
  }
  if (auto refusal = check_client(room.services(), host, *settings, room.name())) {
    return refusal;
  }
  // Those who must leave would forfeit the round.
  if (room.cycle().playing() && std::ranges::any_of(room.roster(), [&](const Member& member) {
        return room.round()->seats(*member.player) &&
               check_client(room.services(), *member.player, *settings, room.name());
      })) {
    return wrong_state(sentence("other_client_too_old"));
  }
  apply_settings(room, *settings);
  room.policy().host_changed_settings(*settings);
  return std::nullopt;
}

std::optional<Refusal> start_round(Room& room) {
  if (!room.cycle().waiting()) {
    return wrong_state(sentence("round_under_way"));
  }
  if (!room.may_start_rounds()) {
    return shutting_down();
  }
  return begin_countdown(room);
}

std::optional<Refusal> abort_round(Room& room) {
  if (room.cycle().waiting()) {
    return wrong_state(sentence("no_round"));
  }
  for (Member& member : room.roster()) {
    member.ready = false;
  }
  room.cycle().abort_round();
  room.announcer().announce(sentence("round_aborted"));
  return std::nullopt;
}

std::optional<Refusal> set_on_hold(Room& room, bool on) {
  if (room.settings().solo()) {
    return wrong_state(sentence("solo_cannot_hold"));
  }
  if (room.cycle().on_hold() != on) {
    room.cycle().set_on_hold(on);
    room.idle_watch().reset();
    room.announcer().announce_sparingly(on ? sentence("room_on_hold") : sentence("room_off_hold"));
  }
  return std::nullopt;
}

std::optional<Refusal> set_score(Room& room, const Member& member, int wins) {
  const SeriesGoal goal = room.settings().goal();
  const int most = goal.win_by > 1 ? max_first_to : goal.first_to;
  if (room.cycle().playing()) {
    return wrong_state(sentence("score_set_in_round"));
  }
  if (member.role != Role::seated || room.settings().solo()) {
    return wrong_state(sentence("score_needs_seat"));
  }
  if (wins < 0 || wins > most) {
    return invalid(sentence("out_of_range", "wins", wins, 0, most));
  }
  const Player& player = *member.player;
  room.scoreboard().set_wins(room.lineup(),
                             {player.id, player.identity(), player.name, member.team}, wins, goal);
  const Series& series = room.scoreboard().current();
  const Services& services = room.services();
  if (!series.key().empty() && services.save_score) {
    services.save_score(series.record(room.name(), goal, services.date()));
  }

  if (!series.over() || wins < goal.first_to) {
    room.announcer().announce_sparingly(member.team > 0
                                            ? sentence("team_wins_set", member.team, wins)
                                            : sentence("wins_set", player.name, wins));
  } else {
    room.announcer().announce_sparingly(member.team > 0
                                            ? sentence("series_given_to_team", member.team)
                                            : sentence("series_given", player.name));
    room.cycle().ask_to_be_ready_again();
  }
  return std::nullopt;
}

std::optional<Refusal> set_handicap(Room& room, Member& member, const pb::Handicap& handicap) {
  const auto rules = with_handicap(room.settings().rules, handicap);
  if (!rules) {
    return invalid(rules.problem());
  }
  const bool differs = *rules != *with_handicap(room.settings().rules, member.handicap);
  // It is relayed, so only the fields that we know are copied.
  member.handicap.Clear();
  if (handicap.has_attack_percent()) {
    member.handicap.set_attack_percent(handicap.attack_percent());
  }
  member.handicap.set_extra_garbage(handicap.extra_garbage());
  member.handicap.set_extra_levels(handicap.extra_levels());
  room.seats_changed();
  if (differs && member.role == Role::seated && !room.settings().solo()) {
    room.announcer().announce_about(member, sentence("handicap_changed", member.player->name));
    room.cycle().ask_to_be_ready_again();
  }
  return std::nullopt;
}

std::optional<Refusal> pass_host(Room& room, const Member& member) {
  if (!member.player->is_person()) {
    return invalid(sentence("host_must_be_person"));
  }
  if (!room.policy().may_host(*member.player)) {
    return forbidden(sentence("host_must_be_owner"));
  }
  room.host().pass_to(member);
  return std::nullopt;
}

} // namespace

std::optional<Refusal> begin_countdown(Room& room) {
  if (!room.cycle().has_enough_sides()) {
    return wrong_state(room.settings().solo()      ? sentence("nobody_seated")
                       : room.settings().teams > 0 ? sentence("needs_two_teams")
                                                   : sentence("needs_two_players"));
  }
  room.cycle().begin_countdown();
  return std::nullopt;
}

void apply_settings(Room& room, const Settings& settings) {
  const Settings before = std::exchange(room.settings(), settings);
  if (settings.teams != before.teams) {
    room.roster().deal_teams(settings.teams);
  }
  if (!settings.allow_auto_mode) {
    turn_auto_mode_off(room.roster());
  }
  room.seats_changed();
  if (!settings.solo()) {
    room.settings_notice().changed(before);
    if (settings.rules != before.rules || settings.goal() != before.goal() ||
        settings.teams != before.teams || !same_start(settings.start, before.start)) {
      room.cycle().ask_to_be_ready_again();
    }
  }
  put_out_old_clients(room);
}

std::optional<Refusal> handle_host_request(Room& room, const Member& host,
                                           const pb::ClientMessage& message) {
  const auto with_member = [&](std::uint32_t id, const auto& act) -> std::optional<Refusal> {
    Member* member = room.roster().find(PlayerId{id});
    if (member == nullptr) {
      return not_in_room(id);
    }
    room.announcer().state_changed();
    return act(*member);
  };
  switch (message.request_case()) {
  case pb::ClientMessage::kConfigure:
    return configure(room, *host.player, message.configure());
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
  case pb::ClientMessage::kSetOnHold:
    return set_on_hold(room, message.set_on_hold().on());
  case pb::ClientMessage::kSetScore:
    return with_member(message.set_score().player_id(), [&](const Member& member) {
      return set_score(room, member, message.set_score().wins());
    });
  case pb::ClientMessage::kKick:
    return kick(room, host, message.kick());
  case pb::ClientMessage::kMute:
    return mute(room, host, message.mute());
  case pb::ClientMessage::kPassHost:
    return with_member(message.pass_host().player_id(),
                       [&](const Member& member) { return pass_host(room, member); });
  default:
    return wrong_state("that request has no meaning in a room");
  }
}

} // namespace linefall::server

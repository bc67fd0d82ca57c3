// What only a Room's host may ask.
#include "room/room.hpp"
#include "wire/rules_wire.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall::server {
namespace {

Result<ai::Style> style_of(const pb::AddBot& request) {
  ai::Style style;
  if (!request.auto_player().empty()) {
    const auto player = ai::player_from_name(request.auto_player());
    if (!player) {
      return Problem{fmt::format("{} is not a player that this server runs; it has {}",
                                 in_quotes(request.auto_player()),
                                 fmt::join(ai::player_names, ", "))};
    }
    style.player = *player;
    style.pieces_per_second = ai::usual_pace(*player);
  }
  if (const double pace = request.pieces_per_second(); pace != 0) {
    if (!(pace >= ai::slowest_pace && pace <= ai::fastest_pace)) {
      return Problem{fmt::format("pieces_per_second is {}, and must be {} to {}", pace,
                                 ai::slowest_pace, ai::fastest_pace)};
    }
    style.pieces_per_second = pace;
  }
  return style;
}

} // namespace

std::optional<Refusal> Room::obey_host(const Member& host, const pb::ClientMessage& message) {
  const auto with_member = [&](std::uint32_t id, const auto& act) -> std::optional<Refusal> {
    Member* member = roster_.find(PlayerId{id});
    if (member == nullptr) {
      return wrong_state(fmt::format("player {} is not in this room", id));
    }
    state_stale_ = true;
    return act(*member);
  };
  switch (message.request_case()) {
  case pb::ClientMessage::kConfigure:
    return configure(message.configure());
  case pb::ClientMessage::kStartRound:
    return start_round();
  case pb::ClientMessage::kAbortRound:
    return abort_round();
  case pb::ClientMessage::kAddBot:
    return add_bot(host, message.add_bot());
  case pb::ClientMessage::kSetHandicap:
    return with_member(message.set_handicap().player_id(), [&](Member& member) {
      return set_handicap(member, message.set_handicap().handicap());
    });
  case pb::ClientMessage::kKick:
    return with_member(message.kick().player_id(),
                       [&](Member& member) { return kick(host, member, message.kick()); });
  case pb::ClientMessage::kMute:
    return with_member(message.mute().player_id(), [&](Member& member) {
      member.muted = message.mute().muted();
      return std::optional<Refusal>{};
    });
  case pb::ClientMessage::kPassHost:
    return with_member(message.pass_host().player_id(),
                       [&](const Member& member) { return pass_host(member); });
  default:
    return wrong_state("that request has no meaning in a room");
  }
}

std::optional<Refusal> Room::configure(const pb::RoomSettings& request) {
  const auto settings = changed(settings_, request);
  if (request.has_rules()) {
    const auto rules = from_wire(request.rules());
    if (rules && (rules->mode != Mode::versus) != settings_.solo()) {
      return invalid({"a room cannot change between solo and versus; create another"});
    }
  }
  if (!settings) {
    return invalid(settings.problem());
  }
  const Settings before = std::exchange(settings_, *settings);
  if (settings_.teams != before.teams) {
    roster_.deal_teams(settings_.teams);
  }
  if (settings_.teams != before.teams || settings_.first_to != before.first_to) {
    for (Member& member : roster_) {
      member.wins = 0;
    }
  }
  if (!settings_.allow_auto_mode) {
    forbid_auto_mode();
  }
  roster_changed();
  return std::nullopt;
}

void Room::forbid_auto_mode() {
  for (Member& member : roster_) {
    if (std::exchange(member.auto_mode, false) && member.player->connection != nullptr) {
      member.player->connection->refuse(auto_mode_forbidden(), "set_auto_mode");
    }
  }
}

std::optional<Refusal> Room::start_round() {
  if (round_) {
    return wrong_state("a round is already under way");
  }
  if (services_.draining || displaced_) {
    return shutting_down();
  }
  if (!has_enough_sides()) {
    return wrong_state(settings_.solo()      ? "nobody is seated"
                       : settings_.teams > 0 ? "a round needs players on two teams"
                                             : "a round needs two seated players");
  }
  begin_countdown();
  return std::nullopt;
}

std::optional<Refusal> Room::abort_round() {
  if (!round_) {
    return wrong_state("no round is under way");
  }
  for (Member& member : roster_) {
    member.ready = false;
  }
  end_round();
  announce("The host aborted the round");
  return std::nullopt;
}

std::optional<Refusal> Room::set_handicap(Member& member, const pb::Handicap& handicap) {
  if (const auto rules = with_handicap(settings_.rules, handicap); !rules) {
    return invalid(rules.problem());
  }
  member.handicap = handicap;
  member.handicap.DiscardUnknownFields();
  roster_changed();
  return std::nullopt;
}

std::optional<Refusal> Room::kick(const Member& host, Member& member, const pb::Kick& request) {
  if (&member == &host) {
    return invalid({"the host cannot kick themselves; leave instead"});
  }
  Player& player = *member.player;
  if (member.server_run) {
    leave(player);
    return std::nullopt;
  }
  if (request.ban()) {
    // An address that the host shares is a LAN party's, and says nothing about who is behind it.
    const bool shared = player.address == host.player->address;
    bans_.push_back({.player = player.id,
                     .folded_name = case_folded(player.name),
                     .address = shared ? std::nullopt : std::optional{player.address}});
  }
  const std::string action = request.ban() ? "banned" : "kicked";
  leave(player);
  player.left_because = "the host " + action + " you from the room";
  player.say_left();
  announce(fmt::format("The host {} {}", action, player.name));
  return std::nullopt;
}

std::optional<Refusal> Room::pass_host(const Member& member) {
  if (member.player->kind != pb::CLIENT_KIND_PERSON) {
    return invalid({"only a person can be made the host"});
  }
  make_host(member);
  return std::nullopt;
}

std::optional<Refusal> Room::add_bot(const Member& host, const pb::AddBot& request) {
  const auto style = style_of(request);
  if (!style) {
    return invalid(style.problem());
  }
  if (roster_.count(Role::seated) + roster_.count(Role::waiting) >= settings_.seats) {
    return Refusal{pb::ERROR_CODE_FULL, "every seat is taken"};
  }
  Quotas::Lease lease;
  if (auto refusal = quotas_.hold(Resource::bot, host.player->address, lease)) {
    return refusal;
  }
  auto bot = std::make_unique<Player>(
      Player{.id = services_.new_player_id(),
             .name = fmt::format("{} {}", ai::player_names[index_of(style->player)], ++bots_added_),
             .kind = pb::CLIENT_KIND_BOT,
             .server_run = *style});
  bot->server_run->temperament = static_cast<std::uint32_t>(services_.random());
  ++server_run_bots_;
  Player* player = bot.get();
  add({.player = player, .server_run = std::move(bot), .bot_lease = std::move(lease)},
      Role::seated);
  return std::nullopt;
}

} // namespace linefall::server

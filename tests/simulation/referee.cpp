#include "simulation/referee.hpp"

#include <fmt/core.h>

namespace linefall::test {

void Referee::act() {
  Dice& dice = world_.dice();
  const bool on_hold = client_.session().room()->on_hold();
  if (on_hold ? dice.one_in(40) : dice.one_in(3000)) {
    ask(fmt::format("{{'setOnHold': {{'on': {}}}}}", !on_hold));
    report_.counts["holds"] += on_hold ? 0 : 1;
  }
  if (dice.one_in(4000)) {
    ask("{'abortRound': {}}");
  }
  if (dice.one_in(3000)) {
    ask(fmt::format("{{'configure': {{'firstTo': {}}}}}", dice.between(2, 5)));
  }
  const pb::RoomState& room = client_.session().room().value();
  if (room.members_size() < 2 || !dice.one_in(150)) {
    return;
  }
  // A copy, since each request brings a new state.
  const pb::Member member = room.members(dice.between(1, room.members_size() - 1));
  const std::string person = person_called(member.name());
  if (dice.one_in(2)) {
    const bool mute = !member.muted();
    if (ask(fmt::format("{{'mute': {{'playerId': {}, 'muted': {}}}}}", member.player_id(), mute))) {
      mute ? (void)muted_.insert(person) : muted_.clear(); // Two names may be one connection.
      report_.counts["mutes"] += mute ? 1 : 0;
    }
  } else if (dice.one_in(4)) {
    if (ask(fmt::format("{{'kick': {{'playerId': {}, 'ban': true}}}}", member.player_id()))) {
      banned_.insert(person);
      ++report_.counts["bans"];
    }
  } else if (dice.one_in(3)) {
    set_score(member);
  }
}

void Referee::set_score(const pb::Member& member) {
  const auto series = [&] {
    return world_.lobby().rooms().find(simulated_room)->scoreboard().current().number();
  };
  const std::uint32_t before = series();
  if (ask(fmt::format("{{'setScore': {{'playerId': {}, 'wins': 1}}}}", member.player_id()))) {
    for (const std::uint32_t number : {before, series()}) {
      played_.score_was_set(number);
      seen_.score_was_set(number);
    }
    ++report_.counts["scores set"];
  }
}

/// True if the request was carried out.
bool Referee::ask(const std::string& request) {
  bool refused = false;
  const auto listener = client_.listener;
  client_.listener = [&](const client::Notice& notice) {
    refused = refused || std::holds_alternative<pb::Error>(notice);
    listener(notice);
  };
  client_.ask(request);
  world_.run(2 * server::tick_interval);
  client_.listener = listener;
  return !refused;
}

Finding Referee::check_room() const {
  const pb::RoomState& room = client_.session().room().value();
  if (room.host_id() != to_wire(client_.session().id())) {
    return "the referee is no longer the host";
  }
  // A large room's state is sent less often, so the server's own list is asked.
  for (const server::Member& member : world_.lobby().rooms().find(simulated_room)->roster()) {
    const std::string& name = member.player->name;
    if (has_banned(name)) {
      return name + " is banned, and is in the room";
    }
    if (muted_.contains(person_called(name)) && !member.muted) {
      return name + " has got round a mute";
    }
  }
  return seen_.check_not_ahead(room);
}

} // namespace linefall::test

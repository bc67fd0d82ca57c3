#include "room/round_cycle.hpp"

#include "wire/rules_wire.hpp"

namespace linefall::server {
namespace {

/// A rush of arrivals in the countdown is dealt in together.
constexpr Millis redealing_interval = 250ms;

Entrant entrant_for(const Member& member, const Rules& rules, const SharedStart& start) {
  const Player& player = *member.player;
  return {.player = &player,
          .id = player.id,
          .identity = player.identity(),
          .name = player.name,
          .token = player.token,
          .bot = player.is_bot(),
          .entry = {.rules = *with_handicap(rules, member.handicap),
                    .team = member.team,
                    .start = start},
          .targeting = member.targeting,
          .auto_mode = member.auto_mode};
}

bool is_one_player_against_bots(const RoundPlan& plan) {
  const auto bots = std::ranges::count_if(
      plan.entrants, [](const Entrant& entrant) { return entrant.player->server_run.has_value(); });
  return bots > 0 && bots + 1 == std::ssize(plan.entrants);
}

} // namespace

RoundCycle::RoundCycle(Services& services, const Settings& settings, Roster& roster,
                       Announcer& announcer, Listener& listener, std::optional<Seed> seed)
    : services_{services}, settings_{settings}, roster_{roster}, announcer_{announcer},
      listener_{listener}, seed_{seed}, feeds_{Feed{services}, Feed{services}},
      last_round_ended_at_{services.now} {}

pb::RoomPhase RoundCycle::phase() const {
  if (waiting()) {
    return pb::ROOM_PHASE_WAITING;
  }
  return playing() ? pb::ROOM_PHASE_PLAYING : pb::ROOM_PHASE_COUNTDOWN;
}

const Round* RoundCycle::round() const {
  if (const auto* play = std::get_if<Playing>(&phase_)) {
    return play->round.get();
  }
  const auto* counting = std::get_if<Countdown>(&phase_);
  return counting != nullptr ? counting->round.get() : nullptr;
}

Round* RoundCycle::round_of(const Player& player) {
  Round* current = round();
  return current != nullptr && current->seats(player) ? current : nullptr;
}

std::optional<Millis> RoundCycle::auto_start_at() const {
  const auto* wait = std::get_if<Waiting>(&phase_);
  return wait != nullptr ? wait->auto_start_at : std::nullopt;
}

void RoundCycle::start_if_due() {
  std::optional<Millis>& start_at = std::get<Waiting>(phase_).auto_start_at;
  const bool enough = !on_hold_ && has_enough_sides();
  const bool timed = enough && settings_.auto_start == AutoStart::timed && !settings_.solo();
  if (timed != start_at.has_value()) {
    start_at = timed ? std::optional{services_.now + timed_start_wait} : std::nullopt;
    announcer_.state_changed();
  }
  const bool by_itself = settings_.auto_start != AutoStart::off || settings_.solo();
  const bool due = (by_itself && roster_.all_ready()) || (start_at && services_.now >= *start_at);
  if (enough && due && !in_intermission() && !roster_.only_server_bots()) {
    begin_countdown();
  }
}

void RoundCycle::advance_round() {
  if (auto* counting = std::get_if<Countdown>(&phase_)) {
    advance_countdown(*counting);
  } else if (playing() && round()->decided()) {
    end_round();
  }
}

void RoundCycle::advance_countdown(Countdown& counting) {
  const bool time_up = services_.now >= counting.round->plan().starts_at;
  if (counting.entrants_stale &&
      (time_up || services_.now - counting.dealt_at >= redealing_interval)) {
    if (!has_enough_sides()) {
      return end_round();
    }
    RoundPlan plan = counting.round->plan();
    // Each seat's epochs start far above any that the seat it replaces can have reached.
    plan.first_epoch += 1U << 16U;
    deal_in_entrants(std::move(plan));
  }
  if (time_up) {
    begin_play();
  }
}

void RoundCycle::begin_play() {
  phase_ = Playing{std::move(std::get<Countdown>(phase_).round)};
  round()->start();
  for (Member& member : roster_) {
    member.ready = member.ready && !round()->seats(*member.player);
  }
  listener_.phase_changed();
}

void RoundCycle::start_for_forfeit() {
  if (waiting()) {
    listener_.countdown_begins();
    RoundPlan plan = next_plan();
    plan.starts_at = services_.now;
    deal_in_entrants(std::move(plan), Absentees::dealt_in);
  }
  begin_play();
}

RoundPlan RoundCycle::next_plan() {
  return {.number = ++rounds_,
          .seed = seed_ ? *seed_ : Seed{services_.random()},
          .starts_at = services_.now + (settings_.solo() ? solo_countdown : countdown)};
}

void RoundCycle::tick() {
  if (Round* current = round()) {
    current->tick();
    advance_round();
  } else {
    feeds_.players.release();
    feeds_.spectators.release();
  }
}

void RoundCycle::begin_countdown() {
  on_hold_ = false;
  listener_.countdown_begins();
  deal_in_entrants(next_plan());
  listener_.phase_changed();
}

void RoundCycle::entrants_changed() {
  if (auto* counting = std::get_if<Countdown>(&phase_)) {
    counting->entrants_stale = true;
  }
}

void RoundCycle::set_on_hold(bool on) {
  on_hold_ = on;
  announcer_.state_changed();
  if (on && !playing()) {
    abort_round();
  }
}

void RoundCycle::ask_to_be_ready_again() {
  for (Member& member : roster_) {
    member.ready = false;
  }
  announcer_.state_changed();
  if (auto* play = std::get_if<Playing>(&phase_)) {
    play->terms_changed = true;
  } else if (auto* wait = std::get_if<Waiting>(&phase_)) {
    wait->auto_start_at.reset();
  } else if (!roster_.all_ready()) {
    abort_round();
  }
}

void RoundCycle::replace_player(Member& member, Player& player) {
  const Player& old_player = *std::exchange(member.player, &player);
  member.last_result.reset();
  Feed& feed = feeds_.players.has(old_player) ? feeds_.players : feeds_.spectators;
  feed.replace(old_player, player);
  if (Round* own_round = round_of(old_player)) {
    player.board_alias = own_round->replace_player(old_player, player);
  }
}

void RoundCycle::deal_in_entrants(RoundPlan plan, Absentees absentees) {
  plan.rules = settings_.round_rules();
  plan.spectator_delay = settings_.spectator_delay;
  if (!settings_.known_to_first_release()) {
    first_round_for_old_clients_ = plan.number + 1;
  }
  plan.entrants.clear();
  for (Member& member : roster_) {
    const Player& player = *member.player;
    const bool plays =
        member.can_play() || (member.role == Role::seated && absentees == Absentees::dealt_in);
    if (plays) {
      member.last_round = plan.number;
      plan.entrants.push_back(entrant_for(member, plan.rules, settings_.start));
    }
    if (plays != feeds_.players.has(player)) {
      (plays ? feeds_.spectators : feeds_.players).remove(player);
      (plays ? feeds_.players : feeds_.spectators).add(player, plan.number);
    }
  }
  if (!services_.limits.force_solo_games && is_one_player_against_bots(plan)) {
    plan.rules.pausable = true;
    for (Entrant& entrant : plan.entrants) {
      entrant.entry.rules.pausable = true;
    }
  }
  phase_ = Countdown{.round = std::make_unique<Round>(services_, feeds_, plan),
                     .dealt_at = services_.now};
}

void RoundCycle::abort_round() {
  if (!waiting()) {
    end_round();
  }
}

void RoundCycle::end_round() {
  Round& ended = *round();
  pb::ServerMessage message;
  pb::RoundEnded& result = *message.mutable_round_ended();
  result = ended.finish();
  listener_.score(ended, result);
  feeds_.players.finish(result);
  feeds_.spectators.finish(result);
  listener_.round_ended(ended, result);

  const auto* play = std::get_if<Playing>(&phase_);
  const bool series_goes_on = play != nullptr && !play->terms_changed && !result.aborted() &&
                              !settings_.solo() && settings_.goal().takes_several_rounds() &&
                              !result.series_over();
  const auto packet = std::make_shared<const Packet>(message);
  for (Member& member : roster_) {
    if (ended.seats(*member.player)) {
      member.last_result = packet;
      member.ready = member.ready || series_goes_on;
      // An alias is needed for as long as the last result has it.
      if (std::ranges::count(result.standings(), to_wire(member.player->id),
                             &pb::Standing::player_id) > 0) {
        member.player->board_alias = PlayerId::nobody;
      }
    }
  }
  next_countdown_from_ = services_.now + (settings_.solo() ? 0ms : intermission);
  last_round_ended_at_ = services_.now;
  phase_ = Waiting{};
  listener_.phase_changed();
}

void RoundCycle::catch_up(const Member& member) {
  const Player& player = *member.player;
  if (member.last_result && member.last_result->message().round_ended().round() < rounds_) {
    player.send(as_repeat(member.last_result->message()));
  }
  Round* own_round = round_of(player);
  if (own_round == nullptr) {
    feeds_.players.set_own_board(player, std::nullopt);
  }
  feeds_.players.reconnected(player);
  feeds_.spectators.reconnected(player);
  if (own_round != nullptr) {
    own_round->reconnected(player);
  }
}

} // namespace linefall::server

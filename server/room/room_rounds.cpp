// A Room's cycle: waiting, countdown, play, result.
#include "room/records.hpp"
#include "room/room.hpp"
#include "wire/rules_wire.hpp"

namespace linefall::server {
namespace {

/// A rush of arrivals in the countdown is dealt in together.
constexpr Millis reseating_interval = 250ms;

} // namespace

void Room::advance_phase() {
  if (!round_) {
    return wait_for_players();
  }
  if (round_->started()) {
    if (round_->decided()) {
      end_round();
    }
    return;
  }
  const bool go = services_.now >= round_->plan().starts_at;
  if (entrants_stale_ && (go || services_.now - entrants_at_ >= reseating_interval)) {
    if (!has_enough_sides()) {
      return end_round();
    }
    RoundPlan plan = round_->plan();
    // Each seat's epochs start far above any that the seat it replaces can have reached.
    plan.first_epoch += 1U << 16U;
    seat_entrants(std::move(plan));
  }
  if (go) {
    round_->start();
    for (Member& member : roster_) {
      member.ready = member.ready && !round_->seats(*member.player);
    }
    publish();
  }
}

void Room::abort_round_if_any() {
  if (round_) {
    end_round();
  }
}

void Room::wait_for_players() {
  if (services_.draining || displaced_) {
    return;
  }
  const bool enough = has_enough_sides();
  const bool timed = enough && settings_.auto_start == AutoStart::timed && !settings_.solo();
  if (timed != auto_start_at_.has_value()) {
    auto_start_at_ = timed ? std::optional{services_.now + timed_start_wait} : std::nullopt;
    state_stale_ = true;
  }
  const bool all_ready = std::ranges::all_of(
      roster_, [](const Member& member) { return !member.can_play() || member.is_ready(); });
  const bool by_itself = settings_.auto_start != AutoStart::off || settings_.solo();
  const bool due = (all_ready && by_itself) || (timed && services_.now >= *auto_start_at_);
  if (enough && due && services_.now >= next_countdown_from_ && !deserted()) {
    begin_countdown();
  } else {
    deal_with_idlers();
  }
}

void Room::deal_with_idlers() {
  int willing = 0;
  bool someone_waits = false;
  for (const Member& member : roster_) {
    if (member.role == Role::waiting || (member.can_play() && member.is_ready())) {
      ++willing;
      someone_waits = someone_waits || !member.server_run;
    }
  }
  if (willing < 2 || !someone_waits || settings_.solo()) {
    return blocked_since_.reset();
  }
  blocked_since_ = blocked_since_.value_or(services_.now);
  const auto idle_for = [&](const Member& member) {
    return services_.now - std::max(member.active_at, *blocked_since_);
  };
  if (settings_.auto_start == AutoStart::off) {
    const Member* host = roster_.find(roster_.host());
    if (host == nullptr || idle_for(*host) >= idle_host_limit) {
      replace_idle_host();
    }
    return;
  }
  for (Member& member : roster_) {
    if (member.can_play() && !member.is_ready() && idle_for(member) >= idle_player_limit) {
      announce(member.player->name + " was idle, and is now watching");
      unseat(member);
      blocked_since_ = roster_.count(Role::waiting) > 0 ? services_.now : blocked_since_;
    }
  }
}

void Room::replace_idle_host() {
  blocked_since_.reset();
  settings_.auto_start = AutoStart::when_ready;
  state_stale_ = true;
  announce("The host is idle, so rounds now start when everyone is ready");
  const Member* next = roster_.next_host(roster_.host());
  if (next != nullptr && next->player->kind == pb::CLIENT_KIND_PERSON) {
    make_host(*next);
  }
}

void Room::begin_countdown() {
  if (std::exchange(series_over_, false)) {
    for (Member& member : roster_) {
      member.wins = 0;
    }
  }
  auto_start_at_.reset();
  blocked_since_.reset();
  was_secret_ = !listed();
  seat_entrants({.number = ++rounds_,
                 .seed = seed_ ? *seed_ : Seed{services_.random()},
                 .starts_at = services_.now + (settings_.solo() ? solo_countdown : countdown)});
  publish();
}

void Room::seat_entrants(RoundPlan plan) {
  plan.rules = settings_.rules;
  plan.spectator_delay = settings_.spectator_delay;
  plan.entrants.clear();
  for (Member& member : roster_) {
    const Player& player = *member.player;
    if (member.can_play()) {
      member.last_round = plan.number;
      plan.entrants.push_back(
          {.player = &player,
           .name = player.name,
           .token = player.token,
           .bot = player.is_bot(),
           .account = player.account ? std::optional{player.account->id} : std::nullopt,
           .entry = {.rules = *with_handicap(plan.rules, member.handicap), .team = member.team},
           .targeting = member.targeting,
           .auto_mode = member.auto_mode});
    }
    if (member.can_play() != feeds_.players.has(player)) {
      (member.can_play() ? feeds_.spectators : feeds_.players).remove(player);
      (member.can_play() ? feeds_.players : feeds_.spectators).add(player, plan.number);
    }
  }
  round_ = std::make_unique<Round>(services_, feeds_, plan);
  entrants_stale_ = false;
  entrants_at_ = services_.now;
}

void Room::end_round() {
  pb::ServerMessage message;
  pb::RoundEnded& result = *message.mutable_round_ended();
  result = round_->finish();
  count_wins(result);
  feeds_.players.finish(result);
  feeds_.spectators.finish(result);
  if (services_.finished) {
    services_.finished(name_, round_->match(), result);
  }
  if (!result.aborted()) {
    keep_round(services_, *round_,
               {.room = name_,
                .listed = listed() && !was_secret_,
                .quick_match = quick_match(),
                .chosen_seed = seed_.has_value()});
    ++services_.counts.rounds;
    services_.log(Severity::info, "round ended",
                  {{"room", name_for_logs()},
                   {"mode", name_of(settings_.rules.mode)},
                   {"players", result.standings_size()},
                   {"first", result.standings(0).name()}});
  }

  const bool series_goes_on =
      !result.aborted() && !settings_.solo() && settings_.first_to > 1 && !result.series_over();
  const auto packet = std::make_shared<const Packet>(message);
  for (Member& member : roster_) {
    if (round_->seats(*member.player)) {
      member.last_result = packet;
      member.ready = member.ready || series_goes_on;
    }
  }
  next_countdown_from_ = services_.now + (settings_.solo() ? 0ms : intermission);
  quiet_since_ = services_.now;
  round_.reset();
  due_ = {};
  roster_changed();
  publish();
}

void Room::count_wins(pb::RoundEnded& result) {
  for (pb::Standing& standing : *result.mutable_standings()) {
    Member* member = roster_.find(PlayerId{standing.player_id()});
    const int wins = (member != nullptr ? member->wins : 0) + (standing.won() ? 1 : 0);
    standing.set_wins(wins);
    series_over_ = series_over_ || (standing.won() && wins >= settings_.first_to);
    if (member != nullptr) {
      member->wins = wins;
    }
  }
  result.set_series_over(series_over_);
}

} // namespace linefall::server

// A Room's seats and rounds. How members come and go is in room_members.cpp.
#include "room/room.hpp"

#include "room/handover.hpp"
#include "room/idlers.hpp"
#include "room/match_record.hpp"
#include "room/member_requests.hpp"

namespace linefall::server {
namespace {

constexpr Millis ticket_holders_expected_for = 15s;

Lineup lineup_of(const Round& round) {
  Lineup lineup;
  for (const Entrant& entrant : round.plan().entrants) {
    const Player* player = entrant.player;
    lineup.push_back({entrant.id, player != nullptr ? player->identity() : entrant.identity,
                      entrant.name, entrant.entry.team});
  }
  return lineup;
}

} // namespace

Room::Room(Services& services, Quotas& quotas, RoomSpec spec)
    : services_{services}, quotas_{quotas}, lease_{std::move(spec.lease)},
      name_{std::move(spec.name)}, settings_{std::move(spec.settings)},
      booking_{completed(std::move(spec.booking))}, policy_{spec.policy ? std::move(spec.policy)
                                                                        : policy_for(booking_)},
      cycle_{services, settings_, roster_, announcer_, *this, spec.seed},
      scoreboard_{announcer_, cycle_.feeds().spectators, Series{booking_.series()}} {
  cycle_.set_on_hold(booking_.on_hold());
}

bool Room::abandoned() const {
  const bool expects_players =
      services_.now < kept_until_ ||
      (!booking_.tickets().empty() && cycle_.time_since_last_round() < ticket_holders_expected_for);
  return !expects_players && std::ranges::all_of(roster_, [](const Member& member) {
    return member.server_run || member.player->kind == pb::CLIENT_KIND_VIEWER;
  });
}

void Room::set_policy(std::shared_ptr<RoomPolicy> policy) {
  policy_ = std::move(policy);
  host_.reconsider();
  member_changed();
}

void Room::member_changed() {
  lineup_stale_ = true;
  announcer_.state_changed();
  due_ = {};
}

void Room::seats_changed() {
  announcer_.state_changed();
  if (cycle_.playing()) {
    return;
  }
  reservations_.apply(settings_.reserved, roster_);
  roster_.fill_seats(settings_, [this](const Member& member) {
    return scoreboard_.team_of(member.player->identity());
  });
  lineup_stale_ = true;
  if (!policy_->fixes_entrants_at_countdown()) {
    cycle_.entrants_changed();
  }
}

Lineup Room::lineup() const {
  if (cycle_.playing()) {
    return lineup_of(*round());
  }
  Lineup lineup;
  for (const Member& member : roster_) {
    const Player& player = *member.player;
    if (member.can_play() ||
        (member.role == Role::seated && round() != nullptr && round()->seats(player))) {
      lineup.push_back({player.id, player.identity(), player.name, member.team});
    }
  }
  return lineup;
}

void Room::check_lineup() {
  if (!cycle_.playing() && std::exchange(lineup_stale_, false)) {
    scoreboard_.lineup_changed(lineup());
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
  scoreboard_.follow_feed();
  settings_notice_.announce_if_due(settings_, announcer_, services_.now);
  if (states_.busy()) {
    states_.go_on();
  } else if (announcer_.state_due()) {
    publish_state();
  }
  update_due();
}

/// The seats would tell delayed spectators who has won, so they change once the result has shown.
void Room::rotate_seats() {
  if (losers_.empty() || scoreboard_.result_hidden()) {
    return;
  }
  for (const PlayerId id : std::exchange(losers_, {})) {
    if (Member* loser = roster_.find(id); loser != nullptr && loser->role == Role::seated) {
      roster_.move_to_back(*loser);
    }
  }
  idle_.reset();
  seats_changed();
}

void Room::advance() {
  rotate_seats();
  check_lineup();
  if (!cycle_.waiting()) {
    cycle_.advance_round();
  } else if (may_start_rounds() && policy_->allows_rounds() && losers_.empty()) {
    cycle_.start_if_due();
    deal_with_idlers(*this);
  }
}

void Room::countdown_begins() {
  losers_.clear();
  check_lineup();
  scoreboard_.countdown_begins();
  idle_.reset();
  listed_at_countdown_ = listed();
}

void Room::score(const Round& round, pb::RoundEnded& result) {
  round_winner_ = scoreboard_.end_round(lineup_of(round), result, goal_at_start_);
}

void Room::round_ended(const Round& round, const pb::RoundEnded& result) {
  if (services_.finished) {
    services_.finished(name_, round.match(), result);
  }
  if (result.aborted()) {
    for (Member& member : roster_) { // A rated series goes on, since leaving it would lose it.
      member.ready =
          member.ready || (policy_->rated() == Rated::each_series && round.seats(*member.player));
    }
    return;
  }
  if (settings_.winner_stays && result.series_over() && roster_.count(Role::waiting) > 0) {
    const auto& entrants = round.plan().entrants;
    for (const pb::Standing& standing : result.standings()) {
      const Player* player =
          std::ranges::find(entrants, PlayerId{standing.player_id()}, &Entrant::id)->player;
      if (!standing.won() && player != nullptr) {
        losers_.push_back(player->id);
      }
    }
  }
  record_match(services_, round, result, scoreboard_,
               {.room = name_,
                .listed = listed() && listed_at_countdown_,
                .policy = *policy_,
                .chosen_seed = cycle_.seed().has_value(),
                .goal = goal_at_start_,
                .winning_side = round_winner_});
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
  } else if (cycle_.playing()) {
    goal_at_start_ = settings_.goal();
    scoreboard_.begin_round(lineup());
  }
  publish_state();
}

void Room::publish_state() {
  states_.send_to_all(announcer_.state_sent());
}

void Room::update_due() {
  const bool owes_state =
      announcer_.state_stale() || states_.busy() || scoreboard_.spectators_behind();
  due_ = round() != nullptr && !owes_state ? round()->due() : Millis{};
}

} // namespace linefall::server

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

std::optional<Refusal> Room::check_entry(const Player& player, std::string_view password) const {
  // Whoever stood in for the owner may have changed the password.
  if (!settings_.password.empty() && host_.owner() != player.identity()) {
    if (auto refusal = quotas_.try_password(password, settings_.password, player.address,
                                            services_.now, "this room")) {
      return refusal;
    }
  }
  if (is_under(Penalty::ban, player)) {
    return Refusal{pb::ERROR_CODE_BANNED, sentence("banned_from_room")};
  }
  if (full() && roster_.longest_away_unseated() == nullptr) {
    return Refusal{pb::ERROR_CODE_FULL, sentence("room_full", roster_.size())};
  }
  return std::nullopt;
}

std::optional<Refusal> Room::check_seat(const Player& player) const {
  const auto is_other_device = [&](const Member& member) {
    return member.player != &player && member.role != Role::spectator &&
           member.player->account_id() == player.account_id();
  };
  if (player.account && std::ranges::any_of(roster_, is_other_device)) {
    return wrong_state(sentence("seated_on_other_device"));
  }
  return policy_->check_seat(player);
}

void Room::set_policy(std::shared_ptr<RoomPolicy> policy) {
  policy_ = std::move(policy);
  host_.reconsider();
  member_changed();
}

bool Room::is_under(Penalty penalty, const Player& player) const {
  return host_.owner() != player.identity() &&
         moderation_.applies(penalty, subject_of(player), host_.address());
}

void Room::enter(Player& player, Role role, std::string_view ticket) {
  if (Player* away = full() ? roster_.longest_away_unseated() : nullptr) {
    put_out(*away, sentence("room_filled_up"));
  }
  const auto booked = take_ticket(booking_, player, ticket);
  if (booked) {
    policy_->ticket_redeemed(player);
    transfer_identity(identity_from(booked->identity()), player);
  } else if (roster_.size() > 0 && abandoned() && player.is_person()) {
    host_.forget_owner();
  }
  moderation_.follow(subject_of(player), host_.address());
  Member arrival{.player = &player, .muted = is_under(Penalty::mute, player)};
  departures_.arrived(arrival, services_.now);
  member_changed();
  if (player.is_person() && roster_.size() <= small_room &&
      (!booked || policy_->announces_ticket_holders())) {
    announcer_.announce_about(arrival, sentence("player_joined", player.name));
  }
  player.left_because = {};
  player.queued_since.reset();
  Member& member = add(std::move(arrival), check_seat(player) ? Role::spectator : role);
  host_.entered(member);
  if (booked) {
    restore_member(*this, member, *booked);
  }
  check_lineup();
  states_.send_to(member);
  restore_owner(member);
  host_.reconsider();
  cycle_.feeds().spectators.add(player,
                                player.has_old_client() ? cycle_.first_round_for_old_clients() : 0);
}

Member& Room::add(Member member, Role role) {
  member.player->room = this;
  member.active_at = services_.now;
  Member& added = roster_.add(std::move(member));
  if (role != Role::spectator) {
    roster_.queue(added);
    seats_changed();
  }
  announcer_.state_changed();
  return added;
}

void Room::leave(Player& player) {
  member_changed();
  Member& member = *roster_.find(player.id);
  cycle_.feeds().players.remove(player);
  const bool had_seat = member.role != Role::spectator;
  unseat(member);
  // A round that they have just forfeited has put them on the players' feed again.
  cycle_.feeds().players.remove(player);
  cycle_.feeds().spectators.remove(player);
  player.room = nullptr;
  player.board_alias = PlayerId::nobody;
  host_.left(member);
  const bool dropped = player.away_since.has_value();
  Member gone = roster_.remove(member);
  if (player.is_person() && roster_.size() < small_room) {
    announcer_.announce_about(gone, sentence("player_left", player.name));
  }
  if (!gone.server_run) {
    departures_.add(gone, services_.now);
  }
  host_.reconsider();
  advance();
  if (dropped && had_seat && scoreboard_.in_progress()) {
    kept_until_ = services_.now + series_kept_for;
  }
}

void Room::put_out(Player& player, Sentence why) {
  leave(player);
  player.left_because = std::move(why);
  player.say_left();
}

/// Gives up the member's board, and a rated series with it. Nobody waits for that round to start.
void Room::forfeit(const Member& member) {
  const Player& player = *member.player;
  const bool concedes = policy_->rated() == Rated::each_series && member.role == Role::seated;
  // If both are away, the fault may well be the server's.
  const bool attended = std::ranges::any_of(roster_, &Member::can_play);
  const bool owes_a_round =
      cycle_.waiting()
          ? concedes && attended && may_start_rounds() && !player.redirected &&
                scoreboard_.current().in_progress() && roster_.count(Role::seated) == 2
          : !cycle_.playing() && policy_->fixes_entrants_at_countdown() && round()->seats(player);
  if (owes_a_round) {
    cycle_.start_for_forfeit();
  }
  if (Round* round = cycle_.round_of(player)) {
    if (concedes) {
      scoreboard_.concede(round->board_id_of(player));
    }
    round->give_up(player);
    if (owes_a_round) {
      round->outlast_forfeit();
    }
  }
}

void Room::unseat(Member& member) {
  forfeit(member);
  const bool wanted_seat = member.role != Role::spectator;
  member.role = Role::spectator;
  member.ready = false;
  member.team = 0;
  announcer_.state_changed();
  if (wanted_seat) {
    seats_changed();
  }
}

void Room::came_back(Player& player, std::string_view old_address) {
  Member& member = *roster_.find(player.id);
  if (player.address != old_address && !enforce_sanctions(member)) {
    return;
  }
  member.active_at = services_.now;
  member_changed();
  states_.send_to(member);
  cycle_.catch_up(member);
  restore_owner(member);
  if (member.role == Role::seated && cycle_.round_of(player) == nullptr) {
    seats_changed();
  }
}

void Room::replace_player(Player& old_player, Player& player) {
  Member& member = *roster_.find(old_player.id);
  cycle_.replace_player(member, player);
  host_.player_replaced(old_player.id, player.id);
  member.auto_mode = false;
  old_player.room = nullptr;
  player.room = this;
  player.left_because = {};
  if (enforce_sanctions(member)) {
    came_back(player, player.address);
  }
}

void Room::identity_changed(Player& player, const Identity& before) {
  transfer_identity(before, player);
  Member& member = *roster_.find(player.id);
  if (!enforce_sanctions(member)) {
    return;
  }
  const int team = scoreboard_.team_of(player.identity());
  if (member.role == Role::seated && !cycle_.playing() && team > 0 && team <= settings_.teams) {
    member.team = team;
  }
  restore_owner(member);
  host_.reconsider();
  member_changed();
  if (member.role != Role::spectator && policy_->check_seat(player)) {
    unseat(member);
  } else if (member.role != Role::spectator) {
    seats_changed();
  }
}

void Room::transfer_identity(const Identity& from, const Player& player) {
  scoreboard_.change_identity(from, player.identity(), player.name);
  host_.identity_changed(from, player.identity());
  reservations_.identity_changed(from, player.identity());
  policy_->identity_changed(from, player.identity());
}

void Room::restore_owner(const Member& member) {
  if (host_.returned(member)) {
    moderation_.lift_bans_of_stand_ins();
  }
}

/// False if the member turns out to be banned, and has been put out.
bool Room::enforce_sanctions(Member& member) {
  Player& player = *member.player;
  moderation_.follow(subject_of(player), host_.address());
  if (is_under(Penalty::ban, player)) {
    put_out(player, sentence("banned_from_room"));
    return false;
  }
  member.muted = is_under(Penalty::mute, player);
  return true;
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

// How a Room's members enter, leave, come back and change their identity.
#include "room/room.hpp"

#include "room/handover.hpp"

namespace linefall::server {

std::optional<Refusal> Room::check_entry(const Player& player, std::string_view password) const {
  // Whoever stood in for the owner may have changed the password.
  if (!settings_.password.empty() && host_.owner() != player.identity()) {
    if (auto refusal = quotas_.try_password(
            password, settings_.password, player.address, services_.now,
            {sentence("room_needs_password"), sentence("wrong_room_password")})) {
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
  player.last_room = name_;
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

void Room::leaver_signed_in(const Player& player) {
  moderation_.follow(subject_of(player), host_.address());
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

} // namespace linefall::server

// A Room's members who come from another node, and who go to one.
#include "room/room.hpp"

namespace linefall::server {
namespace {

/// A room stays this long after a result, unless its players are all ready for more.
constexpr Millis reading_time = 15s;

auto find_ticket(const pb::Booking& booking, const Player& player, std::string_view code) {
  // A person cannot take a bot's place, or the two ladders would mix.
  return std::ranges::find_if(booking.tickets(), [&](const pb::Booking::Ticket& ticket) {
    return ticket.code() == code && ticket.member().bot() == player.is_bot();
  });
}

} // namespace

bool is_booked(const pb::Booking& booking, const Player& player, std::string_view ticket) {
  return find_ticket(booking, player, ticket) != booking.tickets().end();
}

std::optional<pb::Booking::Ticket> Room::redeem(const Player& player, std::string_view code) {
  const auto found = find_ticket(booking_, player, code);
  if (found == booking_.tickets().end()) {
    return std::nullopt;
  }
  pb::Booking::Ticket ticket = *found;
  booking_.mutable_tickets()->erase(found);
  if (quick_match()) {
    pair_.push_back(player.id);
  }
  return ticket;
}

void Room::restore(Member& member, const pb::Booking::Ticket& ticket) {
  const pb::Member& before = ticket.member();
  member.ready = before.ready();
  member.muted = before.muted();
  member.wins = before.wins();
  member.handicap = before.handicap();
  if (member.role == Role::seated && before.team() > 0 && before.team() <= settings_.teams) {
    member.team = before.team();
  }
  if (ticket.host() && member.player->kind != pb::CLIENT_KIND_VIEWER) {
    roster_.set_host(member.player->id);
    for (const pb::AddBot& bot : std::exchange(*booking_.mutable_bots(), {})) {
      if (const auto refusal = add_bot(member, bot)) {
        announce("A bot could not come along: " + refusal->why);
      }
    }
  }
}

bool Room::opponent_never_came(const Player& player) const {
  // A pair that was handed on after its round did not ask for another.
  const auto eager = [&](const Member& member) { return member.player == &player && member.ready; };
  return quick_match() && rounds_ == 0 && roster_.count(Role::seated) < 2 &&
         services_.now - quiet_since_ >= arrival_limit && std::ranges::any_of(roster_, eager);
}

bool Room::idle() const {
  const bool eager = std::ranges::all_of(
      roster_, [](const Member& member) { return !member.can_play() || member.is_ready(); });
  const bool told = std::ranges::none_of(
      roster_, [](const Member& member) { return member.player->unsaved > 0; });
  return !round_ && told && (rounds_ == 0 || eager || services_.now - quiet_since_ >= reading_time);
}

pb::Booking Room::book_members() {
  pb::Booking booking;
  booking.set_quick_match(quick_match());
  pb::Join& creation = *booking.mutable_founding();
  creation.set_password(settings_.password);
  *creation.mutable_settings() = public_part(settings_);
  if (seed_) {
    creation.set_seed(static_cast<std::uint64_t>(*seed_));
  }
  for (const Member& member : roster_) {
    Player& player = *member.player;
    if (player.server_run) {
      pb::AddBot& bot = *booking.add_bots();
      bot.set_auto_player(std::string{ai::player_names[index_of(player.server_run->player)]});
      bot.set_pieces_per_second(player.server_run->pieces_per_second);
    } else if (may_sit(player)) {
      pb::Booking::Ticket& ticket = *booking.add_tickets();
      // An earlier try, whose answer was lost, may be the one that the database has.
      player.ticket = player.ticket.empty() ? services_.new_token() : player.ticket;
      ticket.set_code(player.ticket);
      ticket.set_host(player.id == roster_.host());
      describe_member(member, *ticket.mutable_member());
      ticket.mutable_member()->set_wins(series_over_ ? 0 : member.wins);
    }
  }
  return booking;
}

std::vector<std::pair<Player*, pb::Redirect>> Room::redirects() const {
  pb::Join join;
  join.set_room(name_);
  // These count only for someone who comes after the booking has lapsed.
  *join.mutable_settings() = public_part(settings_);
  join.mutable_settings()->set_unlisted(!listed());
  std::vector<std::pair<Player*, pb::Redirect>> all;
  for (const Member& member : roster_) {
    if (!member.server_run) {
      join.set_spectate(member.role == Role::spectator);
      join.set_ticket(member.player->ticket);
      *all.emplace_back(member.player, pb::Redirect{}).second.mutable_join() = join;
    }
  }
  return all;
}

} // namespace linefall::server

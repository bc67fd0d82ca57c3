#include "room/handover.hpp"

#include "room/room_state.hpp"
#include "room/server_bots.hpp"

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

void restore_bots(Room& room, const Member& host) {
  const auto& tickets = room.booking().bot_tickets();
  for (int index = 0; const pb::AddBot& bot : std::exchange(*room.booking().mutable_bots(), {})) {
    const pb::Booking::Ticket* ticket = index < tickets.size() ? &tickets[index++] : nullptr;
    if (const auto refusal = add_server_bot(room, host, bot, ticket)) {
      room.announcer().announce(sentence("bot_left_behind", refusal->why));
    }
  }
}

void write_ticket(const Room& room, const Member& member, pb::Booking::Ticket& ticket) {
  const Series& series = room.scoreboard().current();
  const Identity identity = member.player->identity();
  ticket.set_host(room.host().is(member));
  *ticket.mutable_identity() = stored(identity);
  describe_member(member, series.over() ? 0 : series.wins_of(identity, member.team),
                  *ticket.mutable_member());
}

pb::StoredSeries series_from_tickets(const pb::Booking& booking) {
  pb::StoredSeries series;
  series.set_number(1);
  for (const pb::Booking::Ticket& ticket : booking.tickets()) {
    const pb::Member& member = ticket.member();
    if (member.role() != pb::ROLE_SEATED) {
      continue;
    }
    auto& sides = *series.mutable_sides();
    const auto team = std::ranges::find(sides, member.team(), &pb::StoredSeries::Side::team);
    pb::StoredSeries::Side& side = member.team() > 0 && team != sides.end() ? *team : *sides.Add();
    side.set_team(member.team());
    side.set_wins(std::max(side.wins(), member.wins()));
    pb::StoredSeries::Player& player = *side.add_players();
    *player.mutable_identity() = ticket.identity();
    player.set_name(member.name());
    series.set_revision(series.revision() + member.wins());
  }
  return series;
}

} // namespace

pb::Booking completed(pb::Booking booking) {
  if (booking.has_series()) {
    return booking;
  }
  for (pb::Booking::Ticket& ticket : *booking.mutable_tickets()) {
    ticket.mutable_identity()->set_guest_key(ticket.code());
    if (ticket.host() && !ticket.member().bot()) {
      *booking.mutable_owner() = ticket.identity();
    }
  }
  *booking.mutable_series() = series_from_tickets(booking);
  return booking;
}

bool has_ticket(const pb::Booking& booking, const Player& player, std::string_view code) {
  return find_ticket(booking, player, code) != booking.tickets().end();
}

std::optional<pb::Booking::Ticket> take_ticket(pb::Booking& booking, const Player& player,
                                               std::string_view code) {
  const auto found = find_ticket(booking, player, code);
  if (found == booking.tickets().end()) {
    return std::nullopt;
  }
  pb::Booking::Ticket ticket = *found;
  booking.mutable_tickets()->erase(found);
  return ticket;
}

void restore_member(Room& room, Member& member, const pb::Booking::Ticket& ticket) {
  const pb::Member& before = ticket.member();
  member.ready = before.ready();
  member.muted = before.muted();
  if (const Subject subject = subject_of(*member.player);
      member.muted && !room.moderation().applies(Penalty::mute, subject, room.host().address())) {
    room.moderation().add(Penalty::mute, subject, room.host().address());
  }
  member.handicap = before.handicap();
  if (before.role() == pb::ROLE_SEATED && member.role != Role::spectator) {
    member.turn = 0; // Ahead of those who were waiting, however early they have arrived.
    room.seats_changed();
  }
  if (member.role == Role::seated && before.team() > 0 && before.team() <= room.settings().teams) {
    member.team = before.team();
  }
  if (ticket.host() && member.player->kind != pb::CLIENT_KIND_VIEWER) {
    room.host().restore(member);
    restore_bots(room, member);
  }
}

bool opponent_never_came(const Room& room, const Player& player) {
  // A pair that was handed over after its round did not ask for another, and so is not ready.
  return room.cycle().rounds_begun() == 0 &&
         room.policy().gave_up_waiting(room.roster(), room.cycle().time_since_last_round()) &&
         room.roster().find(player.id)->ready;
}

bool ready_to_move(const Room& room) {
  const RoundCycle& cycle = room.cycle();
  const bool all_saved = std::ranges::none_of(
      room.roster(), [](const Member& member) { return member.player->unsaved > 0; });
  return cycle.waiting() && all_saved &&
         (cycle.rounds_begun() == 0 || room.roster().all_ready() ||
          cycle.time_since_last_round() >= reading_time);
}

pb::Booking book_members(Room& room) {
  pb::Booking booking;
  room.policy().describe_in_booking(booking);
  *booking.mutable_series() = room.scoreboard().current().stored();
  booking.set_on_hold(room.cycle().on_hold());
  room.moderation().store(booking);
  if (const auto& owner = room.host().owner()) {
    *booking.mutable_owner() = stored(*owner);
  }
  pb::Join& founding = *booking.mutable_founding();
  founding.set_password(room.settings().password);
  *founding.mutable_settings() = public_part(room.settings());
  if (const auto seed = room.cycle().seed()) {
    founding.set_seed(static_cast<std::uint64_t>(*seed));
  }
  for (const Member& member : room.roster()) {
    Player& player = *member.player;
    if (player.server_run) {
      pb::AddBot& bot = *booking.add_bots();
      bot.set_auto_player(ai::name_of(*player.server_run));
      bot.set_pieces_per_second(player.server_run->pieces_per_second);
      write_ticket(room, member, *booking.add_bot_tickets());
    } else if (!room.policy().check_seat(player)) {
      pb::Booking::Ticket& ticket = *booking.add_tickets();
      // An earlier try, whose answer was lost, may be the one that the database has.
      player.ticket = player.ticket.empty() ? room.services().new_token() : player.ticket;
      ticket.set_code(player.ticket);
      write_ticket(room, member, ticket);
    }
  }
  return booking;
}

std::vector<std::pair<Player*, pb::Redirect>> redirects_for(const Room& room) {
  pb::Join join;
  join.set_room(room.name());
  // These count only for someone who comes after the booking has lapsed.
  *join.mutable_settings() = public_part(room.settings());
  join.mutable_settings()->set_unlisted(!room.listed());
  std::vector<std::pair<Player*, pb::Redirect>> all;
  for (const Member& member : room.roster()) {
    if (!member.server_run) {
      join.set_spectate(member.role == Role::spectator);
      join.set_ticket(member.player->ticket);
      *all.emplace_back(member.player, pb::Redirect{}).second.mutable_join() = join;
    }
  }
  return all;
}

} // namespace linefall::server

#include "room/server_bots.hpp"

#include "room/handover.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

Result<ai::AutoPlayer> auto_player_of(const pb::AddBot& request) {
  ai::AutoPlayer auto_player;
  if (!request.auto_player().empty()) {
    const auto named = ai::auto_player_named(request.auto_player());
    if (!named) {
      return Problem{fmt::format("{} is not a player that this server runs; choose {}",
                                 in_quotes(request.auto_player()), ai::auto_player_choices())};
    }
    auto_player = *named;
  }
  if (const double pace = request.pieces_per_second(); pace != 0) {
    if (!(pace >= ai::slowest_pace && pace <= ai::fastest_pace)) {
      return problem_of(
          sentence("out_of_range", "pieces_per_second", pace, ai::slowest_pace, ai::fastest_pace));
    }
    auto_player.pieces_per_second = pace;
  }
  return auto_player;
}

} // namespace

std::optional<Refusal> add_server_bot(Room& room, const Member& host, const pb::AddBot& request,
                                      const pb::Booking::Ticket* ticket) {
  const auto auto_player = auto_player_of(request);
  if (!auto_player) {
    return invalid(auto_player.problem());
  }
  const Roster& roster = room.roster();
  if (roster.count(Role::seated) + roster.count(Role::waiting) >= room.settings().seats) {
    return Refusal{pb::ERROR_CODE_FULL, sentence("seats_taken")};
  }
  Quotas::Lease lease;
  if (auto refusal = room.quotas().hold(Resource::bot, host.player->address, lease)) {
    return refusal;
  }
  auto bot = std::make_unique<Player>(Player{
      .id = room.services().new_player_id(),
      .name = fmt::format("{} {}", ai::name_of(*auto_player), roster.server_bots_added() + 1),
      .kind = pb::CLIENT_KIND_BOT,
      .server_run = *auto_player});
  bot->server_run->temperament = static_cast<std::uint32_t>(room.services().random());
  bot->guest_key = ticket != nullptr
                       ? ticket->identity().guest_key()
                       : fmt::format("bot {} {}", to_wire(bot->id), bot->server_run->temperament);
  Player* player = bot.get();
  Member& member =
      room.add({.player = player, .server_run = std::move(bot), .bot_lease = std::move(lease)},
               Role::seated);
  if (ticket != nullptr) {
    restore_member(room, member, *ticket);
  }
  return std::nullopt;
}

} // namespace linefall::server

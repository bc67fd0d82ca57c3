#include "room/server_bots.hpp"

#include "room/handover.hpp"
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

std::optional<Refusal> add_server_bot(Room& room, const Member& host, const pb::AddBot& request,
                                      const pb::Booking::Ticket* ticket) {
  const auto style = style_of(request);
  if (!style) {
    return invalid(style.problem());
  }
  const Roster& roster = room.roster();
  if (roster.count(Role::seated) + roster.count(Role::waiting) >= room.settings().seats) {
    return Refusal{pb::ERROR_CODE_FULL, "every seat is taken"};
  }
  Quotas::Lease lease;
  if (auto refusal = room.quotas().hold(Resource::bot, host.player->address, lease)) {
    return refusal;
  }
  auto bot = std::make_unique<Player>(
      Player{.id = room.services().new_player_id(),
             .name = fmt::format("{} {}", ai::player_names[index_of(style->player)],
                                 roster.server_bots_added() + 1),
             .kind = pb::CLIENT_KIND_BOT,
             .server_run = *style});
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

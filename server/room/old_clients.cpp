#include "room/old_clients.hpp"

#include "room/room.hpp"
#include "wire/address.hpp"

#include <fmt/format.h>

namespace linefall::server {

namespace {

Refusal needs_newer_client(const Services& services, const Player& player,
                           const std::string& room) {
  const std::string origin = !services.public_url.empty() || player.connection == nullptr
                                 ? services.public_url
                                 : player.connection->link().origin;
  return {pb::ERROR_CODE_PROTOCOL_MISMATCH,
          sentence("client_too_old", fmt::format("{}/play/{}", origin, percent_encoded(room)))};
}

} // namespace

std::optional<Refusal> check_client(const Services& services, const Player& player,
                                    const Settings& settings, const std::string& room) {
  if (!player.has_old_client() || settings.known_to_first_release()) {
    return std::nullopt;
  }
  return needs_newer_client(services, player, room);
}

std::optional<Refusal> check_client_for_seat(const Player& player, const Room& room) {
  const Round* round = room.round();
  if (player.has_old_client() && round != nullptr &&
      round->plan().number < room.cycle().first_round_for_old_clients()) {
    return needs_newer_client(room.services(), player, room.name());
  }
  return check_client(room.services(), player, room.settings(), room.name());
}

void put_out_old_clients(Room& room) {
  std::vector<std::pair<Player*, Refusal>> refused;
  for (const Member& member : room.roster()) {
    if (auto refusal =
            check_client(room.services(), *member.player, room.settings(), room.name())) {
      refused.emplace_back(member.player, std::move(*refusal));
    }
  }
  for (const auto& [player, refusal] : refused) {
    room.put_out(*player, refusal.sentence());
  }
}

void drop_echoed_rules(pb::Rules& asked, const Rules& present) {
  const pb::Rules told = to_wire(present);
  const bool echoed = std::ranges::all_of(rule_fields(), [&](const RuleField& field) {
    return field.in_first_release() || field.read(asked) == field.read(told);
  });
  if (echoed && asked.mode() != told.mode()) {
    asked = first_release_part(asked);
  }
}

} // namespace linefall::server

#include "api/local_commands.hpp"

#include "wire/json.hpp"

#include <nlohmann/json.hpp>

namespace linefall::server {
namespace {

nlohmann::ordered_json player_json(const Player& player) {
  using Json = nlohmann::ordered_json;
  return {{"name", player.name},
          {"address", player.address},
          {"claimed", player.account.has_value()},
          {"bot", player.is_bot()},
          {"away", player.connection == nullptr},
          {"room", player.room != nullptr ? Json(player.room->name()) : Json{}}};
}

} // namespace

std::string run_command_here(Lobby& lobby, const pb::Order& order) {
  auto reply = nlohmann::ordered_json::array();
  const Player* named = lobby.players().with_name(order.argument());
  if (order.command() == "announce") {
    lobby.announce(order.argument());
    reply.push_back(std::ranges::distance(lobby.players()));
  } else if (order.command() == "players" && order.argument().empty()) {
    for (const auto& [token, player] : lobby.players()) {
      reply.push_back(player_json(player));
    }
  } else if (order.command() == "room_settings") {
    if (const Room* room = lobby.rooms().find(order.argument())) {
      reply.push_back(to_json(with_password(room->settings())));
    }
  } else if (named != nullptr) {
    reply.push_back(player_json(*named));
    if (order.command() == "kick") {
      lobby.expel([name = named->name](const Player& each) {
        const Refusal kicked{pb::ERROR_CODE_KICKED, sentence("removed_by_operator")};
        return each.name == name ? std::optional{kicked} : std::nullopt;
      });
    }
  }
  return reply.dump();
}

} // namespace linefall::server

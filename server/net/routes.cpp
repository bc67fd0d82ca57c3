#include "net/routes.hpp"

namespace linefall::server {
namespace {

Reply rooms_reply(const Lobby& lobby) {
  const pb::RoomList list = lobby.rooms().list();
  std::string body = "[";
  for (const pb::RoomSummary& room : list.rooms()) {
    body.append(body.size() > 1 ? "," : "").append(encode(room, Encoding::json));
  }
  return {.content_type = "application/json", .body = body + "]\n"};
}

} // namespace

Reply route(const Lobby& lobby, std::string_view method, std::string_view target) {
  const std::string_view path = target.substr(0, target.find('?'));
  if (method != "GET" && method != "HEAD") {
    return {.status = 405, .body = "Only GET and HEAD are served.\n"};
  }
  if (path == "/healthz") {
    return {.body = "ok\n"};
  }
  if (path == "/api/rooms") {
    return rooms_reply(lobby);
  }
  if (path == "/" || path.starts_with("/room/")) {
    return {.body = "This is a Linefall server. To join, give this page's address to the game:\n\n"
                    "    linefall --server ADDRESS\n"};
  }
  return {.status = 404, .body = "There is no such page. Try /healthz or /api/rooms.\n"};
}

} // namespace linefall::server

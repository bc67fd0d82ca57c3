#include "cli/rooms.hpp"

#include "session/network.hpp"
#include "wire/frames.hpp"
#include "wire/text.hpp"

#include <fmt/core.h>

namespace linefall::cli {
namespace {

void print_table(const pb::RoomList& list) {
  if (list.rooms().empty()) {
    return print_line("No rooms are listed. Joining a room creates it.");
  }
  constexpr int name_columns = room_name_limit.longest;
  constexpr auto line = "{}  {:<8}  {:<9}  {:>7}  {:>10}";
  print_line(
      fmt::format(line, fitted("ROOM", name_columns), "MODE", "PHASE", "PLAYERS", "SPECTATORS"));
  for (const pb::RoomSummary& room : list.rooms()) {
    const char* phase = room.phase() == pb::ROOM_PHASE_PLAYING     ? "playing"
                        : room.phase() == pb::ROOM_PHASE_COUNTDOWN ? "countdown"
                                                                   : "waiting";
    print_line(fmt::format(line, fitted(room.name(), name_columns), printable(room.mode()), phase,
                           fmt::format("{}/{}", room.players(), room.seats()), room.spectators()));
  }
}

void print_rooms(const pb::RoomList& list, Format format) {
  if (format == Format::text) {
    return print_table(list);
  }
  for (const pb::RoomSummary& room : list.rooms()) {
    print_line(encode(room, Encoding::json));
  }
}

} // namespace

Outcome list_rooms(const Address& server, const std::string& password, Format format) {
  client::Network network;
  client::Connection connection{
      network, {.address = server, .kind = pb::CLIENT_KIND_VIEWER, .server_password = password}};
  client::Session& session = connection.session();
  pb::ClientMessage request;
  request.mutable_list_rooms();
  session.request(request);
  while (session.status() == client::Status::connecting ||
         session.status() == client::Status::online) {
    session.update(client::steady_now());
    network.wait(50ms);
    for (const client::Notice& notice : session.take_notices()) {
      if (const auto* list = std::get_if<pb::RoomList>(&notice)) {
        print_rooms(*list, format);
        return std::nullopt;
      }
      if (const auto* error = std::get_if<pb::Error>(&notice)) {
        return Problem{error->message()};
      }
    }
  }
  return Problem{session.status() == client::Status::failed
                     ? session.failure()
                     : "the server closed the connection before it answered. Try again"};
}

} // namespace linefall::cli

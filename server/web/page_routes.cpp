#include "web/page_routes.hpp"

#include "lobby/lobby.hpp"
#include "web/page_files.hpp"
#include "wire/invitation.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall::web {
namespace {

using server::Reply;
using server::Request;
namespace status = server::status;

constexpr std::string_view page_policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' ws: wss:; "
    "img-src 'self' data:";

Reply file_reply(const PageFile& file, const Request& request) {
  // The tag is weak, because the file is the same whether or not it is compressed.
  const std::string tag = fmt::format("\"{}\"", file.hash);
  // The game acts as whoever plays it, so no other site may lay it under a pointer.
  const std::string_view framing = &file == page_file("/play") ? "; frame-ancestors 'self'" : "";
  Reply reply{.status =
                  request.cached.find(tag) != std::string::npos ? status::not_modified : status::ok,
              .content_type = std::string{file.content_type},
              .headers = {{"Content-Security-Policy", std::string{page_policy}.append(framing)},
                          {"ETag", "W/" + tag},
                          {"Vary", "Accept-Encoding"}}};
  const bool compressed = request.takes_gzip && !file.gzipped.empty();
  if (reply.status == status::ok) {
    reply.fixed_body = compressed ? file.gzipped : file.bytes;
    if (compressed) {
      reply.headers.emplace_back("Content-Encoding", "gzip");
    }
  }
  return reply;
}

Reply invitation_reply(const server::Services& services, History history, const Request& request) {
  auto reached = parse_address(request.text("from"));
  const std::string room = request.text("room");
  if (const auto problem = !reached       ? reached.problem()
                           : room.empty() ? std::optional<Problem>{}
                                          : check_text(room, room_name_limit)) {
    return server::failure(status::bad_request, problem->why);
  }
  Address address = fallback_of(*reached).value_or(*reached);
  address.room = room;
  Invitation invitation = invitation_to(address, services.public_url_for(request.address));
  if (const auto tournament = parse_whole<std::uint32_t>(request.text("tournament"))) {
    invitation.link += fmt::format("?tournament={}", *tournament);
  }
  return server::json_reply(
      fmt::format(R"({{"link":{},"thisComputerOnly":{},"qrCode":["{}"],"history":{}}})",
                  json_quoted(invitation.link), invitation.this_computer_only,
                  fmt::join(qr_code_of(invitation.link), R"(",")"), history == History::kept));
}

bool is_for_programs(std::string_view path) {
  return path.starts_with("/api/") || path.starts_with("/admin/") || path.starts_with("/page/");
}

} // namespace

server::Route page_routes(const server::Lobby& lobby, History history) {
  return [&lobby, history](const Request& request, const server::Respond& respond) {
    if (request.method != "GET") {
      return false;
    }
    if (request.path == "/api/invitation") {
      respond(invitation_reply(lobby.services(), history, request));
    } else if (const PageFile* file = page_file(request.path)) {
      respond(file_reply(*file, request));
    } else if (is_for_programs(request.path)) {
      return false;
    } else {
      Reply reply = file_reply(*page_file("/"), {.takes_gzip = request.takes_gzip});
      reply.status = status::not_found;
      respond(std::move(reply));
    }
    return true;
  };
}

} // namespace linefall::web

#include "net/routes.hpp"

#include "wire/address.hpp"
#include "wire/secret.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

void answer_rooms(Lobby& lobby, const Request& request, const Respond& respond) {
  const auto paging = paging_of(request);
  if (!paging) {
    return respond(failure(status::bad_request, paging.why()));
  }
  lobby.room_lists().ask({paging->offset, paging->limit}, [respond](const RoomPage* page) {
    respond(page != nullptr ? json_reply(page->json_array())
                            : failure(status::unavailable, database_down().why));
  });
}

Reply server_reply(const Services& services) {
  const ClubSettings& club = services.club_settings;
  return json_reply(
      fmt::format(R"({{"name":{},"description":{},"messageOfTheDay":{},"history":{}}})",
                  json_quoted(club.name), json_quoted(club.description),
                  json_quoted(club.message_of_the_day), services.club != nullptr));
}

Reply health_reply(const Lobby& lobby) {
  return lobby.services().draining ? Reply{.status = status::unavailable, .body = "draining\n"}
                                   : Reply{.body = "ok\n"};
}

} // namespace

std::optional<Reply> check_bearer(Lobby& lobby, const Request& request, std::string_view secret,
                                  const PasswordRefusals& refusals) {
  const std::string given =
      same_secret(request.bearer, secret) ? request.bearer : percent_decoded(request.bearer);
  const std::optional<Refusal> refusal =
      lobby.quotas().try_password(given, secret, request.address, lobby.services().now, refusals);
  if (!refusal) {
    return std::nullopt;
  }
  const bool too_many = refusal->code == pb::ERROR_CODE_TOO_FAST;
  return failure(too_many ? status::too_many : status::unauthorized, refusal->why);
}

void Routes::answer(const Request& request, const Respond& respond) {
  if (request.path == "/readyz" && request.method == "GET" && !lobby_.database_works()) {
    return respond({.status = status::unavailable, .body = "no database\n"});
  }
  if ((request.path == "/healthz" || request.path == "/readyz") && request.method == "GET") {
    return respond(health_reply(lobby_));
  }
  const bool api = request.path.starts_with("/api/");
  const Respond answer = !api ? respond : [respond](Reply reply) {
    reply.headers.emplace_back("Access-Control-Allow-Origin", "*");
    respond(std::move(reply));
  };
  if (const auto refusal =
          lobby_.quotas().spend(LimitedAction::request, request.address, lobby_.services().now)) {
    answer(failure(status::too_many, refusal->why));
  } else if (api) {
    answer_api(request, answer);
  } else if (!try_added(request, answer)) {
    answer(request.method == "GET"
               ? failure(status::not_found, "there is no such page")
               : failure(status::wrong_method, "only GET and HEAD are served here"));
  }
}

void Routes::answer_api(const Request& request, const Respond& respond) {
  if (request.method == "OPTIONS") {
    return respond({.status = status::no_content,
                    .headers = {{"Access-Control-Allow-Headers", "Authorization"}}});
  }
  if (request.method != "GET") {
    return respond(failure(status::wrong_method, "only GET and HEAD are served here"));
  }
  if (const std::string& password = lobby_.services().password; !password.empty()) {
    if (auto refusal = check_bearer(lobby_, request, password, server_password_refusals())) {
      return respond(std::move(*refusal));
    }
  }
  if (request.path == "/api/rooms") {
    answer_rooms(lobby_, request, respond);
  } else if (request.path == "/api/server") {
    respond(server_reply(lobby_.services()));
  } else if (!try_added(request, respond)) {
    respond(failure(status::not_found, "there is no such route"));
  }
}

bool Routes::try_added(const Request& request, const Respond& respond) const {
  return std::ranges::any_of(added_, [&](const Route& route) { return route(request, respond); });
}

} // namespace linefall::server

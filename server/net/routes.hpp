// What every server answers over HTTP, and who may ask. linefall-server adds its own routes.
#pragma once

#include "lobby/lobby.hpp"
#include "net/http.hpp"

namespace linefall::server {

class Routes {
public:
  explicit Routes(Lobby& lobby) : lobby_{lobby} {}

  void add(Route route) { added_.push_back(std::move(route)); }

  /// Call it inside Lobby::perform().
  void answer(const Request& request, const Respond& respond);

private:
  void answer_api(const Request& request, const Respond& respond);
  bool try_added(const Request& request, const Respond& respond) const;

  Lobby& lobby_;
  std::vector<Route> added_;
};

/// The refusal for a request that does not bear `secret`, which may be percent-encoded. Wrong ones
/// count against the address.
std::optional<Reply> check_bearer(Lobby& lobby, const Request& request, std::string_view secret,
                                  const PasswordRefusals& refusals);

} // namespace linefall::server

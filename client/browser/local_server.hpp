// The server inside the page, for solo games and bots: the real lobby, with queues for a network.
#pragma once

#include "lobby/lobby.hpp"
#include "session/session.hpp"

#include <memory>

namespace linefall::browser {

class LocalServer : public std::enable_shared_from_this<LocalServer> {
public:
  /// No real server has it.
  static Address address() { return {.host = "this-page", .port = 0}; }

  explicit LocalServer(ai::Advisers advisers);

  /// It has one client at a time.
  std::shared_ptr<client::Session> dial(client::SessionOptions options);

  /// Ticks if that is due, and delivers all frames in both directions.
  void run(Millis now);

private:
  class Client;

  server::Lobby lobby_;
  std::weak_ptr<Client> client_;
  Millis now_{};
  Millis tick_at_{};
};

} // namespace linefall::browser

// One connection of the fake network. Like TCP it keeps order, so a late frame delays those behind.
#pragma once

#include "lobby/lobby.hpp"
#include "support/table.hpp"

#include <deque>

namespace linefall::test {

/// A client's route to the server. All of it may change at any time.
struct Route {
  Millis delay{};  ///< One way.
  Millis jitter{}; ///< Each frame takes up to this much more or less.
  Millis stalled_until{};
  Millis down_until{}; ///< Until then every new connection is refused.
  std::string address = "10.0.0.1";
};

class Endpoint {
public:
  virtual ~Endpoint() = default;
  virtual void opened() = 0;
  virtual void received(const std::string& frame, Encoding encoding) = 0;
  virtual void closed() = 0;

  /// The client's own step of time.
  virtual void step() {}

  Route route;
  std::size_t bytes_down = 0; ///< With each frame's WebSocket header.
  std::size_t frames_down = 0;
};

class Wire final : public server::Link {
public:
  enum class Cut : std::uint8_t { noticed, silent };

  Wire(Endpoint& client, server::Lobby& lobby, const Millis& now, Dice& dice);

  // The server's end.
  void send(std::string_view frame, Encoding encoding) override;
  void close() override;
  std::size_t backlog() const override { return backlog_; }

  // The client's end.
  void send_up(std::string frame, Encoding encoding);
  void hang_up(server::Disconnect how);

  /// Loses all that is in flight. A silent cut is left for each end to find out.
  void cut(Cut cut);

  void deliver_up();
  void deliver_down();

  /// Neither end refers to it any more.
  bool finished() const { return client_ == nullptr && !in_lobby_ && up_.empty(); }

private:
  struct Transit {
    enum class Kind : std::uint8_t { open, frame, goodbye, drop };
    Kind kind{};
    Millis arrives{};
    std::string frame;
    Encoding encoding{};
  };

  void push(std::deque<Transit>& line, Transit transit);
  bool is_due(const std::deque<Transit>& line) const;

  Endpoint* client_;
  const Route& route_;
  server::Lobby& lobby_;
  const Millis& now_;
  Dice& dice_;
  std::deque<Transit> up_;
  std::deque<Transit> down_;
  std::size_t backlog_ = 0;
  bool in_lobby_ = false;
  bool cut_ = false;
};

} // namespace linefall::test

// The whole server but for its sockets: frames and the time go in, and frames come out.
#pragma once

#include "rooms/directory.hpp"
#include "rooms/players.hpp"

#include <unordered_map>

namespace linefall::server {

/// How often tick() should be called.
inline constexpr Millis tick_interval = 20ms;

enum class Parting : std::uint8_t {
  goodbye, ///< The player has left.
  dropped, ///< The player may come back.
};

class Lobby {
public:
  explicit Lobby(Services services) : services_{std::move(services)} {}
  Lobby(const Lobby&) = delete;
  Lobby& operator=(const Lobby&) = delete;

  /// The link must live until it is disconnected, or until the lobby closes it.
  void connect(Link& link, std::string address, Millis now);
  void disconnect(Link& link, Parting parting, Millis now);

  void receive(Link& link, std::string_view frame, Encoding encoding, Millis now);

  /// The client has begun a frame of more than max_client_frame_bytes.
  void receive_oversized(Link& link, Encoding encoding, Millis now);

  void tick(Millis now);

  const Directory& rooms() const { return rooms_; }

private:
  Connection* listen_to(Link& link, Encoding encoding, Millis now);
  void greet(Connection& connection, const pb::Hello& hello);
  Verdict serve(Connection& connection, const pb::ClientMessage& message);
  void hang_up(Connection& connection, const Refusal& refusal, std::string_view request = {});
  void forget(Connection& connection, Parting parting);
  void keep_house();
  void flush();

  Services services_;
  Players players_{services_};
  Directory rooms_{services_};
  std::unordered_map<Link*, Connection> connections_;
  std::vector<Link*> unflushed_;
  std::optional<Millis> ticked_at_;
  Millis caught_up_at_{};
  Millis housekeeping_at_{};
};

} // namespace linefall::server

// The whole server but for its sockets and its disk: frames and the time go in, and frames come
// out.
#pragma once

#include "lobby/accounts.hpp"
#include "lobby/room_router.hpp"

namespace linefall::server {

/// How often tick() should be called.
inline constexpr Millis tick_interval = 20ms;

enum class Disconnect : std::uint8_t {
  goodbye, ///< The player has left.
  dropped, ///< The player may come back.
};

enum class Arrival : std::uint8_t { fresh, resumed };

class Lobby {
public:
  explicit Lobby(Services services);
  Lobby(const Lobby&) = delete;
  Lobby& operator=(const Lobby&) = delete;

  /// These two must call back inside perform().
  void attach(Archive& archive) { accounts_.attach(archive); }
  void attach(Cluster& cluster) {
    router_.attach(cluster, std::bind_front(&Lobby::set_bans, this));
  }

  /// The link must live until it is disconnected, or until the lobby closes it.
  void connect(Link& link, const std::string& address, Millis now);
  void disconnect(Link& link, Disconnect how, Millis now);

  void receive(Link& link, std::string_view frame, Encoding encoding, Millis now);

  /// The client has begun a frame that is over the limit.
  void receive_oversized(Link& link, Encoding encoding, Millis now);

  void tick(Millis now);

  /// The door for work that comes from elsewhere: an archive's answer, or a command of the
  /// operator's.
  void perform(Millis now, const std::function<void()>& work);

  const Services& services() const { return services_; }
  const Directory& rooms() const { return rooms_; }
  const PlayerList& players() const { return players_; }
  const RoomRouter& router() const { return router_; }
  Quotas& quotas() { return quotas_; }

  // lobby_host.cpp: what the server's operator can do, inside perform().
  const std::vector<ServerBan>& bans() const { return accounts_.bans; }

  /// Also expels those whom they fit.
  void set_bans(std::vector<ServerBan> bans);
  void announce(const std::string& text);

  void expel(const std::function<bool(const Player&)>& unwanted, const Refusal& refusal);

  /// Starts no more rounds, and tells everyone, or hands them on to other nodes. The rounds that
  /// run have until `deadline`, and so have the results that are not saved yet.
  void drain(Millis deadline);

  /// The drain is over, and every connection has been told and closed.
  bool drained() const { return drained_; }

private:
  // lobby.cpp: connections.
  void wake(Millis now);
  Connection* listen_to(Link& link, Encoding encoding, Millis now);
  void hang_up(Connection& connection, const Refusal& refusal, std::string_view request = {});
  void close_connection(Connection& connection, Disconnect how);
  void forget(Connection& connection, Disconnect how);
  void keep_house();
  void flush();

  // lobby_requests.cpp: what a client may ask outside a room.
  void take(Connection& connection, const pb::ClientMessage& message);
  std::optional<Refusal> check_hello(const Connection& connection, const pb::Hello& hello);
  void greet(Connection& connection, const pb::Hello& hello);
  void welcome(const Player& player, Arrival arrival) const;
  void answered(Player& player, std::string_view request, const std::optional<Refusal>& refusal);
  std::optional<Refusal> serve(Connection& connection, const pb::ClientMessage& message);
  std::optional<Refusal> list_rooms(const Player& player);

  void finish_drain();

  Services services_;
  Quotas quotas_{services_.limits};
  PlayerList players_{services_, std::bind_front(&Lobby::answered, this)};
  Directory rooms_{services_, quotas_};
  Accounts accounts_{services_, quotas_, players_};
  RoomRouter router_{services_, quotas_, players_, rooms_};
  std::unordered_map<Link*, Connection> connections_;
  Outgoing outgoing_{.counts = services_.counts};
  std::optional<Millis> ticked_at_;
  Millis caught_up_at_{};
  int late_ticks_ = 0;
  Millis overloaded_until_{};
  Millis housekeeping_at_{};
  Millis drain_deadline_{};
  std::optional<Millis> last_busy_at_;
  bool drained_ = false;
};

} // namespace linefall::server

// The whole server but for its sockets and its disk: frames and the time go in, and frames come
// out.
#pragma once

#include "lobby/cluster_sync.hpp"
#include "lobby/drain.hpp"
#include "lobby/load_monitor.hpp"
#include "lobby/request_dispatcher.hpp"
#include "lobby/result_saver.hpp"

namespace linefall::server {

/// How often tick() should be called.
inline constexpr Millis tick_interval = 20ms;

class Lobby {
public:
  explicit Lobby(Services services);
  Lobby(const Lobby&) = delete;
  Lobby& operator=(const Lobby&) = delete;

  void set_lan_url(std::string url) { services_.lan_url = std::move(url); }

  /// These must call back inside perform().
  void attach(Archive& archive);
  void attach(Cluster& cluster);
  void attach(ClubService& club) { services_.club = &club; }

  /// The link must live until it is disconnected, or until the lobby closes it.
  void connect(Link& link, const std::string& address, Millis now);
  void disconnect(Link& link, Disconnect how, Millis now);

  void receive(Link& link, std::string_view frame, Encoding encoding, Millis now);

  /// The client has begun a frame that is over the limit.
  void receive_oversized(Link& link, Encoding encoding, Millis now);

  void tick(Millis now);

  /// Runs work that does not come from a client, such as an archive's answer, or a command of the
  /// operator's.
  void perform(Millis now, const std::function<void()>& work);

  const Services& services() const { return services_; }
  const Directory& rooms() const { return rooms_; }
  const PlayerList& players() const { return players_; }
  RoomLists& room_lists() { return room_lists_; }
  const PeerNodes& nodes() const { return nodes_; }
  Quotas& quotas() { return quotas_; }
  /// True also for a server that has none.
  bool database_works() const {
    return nodes_.database_reachable() && (archive_ == nullptr || archive_->works());
  }
  // For the ClubService.
  Services& services() { return services_; }
  Directory& rooms() { return rooms_; }
  PlayerList& players() { return players_; }
  Accounts& accounts() { return accounts_; }

  // What the server's operator can do, inside perform().
  const std::vector<ServerBan>& bans() const { return services_.bans; }

  /// Also expels those whom they fit.
  void set_bans(std::vector<ServerBan> bans);
  void announce(const std::string& text) const { players_.announce(text); }

  /// Disconnects each player for whom `why` gives a refusal.
  void expel(const std::function<std::optional<Refusal>(const Player&)>& why);

  /// Starts no more rounds, and tells everyone, or hands them on to other nodes. The rounds that
  /// run have until `deadline`, and so have the results that are not saved yet.
  void drain(Millis deadline) { drain_.begin(deadline); }

  /// The drain is over, and every connection has been told and closed.
  bool drained() const { return drained_; }

private:
  void set_time(Millis now);
  Connection* connection_for_frame(Link& link, Encoding encoding, Millis now);
  void do_housekeeping();
  void flush();

  Services services_;
  Quotas quotas_{services_.limits};
  PlayerList players_{services_, std::bind_front(&RequestDispatcher::answered, &requests_)};
  ConnectionTable connections_{services_, players_};
  Directory rooms_{services_, quotas_};
  Accounts accounts_{services_, quotas_, players_, connections_, rooms_};
  PeerNodes nodes_{services_};
  RoomRouter router_{services_, quotas_, players_, rooms_, nodes_};
  RoomLists room_lists_{services_, rooms_, nodes_};
  QuickMatchQueue queue_{services_, quotas_, players_, rooms_, nodes_};
  RequestDispatcher requests_{services_, quotas_, players_,    connections_, accounts_,
                              nodes_,    router_, room_lists_, queue_};
  Drain drain_{services_, players_, rooms_, nodes_};
  LoadMonitor load_;
  const Archive* archive_ = nullptr;
  std::optional<ResultSaver> results_;      // With an archive.
  std::optional<ClusterSync> cluster_sync_; // With other nodes.
  Millis housekeeping_at_{};
  Millis queue_status_at_{};
  bool drained_ = false;
};

} // namespace linefall::server

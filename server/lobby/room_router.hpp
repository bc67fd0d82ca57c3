// Gets each player to their room or their quick match, on this node or on another.
#pragma once

#include "interfaces/cluster.hpp"
#include "lobby/directory.hpp"
#include "lobby/player_list.hpp"

namespace linefall::server {

class RoomRouter {
public:
  using HearBans = std::function<void(std::vector<ServerBan>)>;

  RoomRouter(Services& services, Quotas& quotas, PlayerList& players, Directory& rooms)
      : services_{services}, quotas_{quotas}, players_{players}, rooms_{rooms} {}

  void attach(Cluster& cluster, HearBans hear_bans);

  std::optional<Refusal> join(Player& player, pb::Join request);
  std::optional<Refusal> quick_match(Player& player, const pb::QuickMatch& request);
  void list(int offset, int limit, const Then<pb::RoomList>& then) const;

  /// Pairs those who are queued, and deals with the other nodes. Call it a few times a second.
  void keep_house();

  /// After a long one, the players may have been told elsewhere that their rounds are void.
  void note_stall(Millis length);

  /// It can find rooms and pair players just now.
  bool database_reachable() const { return database_reachable_; }

  /// The other node that gave this resume token, if that is alive.
  const Peer* issuer_of(std::string_view token) const;

  /// The token is of another node, which is dead.
  bool is_orphan(std::string_view token) const;

  /// Another node that can take this one's players just now.
  const Peer* successor() const;

  /// The tokens of those who have been sent to other nodes since the last call.
  std::vector<std::string> take_sent_on() { return std::exchange(sent_on_, {}); }

private:
  // usher.cpp: what players ask.
  void locate(Player& player, const pb::Join& request, Creation creation, bool made_up);
  std::optional<Refusal> queue(Player& player);
  std::optional<Refusal> take_seat(Player& player, const pb::QuickMatch& seat,
                                   const RoomLocation& location);
  std::vector<QueueEntry> entries() const;
  void seat(const std::map<std::string, ClusterState::Pairing>& paired);
  void pair_here();

  // usher_nodes.cpp: the other nodes.
  void report();
  void hear(const ClusterState& cluster_state);
  void void_unattended_rounds();
  void hand_on(const std::string& folded_name, Room& room);
  void send_on(Player& player, const std::string& url, pb::Redirect redirect);

  Services& services_;
  Quotas& quotas_;
  PlayerList& players_;
  Directory& rooms_;

  Cluster* cluster_ = nullptr;
  HearBans hear_bans_;
  std::vector<Peer> peers_;
  bool reporting_ = false;
  bool database_reachable_ = true; // The last report got through.
  std::set<std::string> handing_on_;
  std::vector<std::string> sent_on_;
};

} // namespace linefall::server

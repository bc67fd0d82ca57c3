#include "lobby/peer_nodes.hpp"

#include "room/room.hpp"

namespace linefall::server {
namespace {

/// It separates a node's id from the rest of a resume token.
constexpr char node_mark = '.';

} // namespace

void PeerNodes::attach(Cluster& cluster) {
  cluster_ = &cluster;
  peers_ = cluster.first_peers();
}

std::string PeerNodes::token_prefix() const {
  return cluster_->node_id() + node_mark;
}

int PeerNodes::players_elsewhere() const {
  int players = 0;
  for (const Peer& peer : peers_) {
    players += peer.players;
  }
  return players;
}

const Peer* PeerNodes::issuer_of(std::string_view token) const {
  const auto found = std::ranges::find(peers_, token.substr(0, token.find(node_mark)), &Peer::id);
  return found == peers_.end() ? nullptr : &*found;
}

bool PeerNodes::is_from_dead_node(std::string_view token) const {
  return cluster_ != nullptr && token.find(node_mark) != std::string_view::npos &&
         !token.starts_with(cluster_->node_id()) && issuer_of(token) == nullptr;
}

const Peer* PeerNodes::successor() const {
  const auto found = std::ranges::find(peers_, false, &Peer::draining);
  return found == peers_.end() || !database_reachable_ ? nullptr : &*found;
}

void PeerNodes::send_on_request(Player& player, const std::string& url, const pb::Redirect& to) {
  if (player.room != nullptr) {
    player.room->leave(player);
  }
  redirect(player, url, to);
}

void PeerNodes::redirect(Player& player, const std::string& url, pb::Redirect redirect) {
  if (std::exchange(player.redirected, true)) {
    return;
  }
  player.queued_since.reset();
  redirected_.push_back(player.token);
  ++services_.counts.redirects;
  redirect.set_url(url);
  if (player.connection != nullptr) {
    player.connection->redirect(redirect);
  }
}

} // namespace linefall::server

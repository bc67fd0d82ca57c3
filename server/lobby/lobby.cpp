#include "lobby/lobby.hpp"

#include "lobby/club_service.hpp"
#include "players/charged_work.hpp"
#include "players/sanctions.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

constexpr Millis housekeeping_interval = 250ms;
constexpr Millis queue_status_interval = 1s;

bool is_play(const pb::ClientMessage& message) {
  return message.has_inputs() || message.has_act() || message.has_pong();
}

bool is_in_a_round(const Connection& connection) {
  const Player* player = connection.player();
  return player != nullptr && player->room != nullptr && player->room->round() != nullptr;
}

std::uint64_t faults_in(const Counts& counts) {
  return counts.refusals + counts.corrections;
}

} // namespace

Lobby::Lobby(Services services) : services_{std::move(services)} {}

void Lobby::attach(Archive& archive) {
  archive_ = &archive;
  accounts_.attach(archive);
  services_.save_result = std::bind_front(&ResultSaver::save, &results_.emplace(archive, players_));
  services_.save_score = std::bind_front(&Archive::save_score, &archive);
}

void Lobby::attach(Cluster& cluster) {
  nodes_.attach(cluster);
  players_.set_token_prefix(nodes_.token_prefix());
  cluster_sync_.emplace(services_, quotas_, players_, rooms_, nodes_, queue_,
                        std::bind_front(&Lobby::set_bans, this));
}

void Lobby::set_time(Millis now) {
  const Millis slept = now - std::exchange(services_.now, now);
  if (cluster_sync_ && load_.has_ticked()) {
    cluster_sync_->note_stall(slept);
  }
}

void Lobby::connect(Link& link, const std::string& address, Millis now) {
  set_time(now);
  link.allowance = quotas_.allowance_for(address);
  connections_.add(link, address);
}

void Lobby::disconnect(Link& link, Disconnect how, Millis now) {
  set_time(now);
  if (Connection* connection = ConnectionTable::of(link)) {
    const ChargedWork charged{services_, link.allowance};
    connections_.forget(*connection, how);
    flush();
  }
}

Connection* Lobby::connection_for_frame(Link& link, Encoding encoding, Millis now) {
  set_time(now);
  Connection* connection = ConnectionTable::of(link);
  if (connection != nullptr && connection->player() == nullptr) {
    connection->set_encoding(encoding);
  }
  return connection;
}

void Lobby::receive(Link& link, std::string_view frame, Encoding encoding, Millis now) {
  if (std::cmp_greater(frame.size(), services_.limits.message_bytes)) {
    return receive_oversized(link, encoding, now);
  }
  Connection* connection = connection_for_frame(link, encoding, now);
  if (connection == nullptr) {
    return;
  }
  ++services_.counts.messages_received;
  connection->heard_at = now;
  std::optional<ChargedWork> charged;
  if (!connection->keeps_ordinary_pace(frame.size(), encoding, now) ||
      (encoding == Encoding::json && !is_in_a_round(*connection))) {
    charged.emplace(services_, link.allowance);
  }
  const std::uint64_t faults = faults_in(services_.counts);
  // A batch of inputs fits on the stack, and then needs no allocations.
  alignas(std::max_align_t) std::array<char, 2048> space;
  google::protobuf::Arena arena{space.data(), space.size()};
  pb::ClientMessage& message = *pb::ClientMessage::default_instance().New(&arena);
  const auto problem = decode_into(message, frame, encoding, services_.limits.nesting);
  if (!charged && (problem || !is_play(message))) {
    charged.emplace(services_, link.allowance);
  }
  if (charged) {
    connection->asked_at = now;
  }
  const int actions = message.inputs().inputs_size() + message.act().actions_size();
  if (const auto flood = connection->meter(frame.size(), actions, services_.limits, now)) {
    services_.log(Severity::warning, "flood stopped",
                  {{"address", connection->address()}, {"limit", flood->why}});
    connections_.hang_up(*connection, *flood);
  } else if (problem) {
    connection->refuse({pb::ERROR_CODE_MALFORMED, problem->why}, {});
  } else {
    requests_.take(*connection, message);
  }
  if (connection = ConnectionTable::of(link);
      connection != nullptr && !charged && faults != faults_in(services_.counts)) {
    connection->note_faulty_play(now);
  }
  flush();
}

void Lobby::receive_oversized(Link& link, Encoding encoding, Millis now) {
  if (Connection* connection = connection_for_frame(link, encoding, now)) {
    connections_.hang_up(*connection,
                         {pb::ERROR_CODE_TOO_LARGE, fmt::format("a frame may have at most {} bytes",
                                                                services_.limits.message_bytes)});
    flush();
  }
}

void Lobby::perform(Millis now, const std::function<void()>& work) {
  set_time(now);
  work();
  flush();
}

void Lobby::set_bans(std::vector<ServerBan> bans) {
  services_.bans = std::move(bans);
  expel([&](const Player& player) {
    // A guest in no room may be about to sign in to a name that the ban spares.
    const bool may_be_spared = !player.account && player.room == nullptr && !player.queued_since;
    return may_be_spared && !player.is_operator ? check_bans(services_, player.address)
                                                : check_bans(services_, player);
  });
}

void Lobby::expel(const std::function<std::optional<Refusal>(const Player&)>& why) {
  for (auto entry = players_.begin(); entry != players_.end();) {
    Player& player = (entry++)->second;
    if (const auto refusal = why(player)) {
      connections_.expel(player, *refusal);
    }
  }
}

void Lobby::tick(Millis now) {
  set_time(now);
  load_.tick(services_);
  rooms_.tick();
  if (now >= housekeeping_at_) {
    housekeeping_at_ = now + housekeeping_interval;
    do_housekeeping();
  }
  if (services_.draining && !drained_ && drain_.is_over(results_ && !results_->all_saved())) {
    rooms_.abort_rounds();
    drained_ = true;
    connections_.close_all(shutting_down());
  }
  flush();
  connections_.flush_unhurried();
}

void Lobby::do_housekeeping() {
  if (cluster_sync_) {
    queue_.requeue_unopposed();
    cluster_sync_->report();
  } else {
    queue_.pair_here();
  }
  if (services_.club != nullptr) {
    services_.club->tick();
  }
  if (services_.now >= queue_status_at_) {
    queue_status_at_ = services_.now + queue_status_interval;
    queue_.tell_status();
  }
  // Just after a stall of the server's own, nobody is timed out for it.
  if (!services_.catching_up) {
    players_.dismiss_absentees();
    quotas_.sweep(services_.now);
    connections_.ping_and_time_out();
  }
}

void Lobby::flush() {
  for (const std::string& token : nodes_.take_redirected()) {
    if (Player* player = players_.with_token(token)) {
      player->connection != nullptr ? connections_.close(*player->connection, Disconnect::goodbye)
                                    : players_.dismiss(*player);
    }
  }
  connections_.flush();
}

} // namespace linefall::server

// The lobby's end of one link: the frame that is being filled for it, and its measured lag.
#pragma once

#include "engine/fixed_vector.hpp"
#include "rooms/link.hpp"
#include "rooms/packet.hpp"
#include "rooms/refusal.hpp"

#include <vector>

namespace linefall::server {

struct Player;

class Connection {
public:
  /// The connection puts its link on `unflushed` when it has something to send.
  Connection(Link& link, std::string address, Millis now, std::vector<Link*>& unflushed)
      : link_{link}, address_{std::move(address)}, opened_at_{now}, unflushed_{unflushed} {}

  Link& link() const { return link_; }
  const std::string& address() const { return address_; }
  Millis opened_at() const { return opened_at_; }

  /// Null until a Hello is accepted.
  Player* player() const { return player_; }
  void attach(Player& player) { player_ = &player; }

  /// Only while no frame is being filled.
  void set_encoding(Encoding encoding) { frame_ = FrameBuilder{encoding}; }

  void send(const Packet& packet);
  void refuse(const Refusal& refusal, std::string_view request);
  void refuse_fatally(const Refusal& refusal, std::string_view request);

  /// Hands the link one frame with all that was sent, and with a ping if one is nearly due.
  void flush(Millis now);

  void ping_if_due(Millis now);
  void ponged(Millis ping_time, Millis now);

  /// The median of the latest few.
  Millis round_trip() const { return round_trip_; }

private:
  void ping(Millis now);

  Link& link_;
  std::string address_;
  Millis opened_at_;
  std::vector<Link*>& unflushed_;
  Player* player_ = nullptr;
  FrameBuilder frame_;
  std::optional<Millis> pinged_at_;
  FixedVector<Millis, 5> round_trips_;
  Millis round_trip_{};
};

} // namespace linefall::server

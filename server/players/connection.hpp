// The lobby's end of one link: the frame that is being filled for it, and its measured lag.
#pragma once

#include "engine/fixed_vector.hpp"
#include "limits/refusal.hpp"
#include "limits/token_bucket.hpp"
#include "players/link.hpp"
#include "players/packet.hpp"
#include "players/services.hpp"

#include <deque>
#include <vector>

namespace linefall::server {

struct Player;

/// What a lobby's connections share.
struct Outgoing {
  Counts& counts;
  std::vector<Connection*> unflushed; ///< Those that have something to send.
  std::deque<Connection*> unhurried;  ///< Those whose frames can wait for a few ticks.
};

class Connection {
public:
  Connection(Link& link, std::string address, Millis now, Outgoing& outgoing)
      : active_at{now}, link_{link}, address_{std::move(address)}, opened_at_{now}, outgoing_{
                                                                                        outgoing} {}

  Link& link() const { return link_; }
  const std::string& address() const { return address_; }

  /// Null until a Hello is accepted.
  Player* player() const { return player_; }
  void attach(Player& player) { player_ = &player; }

  /// Only while no frame is being filled.
  void set_encoding(Encoding encoding) { frame_ = FrameBuilder{encoding}; }

  /// Counts a message that came in. Says which limit it breaks, if any.
  std::optional<Refusal> meter(std::size_t bytes, int actions, const Limits& limits, Millis now);

  /// Counts a frame that came in. False if the client has lately sent more than play needs, and
  /// so must pay for all that it sends.
  bool keeps_ordinary_pace(std::size_t bytes, Encoding encoding, Millis now);
  /// A frame of play has been refused or corrected, which is costly.
  void note_faulty_play(Millis now);

  void send(const Packet& packet) { send_encoded(packet.bytes(encoding())); }
  Encoding encoding() const { return frame_.encoding(); }
  void send_encoded(std::string_view message);
  /// As send(), for a packet that goes to so many that they cannot all be served at once.
  void send_unhurried(const Packet& packet);
  /// Its turn has come among the unhurried.
  void flush_unhurried(Millis now);

  /// As send(), but the packet waits for the next one of any kind, or for a ping.
  void send_along(const Packet& packet);

  /// Outgoing must not refer to a connection that has gone.
  void unschedule();
  void refuse(const Refusal& refusal, std::string_view request, std::uint32_t request_id = 0);
  void refuse_fatally(const Refusal& refusal, std::string_view request);
  void redirect(const pb::Redirect& redirect);

  /// Hands the link one frame with all that was sent, and with a ping if one is nearly due.
  void flush(Millis now);

  /// It has much unsent, or what it was sent has used up its allowance.
  bool is_behind(const Limits& limits, Millis now) const {
    return now < over_allowance_until_ ||
           std::cmp_greater(link_.backlog(), limits.slow_reader_bytes);
  }
  void ping_if_due(Millis now);
  void ponged(Millis ping_time, Millis now);

  /// The median of the latest few.
  Millis round_trip() const { return round_trip_; }

  /// When it last asked something, or was in a room.
  Millis active_at;
  Millis heard_at = active_at;
  /// When it last sent something that it had to pay for.
  Millis asked_at = Millis::min();

private:
  void ping(Millis now);
  bool take_pace(std::int64_t frames, Millis now);

  Link& link_;
  std::string address_;
  Millis opened_at_;
  Outgoing& outgoing_;
  std::array<TokenBucket, 3> meters_;
  TokenBucket pace_;
  Millis pays_until_{};
  Millis over_allowance_until_{};
  Player* player_ = nullptr;
  FrameBuilder frame_;
  bool scheduled_ = false;
  bool among_unhurried_ = false;
  std::optional<Millis> pinged_at_;
  FixedVector<Millis, 5> round_trips_;
  Millis round_trip_{};
};

} // namespace linefall::server

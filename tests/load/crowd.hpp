// A crowd on a real server: the programs' own Session, with its prediction, for each of them.
#pragma once

#include "load/key_presses.hpp"
#include "load/sockets.hpp"
#include "session/session.hpp"

#include <map>

namespace linefall::test {

struct Tally {
  std::int64_t presses = 0;
  std::int64_t pieces = 0;
  std::int64_t frames_up = 0;
  std::int64_t frames_down = 0;
  std::int64_t results = 0;
  std::int64_t corrections = 0;
  std::int64_t errors = 0;
  std::int64_t drops = 0;

  /// From a hard drop to the arrival of its event at someone else, for the pairs that are timed.
  std::vector<Millis> lock_delays;

  /// The seed of each match that a player was told is saved, by its id.
  std::map<std::int64_t, std::uint64_t> saved;
};

/// The frames that one client sent, each with its time.
using Tape = std::vector<std::pair<Millis, std::string>>;

struct Part {
  std::string room;
  bool spectates = false;
  bool claims = false; ///< Claims a name first, and plays quick matches instead of in the room.

  /// It gives up each round after a time up to this, the first of them after half as long.
  Millis stamina = 8min;
};

class Visitor final : private LoopbackSocket, private client::Link {
public:
  Visitor(const Poller& poller, std::uint16_t port, const std::string& name, Part part,
          Tally& tally, Dice& dice);

  /// Returns when it next has something to do.
  Millis step(Millis now);

  bool playing() const;
  bool in_room() const { return session_.room().has_value(); }
  void leave() { say_goodbye(); }

  /// Whose locks it times.
  const Visitor* watched = nullptr;
  Tape* tape = nullptr;

private:
  void open(const Address& address) override;
  void send(std::string frame) override;
  void close() override { say_goodbye(); }
  void socket_opened() override;
  void frame_arrived(std::string_view payload) override;
  void socket_closed() override;

  void take_notices();
  void time_locks(std::string_view frame, Millis now);
  void press_keys(Millis now);
  void ask(const std::function<void(pb::ClientMessage&)>& fill);

  Part part_;
  Tally& tally_;
  Dice& dice_;
  client::Session session_;
  bool refused_ = false;
  std::deque<KeyPress> presses_;
  Millis pressed_at_{};
  Millis sent_at_{}; // Of the last batch. A Pong goes between steps.
  bool stepping_ = false;
  std::optional<Millis> gives_up_at_;
  int rounds_ = 0;
  std::map<std::uint32_t, std::uint64_t> seeds_; // By round, until it is saved.
  std::map<int, Millis> dropped_at_;             // By the count of pieces, for the latest few.
  int locks_seen_ = 0;
};

class Crowd {
public:
  explicit Crowd(std::uint16_t port, std::uint64_t seed = 1) : port_{port}, dice_{seed} {}

  Visitor& add(const Part& part);

  /// Each pair gets a room. One in ten is timed.
  void add_duels(int players, Millis stamina = Part{}.stamina);

  /// The one who has been there longest. A parting that is not `polite` just drops the connection.
  void remove_oldest(bool polite);

  void run(Millis duration);

  /// False if patience runs out first.
  bool run_until(const std::function<bool()>& condition);

  const std::deque<std::unique_ptr<Visitor>>& visitors() const { return visitors_; }
  std::int64_t playing() const;

  Tally tally;

private:
  std::uint16_t port_;
  Dice dice_;
  Poller poller_;
  std::deque<std::unique_ptr<Visitor>> visitors_;
  std::vector<Millis> wakes_;
  std::int64_t added_ = 0;
};

} // namespace linefall::test

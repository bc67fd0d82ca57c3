// A seat whose board runs on its client's timeline. The server plays the same inputs at the same
// board times, holds those that are early, and takes the board over when it falls too far behind.
#pragma once

#include "round/lag_window.hpp"
#include "round/seat.hpp"

namespace linefall::server {

/// After this the server stamps a delivery itself.
inline constexpr Millis delivery_deadline = 1s;

/// Inputs that are stamped further ahead of the room than this, or are more than this many, are
/// refused instead of held.
inline constexpr Millis max_earliness = 2s;
inline constexpr std::size_t max_held_inputs = 4096;

class PredictingSeat final : public Seat {
public:
  /// `epoch` is past any that the player's client has seen in this round.
  PredictingSeat(const SeatContext& context, BoardId board, const Player& player,
                 std::uint32_t epoch);

  std::optional<Refusal> receive(const pb::ClientMessage& message) override;
  void tick() override;
  Millis due() const override;
  Millis room_time() const override;
  void dealt(Piece piece) override { dealt_ += letter_of(piece); }
  void delivered(const Delivery& delivery) override;
  void reconnected() override;
  void tell(PlayerId target) override;

private:
  /// The end of a batch: the client has reached this time.
  struct Checkpoint {
    std::uint32_t revision = 0;
    std::optional<std::uint32_t> hash;
  };
  struct Step {
    Millis at{};
    std::variant<Command, Checkpoint> what;
  };
  struct Deadline {
    std::uint32_t delivery = 0;
    Millis at{};
  };

  std::optional<Refusal> hold(const Batch& batch);
  void run_held();
  void run(const Command& command);
  void check(const Checkpoint& checkpoint);
  void enforce_window();
  void enforce_deliveries();
  void begin_epoch(pb::SyncReason reason);
  void revise(pb::SyncReason reason);
  void send_sync(pb::SyncReason reason) const;
  void send_news() const;
  Millis round_trip() const;

  Basis basis_;
  Millis starts_at_;
  std::uint32_t inputs_applied_ = 0;
  std::vector<Step> held_;
  LagWindow window_;
  bool unattended_ = false; // The server is moving the board, and the client knows.
  std::vector<Deadline> deadlines_;

  // What tell() owes the player.
  std::optional<pb::SyncReason> sync_ = pb::SYNC_REASON_START;
  std::string dealt_;
  std::vector<Delivery> deliveries_;
  PlayerId told_target_{};
  bool told_end_ = false;
};

} // namespace linefall::server

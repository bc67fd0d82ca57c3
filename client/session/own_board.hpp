// The player's own board: a prediction that runs on the server's clock, is steered by a person or
// by an auto-player, and knows when its next batch of inputs is due.
#pragma once

#include "ai/driver.hpp"
#include "predict/predictor.hpp"
#include "wire/protocol.hpp"

namespace linefall::client {

/// Who plays, and how.
struct Controls {
  Handling handling;
  std::optional<ai::AutoPlayer> auto_player;

  /// Where the auto-player thinks. A Connection fills in background threads; without one, as in
  /// tests, it thinks on the spot.
  ai::Advisers advisers;
};

/// All times given to it are server times, as ServerClock tells them.
class OwnBoard {
public:
  OwnBoard(const Sync& sync, Millis starts_at, const Controls& controls);

  const Game& game() const { return predictor_.game(); }
  Predictor& predictor() { return predictor_; }

  void correct(const Sync& sync, Millis starts_at, EventSink sink);
  void set_controls(const Controls& controls);

  /// The board that this one's attacks go to, as it is shown. Null if there is none.
  void watch(const BoardView* rival);

  /// Brings the board up to `now`, and lets the auto-player act.
  void advance(Millis now, EventSink sink);

  /// In auto mode a person's actions are ignored; pause and resume still work.
  void command(const Command& command, Millis now, EventSink sink);

  std::optional<Batch> take_due_batch(Millis now);

private:
  Predictor predictor_;
  Millis starts_at_;
  Handling handling_;
  std::optional<ai::Driver> driver_;
  std::optional<ai::Rival> rival_;
  Millis flushed_at_;
};

} // namespace linefall::client

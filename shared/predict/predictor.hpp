// A board that plays ahead of the server, keeps the inputs that are not confirmed yet, and runs
// them again when the server corrects it.
#pragma once

#include "match/timeline.hpp"

#include <deque>

namespace linefall {

class Predictor {
public:
  explicit Predictor(const Sync& sync);

  const Game& game() const { return game_; }
  const Basis& basis() const { return basis_; }

  /// Takes the server's state. Events that were heard before the correction are not sent again.
  void correct(const Sync& sync, EventSink sink);

  void deal(Piece piece, EventSink sink);

  void confirm(std::uint32_t inputs_applied);

  /// The next advance() accepts it.
  void deliver(const Delivery& delivery) { deliveries_.push_back(delivery); }

  /// Starts the game when `to` reaches 0.
  void advance(Millis to, EventSink sink);

  /// False while the board is idle, starved or over.
  bool takes_commands() const;

  /// Acts at the board's present time, if it takes commands.
  void apply(const Command& command, EventSink sink);

  /// Something has happened that the server should hear of at once.
  bool urgent() const { return urgent_; }

  /// The board has visibly changed, or been given a command, since the last batch.
  bool active() const { return unsent_ > 0 || game_.state().events != events_sent_; }

  Batch take_batch();

private:
  void run(const Command& command, EventSink sink);
  void fill_queue(EventSink sink);

  /// Calls `step` with a sink that passes events on, and notes the urgent ones.
  template <typename Step> void watching(EventSink sink, const Step& step);

  Game game_;
  Basis basis_;
  std::deque<Piece> surplus_; // Dealt while the queue was full, as when the server is ahead.
  std::deque<Delivery> deliveries_;
  std::deque<Stamped> unconfirmed_;
  std::uint32_t confirmed_ = 0; // Inputs of this epoch that came before `unconfirmed_`.
  std::size_t unsent_ = 0;      // Inputs at the end of `unconfirmed_` that are in no batch yet.
  std::uint32_t events_sent_ = 0;
  Millis reached_{};
  bool urgent_ = false;
};

} // namespace linefall

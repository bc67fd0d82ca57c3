#include "session/own_board.hpp"

namespace linefall::client {

OwnBoard::OwnBoard(const Sync& sync, Millis starts_at, const Controls& controls)
    : predictor_{sync}, starts_at_{starts_at}, flushed_at_{starts_at} {
  set_controls(controls);
}

void OwnBoard::correct(const Sync& sync, Millis starts_at, EventSink sink) {
  // Within an epoch the server may not have seen the latest pause yet, so our own start stands.
  if (sync.basis.epoch != predictor_.basis().epoch) {
    starts_at_ = starts_at;
  }
  predictor_.correct(sync, sink);
  if (driver_) {
    driver_->cancel();
  }
}

void OwnBoard::set_controls(const Controls& controls) {
  // A person's handling could send the auto-player's single taps to the wall.
  handling_ = controls.auto_player ? Handling{} : controls.handling;
  if (!controls.auto_player) {
    driver_.reset();
  } else if (!driver_ || driver_->auto_player() != *controls.auto_player) {
    driver_.emplace(*controls.auto_player, controls.advisers);
  }
}

void OwnBoard::watch(const BoardView* rival) {
  rival_ = driver_ && rival != nullptr ? std::optional{ai::rival_of(*rival)} : std::nullopt;
}

void OwnBoard::advance(Millis now, EventSink sink) {
  if (game().phase() == Phase::paused) {
    starts_at_ = now - game().time();
  }
  predictor_.advance(now - starts_at_, sink);
  if (game().state().handling != handling_) {
    predictor_.apply(handling_, sink);
  }
  while (driver_ && predictor_.takes_commands()) {
    const auto action = driver_->next(game(), rival_);
    if (!action) {
      break;
    }
    predictor_.apply(*action, sink);
  }
}

void OwnBoard::command(const Command& command, Millis now, EventSink sink) {
  advance(now, sink);
  if (!driver_ || !std::holds_alternative<Action>(command)) {
    predictor_.apply(command, sink);
  }
  if (driver_ && game().phase() == Phase::paused) {
    driver_->cancel();
  }
}

std::optional<Batch> OwnBoard::take_due_batch(Millis now) {
  const Phase phase = game().phase();
  const bool clock_runs = phase == Phase::playing || phase == Phase::clearing;
  const Millis waited = now - flushed_at_;
  const bool due = predictor_.urgent() ||
                   (predictor_.active() && waited >= active_flush_interval) ||
                   (clock_runs && waited >= idle_flush_interval);
  if (!due) {
    return std::nullopt;
  }
  flushed_at_ = now;
  return predictor_.take_batch();
}

} // namespace linefall::client

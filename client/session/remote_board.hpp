// Someone else's board. Updates wait in a short buffer and are shown at the pace at which they were
// played, so that jitter does not show.
#pragma once

#include "engine/view.hpp"
#include "session/notices.hpp"
#include "wire/result.hpp"

#include <deque>

namespace linefall::client {

inline constexpr Millis viewer_buffer = 150ms;

class RemoteBoard {
public:
  /// While the board plays, the view's time runs on between updates.
  const BoardView& view() const { return view_; }
  PlayerId target() const { return target_; }

  [[nodiscard]] std::optional<Problem> receive(const pb::BoardUpdate& update, Millis now);

  /// Shows the updates that are due.
  void play(Millis now, Notices& notices);

  /// Shows all that is buffered, and stops the clock.
  void finish(Notices& notices);

private:
  struct Update {
    Millis due{};
    PlayerId player{};
    PlayerId target{};
    BoardView view;
    std::vector<Event> events;
  };

  void show_next(Notices& notices);

  BoardView view_;
  PlayerId target_{};
  std::deque<Update> buffer_;
  Stack latest_stack_;
  std::optional<Millis> transit_; // Local time less board time, for the quickest recent update.
  Millis latest_time_{};
  bool finished_ = false;
};

} // namespace linefall::client

#include "session/remote_board.hpp"

#include "wire/board_wire.hpp"

namespace linefall::client {
namespace {

/// The quickest transit is forgotten at this fraction of board time, so that a board whose link
/// has become slower gets its buffer back.
constexpr int forgetting_divisor = 10;

bool is_running(const BoardView& view) {
  return view.phase == Phase::playing || view.phase == Phase::clearing;
}

} // namespace

std::optional<Problem> RemoteBoard::receive(const pb::BoardUpdate& update, Millis now) {
  const auto view = from_wire(update.snapshot(), latest_stack_);
  if (!view) {
    return view.problem();
  }
  Millis due = now;
  if (is_running(*view) && transit_) {
    const Millis forgotten = std::max(view->time - latest_time_, 0ms) / forgetting_divisor;
    transit_ = std::min(*transit_ + forgotten, now - view->time);
    due = view->time + *transit_ + viewer_buffer;
  } else {
    transit_ = is_running(*view) ? std::optional{now - view->time} : std::nullopt;
  }
  latest_stack_ = view->stack;
  latest_time_ = view->time;

  buffer_.push_back({.due = due,
                     .player = PlayerId{update.player_id()},
                     .target = PlayerId{update.target_id()},
                     .view = *view});
  for (const pb::BoardEvent& each : update.events()) {
    if (const auto event = from_wire(each)) {
      buffer_.back().events.push_back(*event);
    }
  }
  return std::nullopt;
}

void RemoteBoard::play(Millis now, Notices& notices) {
  while (!buffer_.empty() && buffer_.front().due <= now) {
    show_next(notices);
  }
  if (is_running(view_) && transit_ && !finished_) {
    view_.time = std::max(view_.time, now - *transit_ - viewer_buffer);
  }
}

void RemoteBoard::finish(Notices& notices) {
  finished_ = true;
  while (!buffer_.empty()) {
    show_next(notices);
  }
  view_.time = latest_time_;
}

void RemoteBoard::show_next(Notices& notices) {
  const Update& update = buffer_.front();
  const Millis shown = is_running(update.view) ? view_.time : 0ms;
  view_ = update.view;
  view_.time = std::max(view_.time, shown);
  target_ = update.target;
  for (const Event& event : update.events) {
    notices.emplace_back(BoardEvent{.player = update.player, .event = event});
  }
  buffer_.pop_front();
}

} // namespace linefall::client

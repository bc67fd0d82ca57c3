#include "rooms/camera.hpp"

#include "rooms/board_update.hpp"
#include "wire/board_wire.hpp"

namespace linefall::server {
namespace {

constexpr std::size_t crowd = 32;
constexpr Millis small_period = 250ms;
constexpr Millis small_period_in_a_crowd = 500ms;

/// For a piece that only moves. A frame costs more than all the rules, and locks must stay prompt.
constexpr Millis period_under_overload = 500ms;

} // namespace

Camera::Camera(const Services& services, Feed& feed, const Match& match,
               std::span<const PlayerId> players, Millis close_period)
    : services_{services}, feed_{feed}, match_{match}, players_{players},
      close_period_{close_period}, small_period_{players.size() > crowd ? small_period_in_a_crowd
                                                                        : small_period},
      in_step_{players.size() > 2 || close_period != player_period} {
  for (const Detail detail : {Detail::close, Detail::small}) {
    if (detail == Detail::close || players.size() > max_close_boards) {
      for (std::size_t board = 0; board < players.size(); ++board) {
        shots_.push_back({.update = {.board = static_cast<BoardId>(board), .detail = detail}});
      }
    }
  }
}

void Camera::record(BoardId board, const Event& event) {
  if (!is_for_viewers(event)) {
    return;
  }
  for (std::size_t index = index_of(board); index < shots_.size(); index += players_.size()) {
    Shot& shot = shots_[index];
    // On a small board a plain lock is only a change of the stack.
    const bool too_fine =
        shot.update.detail == Detail::small && std::holds_alternative<Locked>(event.what);
    if (!too_fine && feed_.wants(board, shot.update.detail)) {
      shot.events.push_back(event);
    }
  }
}

Millis Camera::due(const Shot& shot) const {
  const Millis period = shot.update.detail == Detail::small ? small_period_ : close_period_;
  return shot.taken_at +
         (services_.overloaded && shot.events.empty() ? period_under_overload : period);
}

void Camera::tick() {
  const Millis now = services_.now;
  if (now < next_at_) {
    return;
  }
  for (Shot& shot : shots_) {
    if (now < due(shot) || !changed(shot)) {
      continue;
    }
    if (feed_.wants(shot.update.board, shot.update.detail)) {
      take(shot);
      shot.taken_at = now;
      next_at_ = in_step_ ? now + close_period_ : now;
    } else {
      shot.events.clear();
    }
  }
  feed_.release();
}

Millis Camera::due() const {
  Millis first = feed_.idle() ? Millis::max() : Millis::min();
  for (const Shot& shot : shots_) {
    if (changed(shot) && feed_.wants(shot.update.board, shot.update.detail)) {
      first = std::min(first, due(shot));
    }
  }
  return std::max(first, next_at_);
}

void Camera::finish() {
  for (Shot& shot : shots_) {
    if (changed(shot)) {
      take(shot);
    }
  }
}

bool Camera::changed(const Shot& shot) const {
  const Board& board = match_.board(shot.update.board);
  return shot.events_seen != board.game.state().events || shot.target != board.target;
}

void Camera::take(Shot& shot) {
  const Board& board = match_.board(shot.update.board);
  const Sighting sighting{.board = board,
                          .player = players_[index_of(shot.update.board)],
                          .target =
                              board.target ? players_[index_of(*board.target)] : PlayerId::nobody,
                          .events = shot.events};
  Packet packet = board_update(sighting, shot.update.stack);
  shot.update.stack = board.game.state().stack;
  shot.events_seen = board.game.state().events;
  shot.target = board.target;
  shot.events.clear();
  feed_.update(shot.update, std::move(packet));
}

} // namespace linefall::server

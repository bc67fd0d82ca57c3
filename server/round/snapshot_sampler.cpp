#include "round/snapshot_sampler.hpp"

#include "round/board_update.hpp"
#include "wire/board_wire.hpp"

namespace linefall::server {
namespace {

constexpr std::size_t crowd = 32;
constexpr Millis small_period = 250ms;
constexpr Millis small_period_in_a_crowd = 500ms;

/// For a piece that only moves. A frame costs more than all the rules, and locks must stay prompt.
constexpr Millis period_under_overload = 500ms;

} // namespace

SnapshotSampler::SnapshotSampler(const Services& services, Feed& feed, const Match& match,
                                 std::span<const PlayerId> players, Millis close_period)
    : services_{services}, feed_{feed}, match_{match}, players_{players},
      close_period_{close_period}, small_period_{players.size() > crowd ? small_period_in_a_crowd
                                                                        : small_period},
      in_step_{players.size() > 2 || close_period != player_period} {
  for (const Detail detail : {Detail::close, Detail::small}) {
    if (detail == Detail::close || players.size() > max_close_boards) {
      for (std::size_t board = 0; board < players.size(); ++board) {
        snapshots_.push_back({.update = {.board = static_cast<BoardId>(board), .detail = detail}});
      }
    }
  }
}

void SnapshotSampler::record(BoardId board, const Event& event) {
  if (!is_for_viewers(event)) {
    return;
  }
  for (std::size_t index = index_of(board); index < snapshots_.size(); index += players_.size()) {
    Snapshot& snapshot = snapshots_[index];
    // On a small board a plain lock is only a change of the stack.
    const bool too_fine =
        snapshot.update.detail == Detail::small && std::holds_alternative<Locked>(event.what);
    if (!too_fine && feed_.wants(board, snapshot.update.detail)) {
      snapshot.events.push_back(event);
    }
  }
}

Millis SnapshotSampler::due(const Snapshot& snapshot) const {
  const Millis period = snapshot.update.detail == Detail::small ? small_period_ : close_period_;
  return snapshot.taken_at +
         (services_.overloaded && snapshot.events.empty() ? period_under_overload : period);
}

void SnapshotSampler::tick() {
  const Millis now = services_.now;
  if (now < next_at_) {
    return;
  }
  for (Snapshot& snapshot : snapshots_) {
    if (now < due(snapshot) || !changed(snapshot)) {
      continue;
    }
    if (feed_.wants(snapshot.update.board, snapshot.update.detail)) {
      take(snapshot);
      snapshot.taken_at = now;
      next_at_ = in_step_ ? now + close_period_ : now;
    } else {
      snapshot.events.clear();
    }
  }
  feed_.release();
}

Millis SnapshotSampler::due() const {
  Millis first = feed_.idle() ? Millis::max() : Millis::min();
  for (const Snapshot& snapshot : snapshots_) {
    if (changed(snapshot) && feed_.wants(snapshot.update.board, snapshot.update.detail)) {
      first = std::min(first, due(snapshot));
    }
  }
  return std::max(first, next_at_);
}

void SnapshotSampler::finish() {
  for (Snapshot& snapshot : snapshots_) {
    if (changed(snapshot)) {
      take(snapshot);
    }
  }
}

bool SnapshotSampler::changed(const Snapshot& snapshot) const {
  const Board& board = match_.board(snapshot.update.board);
  return snapshot.events_seen != board.game.state().events || snapshot.target != board.target;
}

void SnapshotSampler::take(Snapshot& snapshot) {
  const Board& board = match_.board(snapshot.update.board);
  const BoardSample sample{.board = board,
                           .player = players_[index_of(snapshot.update.board)],
                           .target =
                               board.target ? players_[index_of(*board.target)] : PlayerId::nobody,
                           .events = snapshot.events};
  Packet packet = board_update(sample, snapshot.update.stack);
  snapshot.update.stack = board.game.state().stack;
  snapshot.events_seen = board.game.state().events;
  snapshot.target = board.target;
  snapshot.events.clear();
  feed_.update(snapshot.update, std::move(packet));
}

} // namespace linefall::server

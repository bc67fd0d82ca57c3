// Takes a round's snapshots for one feed: of each board when it has changed, no faster than a rate.
#pragma once

#include "match/match.hpp"
#include "round/feed.hpp"

namespace linefall::server {

inline constexpr Millis player_period = 50ms;
inline constexpr Millis spectator_period = 100ms;

class SnapshotSampler {
public:
  /// `players` are the ids of the match's boards.
  SnapshotSampler(const Services& services, Feed& feed, const Match& match,
                  std::span<const PlayerId> players, Millis close_period);

  void record(BoardId board, const Event& event);
  void announce(const pb::ServerMessage& message) { feed_.announce(message); }

  /// Samples what is due, and has the feed send it.
  void tick();

  /// When tick() next has something to do, as things stand.
  Millis due() const;

  /// Samples every board as it ends, watched or not.
  void finish();

private:
  struct Snapshot {
    Feed::Update update;
    std::optional<std::uint32_t> events_seen;
    std::optional<BoardId> target;
    std::vector<Event> events;
    Millis taken_at = Millis::min();
  };

  bool changed(const Snapshot& snapshot) const;
  Millis due(const Snapshot& snapshot) const;
  void take(Snapshot& snapshot);

  const Services& services_;
  Feed& feed_;
  const Match& match_;
  std::span<const PlayerId> players_;
  Millis close_period_;
  Millis small_period_;
  bool in_step_; // Samples all boards together, so that a viewer gets one frame for them.
  Millis next_at_ = Millis::min();
  std::vector<Snapshot>
      snapshots_; // Close ones for all boards, then small ones if the round has any.
};

} // namespace linefall::server

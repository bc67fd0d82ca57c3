// The room of one series of a tournament. The database has the score, and the room follows it:
// after each round it waits until that round has been counted there.
#pragma once

#include "club/live_tournament.hpp"
#include "room/room.hpp"

namespace linefall::server {

class SeriesPolicy final : public RoomPolicy {
public:
  explicit SeriesPolicy(LiveSeries series) : series_{std::move(series)} {}

  bool may_host(const Player& /*player*/) const override { return false; }
  bool is_for_one_pair() const override { return true; }
  bool allows_rounds() const override { return !series_.paused && !ended_at_ && !reported_at_; }
  bool unseats_idlers() const override { return false; }
  bool keeps_room_open() const override { return !ended_at_ && !moving_; }
  std::optional<Refusal> check_seat(const Player& player) const override;
  void complete(MatchRecord& record) override;
  void describe(pb::RoomState& state) const override;
  void describe_in_list(pb::RoomSummary& summary) const override;

  const LiveSeries& series() const { return series_; }
  /// The series as the room's scoreboard takes it.
  pb::StoredSeries score() const;
  std::optional<Millis> ended_at() const { return ended_at_; }

  /// The database has this now. Null once the series is not being played.
  void follow(Room& room, const LiveSeries* series);
  /// Runs the no-show clock, unless `counts` is false. Says who is absent once the time is up.
  std::optional<std::array<bool, 2>> tick(Room& room, bool counts, bool all_saved);

private:
  void show_score(Room& room) const;
  void set_no_show_at(Room& room, std::optional<Millis> time);

  LiveSeries series_;
  Millis now_{};
  std::optional<Millis> no_show_at_;
  std::optional<Millis> reported_at_; // A round or a no-show is on its way to the database.
  std::optional<Millis> ended_at_;
  bool moving_ = false; // Another node is to have this room.
};

} // namespace linefall::server

#include "club/series_policy.hpp"

namespace linefall::server {
namespace {

/// A result that is stored shows in the series long before this. One that the database has refused
/// never does, and its round is played again.
constexpr Millis wait_for_result = 10s;

} // namespace

std::optional<Refusal> SeriesPolicy::check_seat(const Player& player) const {
  if (player.account &&
      std::ranges::count(series_.seats, player.account->id, &LiveSeries::Seat::account) > 0) {
    return std::nullopt;
  }
  return forbidden(sentence("seats_for_series", series_.seats[0].name, series_.seats[1].name));
}

void SeriesPolicy::complete(MatchRecord& record) {
  record.series.reset();
  record.tournament = {series_.tournament, series_.index, series_.step};
  for (const MatchRecord::Line& line : record.lines) {
    record.tournament->winner = line.standing.won() ? line.account : record.tournament->winner;
  }
  reported_at_ = now_;
}

void SeriesPolicy::describe(pb::RoomState& state) const {
  pb::TournamentRoom& out = *state.mutable_tournament();
  out.set_id(series_.tournament);
  out.set_name(series_.tournament_name);
  out.set_title(series_.title);
  for (const LiveSeries::Seat& seat : series_.seats) {
    out.add_players(seat.name);
  }
  if (no_show_at_) {
    out.set_no_show_at(no_show_at_->count());
  }
  out.set_paused(series_.paused);
  out.set_over(ended_at_.has_value());
}

void SeriesPolicy::describe_in_list(pb::RoomSummary& summary) const {
  summary.set_tournament_id(series_.tournament);
  summary.set_title(fmt::format("{} – {} · {}: {}", series_.seats[0].name, series_.seats[1].name,
                                series_.tournament_name, series_.title));
}

pb::StoredSeries SeriesPolicy::score() const {
  pb::StoredSeries score;
  score.set_number(series_.attempt + 1);
  score.set_revision(series_.seats[0].wins + series_.seats[1].wins);
  for (const LiveSeries::Seat& seat : series_.seats) {
    pb::StoredSeries::Side& side = *score.add_sides();
    side.set_wins(seat.wins);
    pb::StoredSeries::Player& player = *side.add_players();
    *player.mutable_identity() = stored(Identity{.account = seat.account});
    player.set_name(seat.name);
  }
  return score;
}

void SeriesPolicy::show_score(Room& room) const {
  room.cycle().abort_round();
  room.scoreboard().replace(Series{score()});
}

void SeriesPolicy::follow(Room& room, const LiveSeries* series) {
  if (series == nullptr) {
    if (!ended_at_) {
      ended_at_ = room.services().now;
      room.cycle().abort_round();
      set_no_show_at(room, std::nullopt);
      room.member_changed();
    }
    return;
  }
  const LiveSeries before = std::exchange(series_, *series);
  if (before.step != series_.step || ended_at_) {
    if (!reported_at_ || ended_at_ || before.attempt != series_.attempt) {
      room.announcer().announce(sentence("score_corrected", series_.seats[0].name,
                                         series_.seats[0].wins, series_.seats[1].wins,
                                         series_.seats[1].name));
    }
    reported_at_.reset();
    ended_at_.reset();
    show_score(room);
    set_no_show_at(room, std::nullopt);
  }
  if (before.paused != series_.paused) {
    room.announcer().announce(series_.paused ? sentence("tournament_paused")
                                             : sentence("tournament_resumed"));
    room.member_changed();
  }
  if (series_.paused && !room.cycle().playing()) {
    room.cycle().abort_round();
  }
}

void SeriesPolicy::set_no_show_at(Room& room, std::optional<Millis> time) {
  if (std::exchange(no_show_at_, time) != time) {
    room.announcer().state_changed();
  }
}

std::optional<std::array<bool, 2>> SeriesPolicy::tick(Room& room, bool counts, bool all_saved) {
  now_ = room.services().now;
  moving_ = !room.may_start_rounds();
  if (reported_at_ && !ended_at_ && all_saved && counts &&
      now_ - *reported_at_ >= wait_for_result) {
    reported_at_.reset();
    show_score(room);
  }
  // It runs on through a countdown, so that leaving each one gains no time.
  if (!counts || moving_ || !allows_rounds() || room.cycle().playing()) {
    set_no_show_at(room, std::nullopt);
    return std::nullopt;
  }
  set_no_show_at(room, no_show_at_.value_or(now_ + series_.no_show_time));
  if (now_ < no_show_at_ || !room.cycle().waiting()) {
    return std::nullopt;
  }
  const auto is_absent = [&](const LiveSeries::Seat& seat) {
    return std::ranges::none_of(room.roster(), [&](const Member& member) {
      return member.player->account_id() == seat.account && member.can_play() && member.is_ready();
    });
  };
  const std::array absent{is_absent(series_.seats[0]), is_absent(series_.seats[1])};
  if (!absent[0] && !absent[1]) {
    return std::nullopt;
  }
  reported_at_ = now_;
  return absent;
}

} // namespace linefall::server

#include "game/replays/replay_player.hpp"

#include "game/play/race_places.hpp"
#include "game/replays/replay_summary.hpp"

#include <utility>

namespace linefall::game {
namespace {

constexpr int fewest_doublings = -2;
constexpr int most_doublings = 3;

/// Any faster, and sounds are only noise.
constexpr double fastest_with_sound = 2;

/// Longer than any frame: a gap like this means that another screen was on top.
constexpr Millis longest_frame = 250ms;

std::uint32_t number_of(BoardId board) {
  return static_cast<std::uint32_t>(index_of(board));
}

} // namespace

ReplayPlayer::ReplayPlayer(Replay replay, std::string_view viewer, Millis now)
    : replay_{std::move(replay)}, playback_{replay_}, now_{now}, effects_(replay_.boards.size()) {
  const auto own = std::ranges::find(replay_.boards, viewer, &ReplayBoard::name);
  followed_ = static_cast<BoardId>(own == replay_.boards.end() ? 0 : own - replay_.boards.begin());
}

double ReplayPlayer::speed() const {
  return std::ldexp(1.0, doublings_);
}

void ReplayPlayer::change_speed(int steps) {
  doublings_ = std::clamp(doublings_ + steps, fewest_doublings, most_doublings);
}

void ReplayPlayer::update(Millis now, Cues& cues) {
  const Millis passed = std::min(now - std::exchange(now_, now), longest_frame);
  if (running_) {
    double whole = 0;
    owed_ = std::modf(owed_ + static_cast<double>(passed.count()) * speed(), &whole);
    Cues unheard;
    show(playback_.seek(time() + Millis{std::llround(whole)}),
         speed() <= fastest_with_sound ? cues : unheard);
    running_ = time() < length();
  }
  std::erase_if(flights_, [now](const Flight& flight) { return flight.span.over(now); });
  for (BoardEffects& effects : effects_) {
    effects.forget_finished(now);
  }
}

void ReplayPlayer::show(const std::vector<Report>& reports, Cues& cues) {
  for (const Report& report : reports) {
    if (const auto* event = std::get_if<Event>(&report.what)) {
      effects_[index_of(report.board)].notice(*event, now_);
      if (report.board == followed_) {
        add_cues(cues, *event);
      }
    } else if (const auto* attack = std::get_if<Report::Attacked>(&report.what)) {
      flights_.push_back(
          {{now_, flight_time}, number_of(report.board), number_of(attack->target), attack->rows});
    } else if (const auto* knock_out = std::get_if<Report::KnockedOut>(&report.what)) {
      feed_.add(in_feed(report.board),
                knock_out->by ? std::optional{in_feed(*knock_out->by)} : std::nullopt, now_);
    }
  }
}

KnockOut::Player ReplayPlayer::in_feed(BoardId id) const {
  const ReplayBoard& board = replay_.boards[index_of(id)];
  return {board.name, board.entry.team, id == followed_};
}

void ReplayPlayer::toggle_running() {
  running_ = !running_;
  if (running_ && time() == length()) {
    seek(0ms);
  }
}

void ReplayPlayer::seek(Millis to) {
  playback_.seek(to);
  effects_.assign(effects_.size(), {});
  flights_.clear();
  feed_ = {};
}

void ReplayPlayer::step(int direction, Cues& cues) {
  running_ = false;
  const Millis to =
      direction > 0 ? playback_.next_lock(followed_) : playback_.previous_lock(followed_);
  // Only the lock itself is shown and heard, and not the moves that led to it.
  seek(to - 1ms);
  show(playback_.seek(to), cues);
}

void ReplayPlayer::follow_next() {
  follow((number_of(followed_) + 1) % static_cast<std::uint32_t>(replay_.boards.size()));
}

Scene ReplayPlayer::scene() const {
  const bool ended = time() == length();
  const bool marks = replay_.boards.size() > 2 && !is_out(followed_) && !ended;
  Scene scene{.rules = replay_.boards[index_of(followed_)].entry.rules,
              .flights = flights_,
              .watching = true,
              .feed = feed_.lines()};
  for (const ReplayBoard& board : replay_.boards) {
    const auto id = static_cast<BoardId>(scene.boards.size());
    scene.boards.push_back({.id = number_of(id),
                            .name = board.name,
                            .view = view_of(playback_.game(id)),
                            .effects = &effects_[index_of(id)],
                            .team = board.entry.team,
                            .auto_mode = board.auto_mode,
                            .target = marks && playback_.target(followed_) == id,
                            .attacker = marks && !is_out(id) && playback_.target(id) == followed_});
  }
  std::swap(scene.boards.front(), scene.boards[index_of(followed_)]);
  place_racers(scene);
  if (ended) {
    scene.overlay = ending_of(replay_);
  }
  return scene;
}

} // namespace linefall::game

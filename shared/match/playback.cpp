#include "match/playback.hpp"

#include "engine/overloaded.hpp"

#include <utility>

namespace linefall {

Playback::Playback(const Replay& replay) {
  Match match = opening_of(replay);
  for (const Board& board : match.boards()) {
    const Position start{board.game, board.dealer, board.target};
    tracks_.push_back({.start = start, .now = start});
  }
  for_each_step(replay.steps, tracks_.size(), [&](const Step& step) { learn(match, step); });
  for (std::size_t index = 0; Track & track : tracks_) {
    track.ends_at = match.boards()[index++].game.time();
    track.now = track.start;
    length_ = std::max(length_, track.ends_at);
  }
  seek(0ms);
}

void Playback::learn(Match& match, const Step& step) {
  match.advance(step.board, step.at);
  note_reports(match);
  const Board& board = match.board(step.board);
  Track& track = tracks_[index_of(step.board)];
  const auto cue = [&](const decltype(Cue::what)& what) {
    track.cues.push_back({board.game.time(), what});
  };
  std::visit(Overloaded{[&](Step::AcceptNext) {
                          if (!board.in_flight.empty()) {
                            cue(board.in_flight.front().delivery.input());
                          }
                        },
                        [&](Step::Forfeit forfeit) { cue(forfeit); }, [](Step::Wait) {},
                        [](Step::Start) {}, [](Targeting) {},
                        [&](const auto& input) { cue(Input{input}); }},
             step.what);
  match.run(step);
  note_reports(match);
  if (std::holds_alternative<Step::Start>(step.what)) {
    // What was done to a board before this, such as setting its handling, is part of its start.
    for (std::size_t index = 0; Track & each : tracks_) {
      const Board& started = match.boards()[index++];
      each.start = {started.game, started.dealer, started.target, each.cues.size()};
    }
  }
}

void Playback::note_reports(Match& match) {
  Millis at{};
  for (const Report& report : match.reports()) {
    Track& track = tracks_[index_of(report.board)];
    if (const auto* event = std::get_if<Event>(&report.what)) {
      at = event->at;
      if (std::holds_alternative<Locked>(event->what)) {
        track.locks.push_back(at);
      }
    } else if (std::holds_alternative<Report::Attacked>(report.what) ||
               std::holds_alternative<Report::KnockedOut>(report.what)) {
      track.cues.push_back({at, report});
    }
  }
  match.clear_reports();
  for (std::size_t index = 0; Track & track : tracks_) {
    const Board& board = match.boards()[index++];
    if (std::exchange(track.now.target, board.target) != board.target) {
      track.cues.push_back({board.game.time(), Cue::Target{board.target}});
    }
  }
}

std::vector<Report> Playback::seek(Millis to) {
  to = std::clamp(to, 0ms, length_);
  const bool backwards = to < std::exchange(time_, to);
  std::vector<Report> reports;
  for (std::size_t index = 0; index < tracks_.size(); ++index) {
    Track& track = tracks_[index];
    track.now = backwards ? track.start : track.now;
    const auto sink = [&](const Event& event) {
      reports.push_back({static_cast<BoardId>(index), event});
    };
    play(track, track.now, std::min(to, track.ends_at), sink, [&](const Cue& cue) {
      if (const auto* report = std::get_if<Report>(&cue.what)) {
        reports.push_back(*report);
      }
    });
    reports.resize(backwards ? 0 : reports.size());
  }
  return reports;
}

void Playback::trace(BoardId id, const Listener& listener) const {
  const Track& track = tracks_[index_of(id)];
  Position now = track.start;
  listener.start(now.game);
  const auto sink = [&](const Event& event) { listener.event(now.game, event); };
  play(track, now, track.ends_at, sink, [&](const Cue& cue) {
    if (const auto* input = std::get_if<Input>(&cue.what)) {
      listener.input(now.game, *input);
    }
  });
}

void Playback::play(const Track& track, Position& now, Millis to, EventSink sink,
                    const std::function<void(const Cue&)>& before_cue) {
  const auto advance = [&](Millis until) {
    do {
      while (now.game.state().queue.size() < deal_ahead) {
        now.game.deal(now.dealer.next(), sink);
      }
      now.game.advance(until, sink);
    } while (now.game.state().queue.size() < deal_ahead);
  };
  for (; now.next_cue < track.cues.size() && track.cues[now.next_cue].at <= to; ++now.next_cue) {
    const Cue& cue = track.cues[now.next_cue];
    advance(cue.at);
    before_cue(cue);
    std::visit(Overloaded{[&](const Input& input) { now.game.apply(input, sink); },
                          [&](Step::Forfeit) { now.game.forfeit(sink); },
                          [&](Cue::Target target) { now.target = target.board; },
                          [](const Report&) {}},
               cue.what);
  }
  advance(to);
}

Millis Playback::next_lock(BoardId id) const {
  const std::vector<Millis>& locks = tracks_[index_of(id)].locks;
  const auto next = std::ranges::upper_bound(locks, time_);
  return next == locks.end() ? length_ : *next;
}

Millis Playback::previous_lock(BoardId id) const {
  const std::vector<Millis>& locks = tracks_[index_of(id)].locks;
  const auto next = std::ranges::lower_bound(locks, time_);
  return next == locks.begin() ? 0ms : *(next - 1);
}

} // namespace linefall

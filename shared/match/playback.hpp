// A replay on one clock, for watching. The match is run once in the server's order to learn what
// each board was given; after that each board plays by itself, so all can show the same moment.
#pragma once

#include "match/replay.hpp"

#include <functional>

namespace linefall {

class Playback {
public:
  /// At time 0, with the first pieces in play.
  explicit Playback(const Replay& replay);

  Millis time() const { return time_; }
  Millis length() const { return length_; }

  const Game& game(BoardId id) const { return tracks_[index_of(id)].now.game; }
  std::optional<BoardId> target(BoardId id) const { return tracks_[index_of(id)].now.target; }

  /// Goes to any time from 0 to length(). Going forwards, it returns the events, attacks and
  /// knock-outs on the way, board by board.
  std::vector<Report> seek(Millis to);

  /// When the board next locks a piece, or last did; else the end, or the start. For stepping.
  Millis next_lock(BoardId id) const;
  Millis previous_lock(BoardId id) const;

  /// Each is called with the board as it then is: `input` just before it acts.
  struct Listener {
    std::function<void(const Game&)> start;
    std::function<void(const Game&, const Input&)> input;
    std::function<void(const Game&, const Event&)> event;
  };
  /// Plays one board from its start to its end. The playback's own time stays.
  void trace(BoardId id, const Listener& listener) const;

private:
  struct Cue {
    struct Target {
      std::optional<BoardId> board;
    };
    Millis at{};
    std::variant<Input, Step::Forfeit, Target, Report> what;
  };
  struct Position {
    Game game;
    Dealer dealer;
    std::optional<BoardId> target;
    std::size_t next_cue = 0;
  };
  struct Track {
    Position start;
    Position now;
    std::vector<Cue> cues;
    std::vector<Millis> locks;
    Millis ends_at{};
  };

  void learn(Match& match, const Step& step);
  void note_reports(Match& match);
  static void play(const Track& track, Position& now, Millis to, EventSink sink,
                   const std::function<void(const Cue&)>& before_cue);

  std::vector<Track> tracks_;
  Millis time_{};
  Millis length_{};
};

} // namespace linefall

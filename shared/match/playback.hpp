// A replay on one clock, for watching. The match is run once in the server's order to learn what
// each board was given; after that each board plays by itself, so all can show the same moment.
#pragma once

#include "match/replay.hpp"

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
  void play(BoardId id, Millis to, std::vector<Report>& reports);

  std::vector<Track> tracks_;
  Millis time_{};
  Millis length_{};
};

} // namespace linefall

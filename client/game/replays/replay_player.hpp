// A replay being watched: where it stands, how fast it runs, whose board is in the middle, and the
// same effects and sounds as a live round has.
#pragma once

#include "game/audio/sounds.hpp"
#include "game/play/knock_outs.hpp"
#include "match/playback.hpp"

namespace linefall::game {

class ReplayPlayer {
public:
  /// It starts running, on the board of `viewer` if one has that name.
  ReplayPlayer(Replay replay, std::string_view viewer, Millis now);

  const Replay& replay() const { return replay_; }
  Millis time() const { return playback_.time(); }
  Millis length() const { return playback_.length(); }
  bool running() const { return running_; }
  double speed() const;

  void update(Millis now, Cues& cues);

  /// At the end, running starts again from the beginning.
  void toggle_running();
  void change_speed(int steps);
  void seek(Millis to);

  /// Stops at the followed board's next lock, or at its last one.
  void step(int direction, Cues& cues);

  BoardId followed() const { return followed_; }
  void follow(std::uint32_t board) { followed_ = static_cast<BoardId>(board); }
  void follow_next();

  Scene scene() const;

private:
  KnockOut::Player in_feed(BoardId id) const;
  void show(const std::vector<Report>& reports, Cues& cues);
  bool is_out(BoardId board) const { return playback_.game(board).over(); }

  Replay replay_;
  Playback playback_;
  BoardId followed_{};
  bool running_ = true;
  int doublings_ = 0; // The speed is 2 to this power.
  Millis now_;
  double owed_ = 0; // The part of a millisecond that slow motion has not yet played.
  std::vector<BoardEffects> effects_;
  std::vector<Flight> flights_;
  KnockOutFeed feed_;
};

} // namespace linefall::game

// One board under the rules: a pure function of its inputs, with no frames and no clock of its own.
#pragma once

#include "engine/state.hpp"

namespace linefall {

class Game {
public:
  /// `state` may be a fresh one with a stack and handling, or one taken from a running game.
  explicit Game(const Rules& rules, const GameState& state = {});

  const Rules& rules() const { return rules_; }
  const GameState& state() const { return state_; }
  Millis time() const { return state_.time; }
  Phase phase() const;
  bool over() const { return state_.ending.has_value(); }

  /// The board needs a piece and its queue is empty. Its clock waits for deal(), so that it goes
  /// on exactly as one that never ran out.
  bool starved() const { return phase() == Phase::playing && !state_.falling; }

  /// Appends to the queue, which must have room.
  void deal(Piece piece, EventSink sink = {});

  /// Leaves `idle` by spawning the first piece.
  void start(EventSink sink = {});

  /// Leaves `idle` with a piece at a chosen place, which must fit.
  void start_at(const Placement& placement, EventSink sink = {});

  /// Runs every timer that is due up to and including `to`. The clock stands still while the board
  /// is idle, paused, starved or over.
  void advance(Millis to, EventSink sink = {});

  /// Until this time, advance() changes only the clock. Nothing while the clock stands still.
  std::optional<Millis> next_timer_at() const;

  /// Acts at the present time.
  void apply(const Input& input, EventSink sink = {});

  /// Ends the game as a top-out, because its player left.
  void forfeit(EventSink sink = {});

private:
  // In order of precedence within one millisecond.
  enum class Timer : std::uint8_t { time_goal, level, clear, auto_shift, fall, lock, stall };
  struct Due {
    Timer timer;
    Millis at;
  };
  enum class Reset : std::uint8_t { none, free, counted };
  enum class Descent : std::uint8_t { gravity, soft_drop };

  // game.cpp: inputs.
  void act(Action action, EventSink sink);
  void set_paused(bool paused, EventSink sink);
  void emit(const Happening& what, EventSink sink);
  void end(Ending ending, EventSink sink);

  // game_timers.cpp: what is due, and when.
  bool running() const;
  std::optional<Due> next_due() const;
  std::optional<Millis> auto_shift_due() const;
  std::optional<Millis> fall_due() const;
  void fire(Timer timer, EventSink sink);
  void run_due_timers(EventSink sink);

  // game_piece.cpp: the piece in play.
  bool can_move(Cell offset) const;
  void spawn_next(EventSink sink);
  void spawn(Piece piece, EventSink sink);
  void enter(const Placement& placement, EventSink sink);
  void hold(EventSink sink);
  void shift(const Shifted& shift, EventSink sink);
  void turn(Turn turn, EventSink sink);
  void cut_auto_shift();
  void descend(Descent descent, EventSink sink);
  void move_to(const Placement& placement, Reset reset);
  Spin spin() const;

  // game_lock.cpp: from a lock to the next piece.
  void lock(LockCause cause, EventSink sink);
  void clear(RowSet rows, Spin spin, EventSink sink);
  void let_garbage_in(EventSink sink);
  void raise_dig_rows(EventSink sink);
  void update_level(EventSink sink);
  bool goal_reached() const;

  Rules rules_;
  GameState state_;
};

} // namespace linefall

// What a board reports. Sound, particles and the network listen to these and to nothing else.
#pragma once

#include "engine/input.hpp"
#include "engine/scoring.hpp"

#include <concepts>

namespace linefall {

enum class LockCause : std::uint8_t { hard_drop, timer, stall };
/// `time_up` is the end of a game that goes by time and has not reached its goal.
enum class Ending : std::uint8_t { blocked_spawn, locked_out, buried, forfeit, goal, time_up };

struct Spawned {
  Placement placement;
  friend bool operator==(const Spawned&, const Spawned&) = default;
};

struct Shifted {
  int direction = 0;
  bool repeat = false; ///< By auto-shift rather than by a press.
  friend bool operator==(const Shifted&, const Shifted&) = default;
};

struct Turned {
  Turn turn = Turn::clockwise;
  bool kicked = false;
  Spin spin = Spin::none; ///< What a lock here would count as.
  friend bool operator==(const Turned&, const Turned&) = default;
};

struct Fell {
  bool soft_drop = false;
  friend bool operator==(const Fell&, const Fell&) = default;
};

struct Held {
  Piece piece = Piece::i;
  friend bool operator==(const Held&, const Held&) = default;
};

/// Every lock. One with `lines` is followed by a Cleared, which then has the points.
struct Locked {
  Placement placement;
  LockCause cause = LockCause::timer;
  int drop_distance = 0;
  Spin spin = Spin::none;
  int lines = 0;
  std::int64_t points = 0;
  friend bool operator==(const Locked&, const Locked&) = default;
};

struct Cleared {
  RowSet rows = 0; ///< Where the rows were before the stack closed up.
  Clear clear;
  std::int64_t points = 0;
  int attack = 0;
  int sent = 0; ///< What cancelling left of the attack.
  friend bool operator==(const Cleared&, const Cleared&) = default;
};

struct LevelUp {
  int level = 0;
  friend bool operator==(const LevelUp&, const LevelUp&) = default;
};

struct GarbageReceived {
  int rows = 0;
  friend bool operator==(const GarbageReceived&, const GarbageReceived&) = default;
};

struct GarbageWithdrawn {
  int rows = 0;
  friend bool operator==(const GarbageWithdrawn&, const GarbageWithdrawn&) = default;
};

struct GarbageEntered {
  int rows = 0;
  friend bool operator==(const GarbageEntered&, const GarbageEntered&) = default;
};

struct PauseChanged {
  bool paused = false;
  friend bool operator==(const PauseChanged&, const PauseChanged&) = default;
};

struct ToppedOut {
  Ending ending = Ending::blocked_spawn;
  friend bool operator==(const ToppedOut&, const ToppedOut&) = default;
};

struct GoalReached {
  friend bool operator==(const GoalReached&, const GoalReached&) = default;
};

using Happening =
    std::variant<Spawned, Shifted, Turned, Fell, Held, Locked, Cleared, LevelUp, GarbageReceived,
                 GarbageWithdrawn, GarbageEntered, PauseChanged, ToppedOut, GoalReached>;

struct Event {
  std::uint32_t number = 0; ///< Counts a board's events from 1.
  Millis at{};
  Happening what;
  friend bool operator==(const Event&, const Event&) = default;
};

/// Borrows a listener for the length of one call. The default one ignores everything.
class EventSink {
public:
  EventSink() = default;

  template <std::invocable<const Event&> Listener>
  EventSink(const Listener& listener)
      : listener_{&listener}, call_{[](const void* target, const Event& event) {
          (*static_cast<const Listener*>(target))(event);
        }} {}

  void send(const Event& event) const {
    if (call_ != nullptr) {
      call_(listener_, event);
    }
  }

private:
  const void* listener_ = nullptr;
  void (*call_)(const void*, const Event&) = nullptr;
};

} // namespace linefall

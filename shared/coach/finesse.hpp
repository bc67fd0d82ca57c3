// Finesse: the fewest presses that take a piece to a place, against those that a player used.
#pragma once

#include "ai/moves/generator.hpp"
#include "engine/game.hpp"

#include <string>
#include <vector>

namespace linefall::coach {

/// `far_left` and `far_right` are one press, held until the piece stops.
enum class Press : std::uint8_t {
  far_left,
  far_right,
  left,
  right,
  clockwise,
  anticlockwise,
  half_turn,
  soft_drop
};
using Presses = std::vector<Press>;

/// Moves and turns. A soft drop is not counted, nor is the hard drop that ends every piece.
int count_of(const Presses& presses);

/// Such as "hold left, turn right", or "just drop".
std::string text_of(const Presses& presses);

/// For a piece that spawns now. It has a soft drop only if nothing else will do. Nothing if the
/// place needs a drop that stops half way.
std::optional<Presses> fewest_presses(const Grid& grid, const ai::Move& move, const Rules& rules);

struct Finesse {
  int presses = 0;               ///< Counted as count_of() does.
  std::optional<Presses> better; ///< Set for a fault.
};

/// Follows one board. A piece that falls too fast to be steered at the top is never a fault.
class FinesseCounter {
public:
  /// Before the action is applied.
  void press(Action action, const Game& game);
  /// The verdict on the piece, if the event is its lock.
  std::optional<Finesse> take(const Event& event, const Rules& rules);

  int faults() const { return faults_; }
  /// Every press, with drops and holds.
  int keys() const { return keys_; }

private:
  Grid grid_;
  bool steerable_ = false;
  int presses_ = 0;
  int faults_ = 0;
  int keys_ = 0;
};

} // namespace linefall::coach

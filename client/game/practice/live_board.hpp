// A practice board under a player's hands: keys, effects, sounds and the coach's hints.
#pragma once

#include "ai/adviser.hpp"
#include "game/audio/sounds.hpp"
#include "game/play/scene.hpp"
#include "game/settings/settings.hpp"
#include "practice/board.hpp"

namespace linefall::game {

class LiveBoard {
public:
  struct Hint {
    std::vector<ShownOutline> outlines;
    std::string text;
  };

  explicit LiveBoard(practice::Board board) : board_{std::move(board)} {}

  /// Changes to it are followed by forget_play().
  practice::Board& board() { return board_; }
  const practice::Board& board() const { return board_; }

  /// The clock runs only across calls to this.
  void run(const Settings& settings, Millis now, Cues& cues);
  void press(Control control, const Settings& settings, Cues& cues);
  void release(Control control, Cues& cues);
  /// Lets go of all keys, and stops the clock.
  void stop();
  /// The same, and ends the effects: the board is no longer as it was played.
  void forget_play();

  /// The pieces that have locked since the last call.
  std::vector<ai::Move> take_locks() { return std::exchange(locks_, {}); }

  void ask_for_hint(const ai::Advisers& advisers);
  void show_hint(Hint hint);
  bool thinking() const { return adviser_ != nullptr; }
  /// It lasts until the stack changes.
  const std::optional<Hint>& hint() const { return hint_; }

  Scene scene() const;

private:
  void hear(const Event& event, Cues& cues);
  void act(const Actions& actions, Cues& cues);
  void drop_hint();

  practice::Board board_;
  Controller controller_;
  BoardEffects effects_;
  std::optional<Millis> ran_at_;
  std::vector<ai::Move> locks_;
  std::shared_ptr<ai::Adviser> adviser_;
  ai::Situation asked_;
  std::optional<Hint> hint_;
};

/// With `line`'s first few pieces, and what they are for.
LiveBoard::Hint hint_of(const ai::Situation& situation, std::span<const ai::Move> line);

/// For one question.
std::shared_ptr<ai::Adviser> coach_from(const ai::Advisers& advisers);

/// Such as "Hold, and play the T at 1."
std::string instruction_for(const ai::Situation& situation, const ai::Move& move);

} // namespace linefall::game

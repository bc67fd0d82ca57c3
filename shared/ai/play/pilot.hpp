// Plays an adviser's moves. It spaces its key presses out to end at the drop, as a person would,
// but makes each at once if gravity would otherwise spoil the move.
#pragma once

#include "ai/adviser.hpp"
#include "ai/play/fingers.hpp"
#include "ai/play/observer.hpp"
#include "ai/play/route.hpp"

namespace linefall::ai {

class Pilot {
public:
  Pilot(const AutoPlayer& auto_player, Millis piece_time, std::shared_ptr<Adviser> adviser)
      : piece_time_{piece_time}, adviser_{std::move(adviser)}, blindness_{auto_player.blindness},
        fingers_{slips_of(auto_player.player), auto_player.temperament} {}

  void cancel() { task_.reset(); }
  std::optional<Action> next(const Game& game, const std::optional<Rival>& rival);

private:
  /// The placing of one piece.
  struct Task {
    int piece_number = 0;
    Grid grid;
    Millis drop_at{};
    std::optional<std::uint64_t> misdrop;
    int questions = 0;
    int ripe_rows = 0; // As the adviser was told.
    bool waiting = false;

    std::vector<Move> moves; // The first is the goal.
    Route route;
    std::optional<Placement> route_from;
    bool holds_first = false;
  };

  Schedule schedule() const { return {task_->drop_at, piece_time_}; }
  void begin(const Game& game);
  void ask(const Game& game, const std::optional<Rival>& rival);
  bool may_ask_again() const;
  bool garbage_has_changed(const Game& game) const;
  bool find_way(const Game& game, const Move& goal);
  void try_next_best_move(const Game& game);
  bool can_wait(const Game& game) const;
  std::optional<Action> steer(const Game& game);

  Millis piece_time_;
  std::shared_ptr<Adviser> adviser_;
  Blindness blindness_;
  Fingers fingers_;
  Observer observer_;
  std::optional<Task> task_;
  std::optional<Millis> last_drop_at_;
};

} // namespace linefall::ai

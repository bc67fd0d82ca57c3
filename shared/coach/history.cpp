#include "coach/history.hpp"

#include "ai/play/observer.hpp"

#include <algorithm>

namespace linefall::coach {
namespace {

/// Nobody can answer garbage that shows later than this before a lock.
constexpr Millis reaction_time = 250ms;
/// In a larger crowd a player cannot read the stack of their target.
constexpr std::size_t most_readable_boards = 8;

class Recorder {
public:
  explicit Recorder(History& history) : history_{history} {}

  void start(const Game& game) {
    history_.end = game.state();
    if (game.state().falling) {
      open_ = game.state();
    }
  }

  void input(const Game& game, const Input& input) {
    const int piece = game.state().stats.pieces;
    if (const auto* action = std::get_if<Action>(&input)) {
      counter_.press(*action, game);
    } else if (const auto* garbage = std::get_if<ReceiveGarbage>(&input)) {
      history_.garbage.push_back({.piece = piece, .what = *garbage});
      arrived_at_.push_back(game.time());
    } else if (const auto* withdrawal = std::get_if<WithdrawGarbage>(&input)) {
      history_.garbage.push_back({.piece = piece, .what = *withdrawal});
      arrived_at_.push_back(game.time());
    }
  }

  void event(const Game& game, const Event& event) {
    if (full_) {
      return;
    }
    const auto finesse = counter_.take(event, history_.rules);
    if (std::holds_alternative<Spawned>(event.what) && !open_) {
      open_ = history_.end = game.state();
      full_ = history_.pieces.size() == longest_history;
    } else if (const auto* locked = std::get_if<Locked>(&event.what); locked != nullptr && open_) {
      history_.pieces.push_back({.before = *open_,
                                 .move = {locked->placement, locked->spin},
                                 .locked_at = event.at,
                                 .finesse = finesse.value_or(Finesse{})});
      seen_pending_.push_back(seen(game.state().pending, *open_, event.at));
      open_.reset();
    } else if (const auto* cleared = std::get_if<Cleared>(&event.what)) {
      history_.pieces.back().clear = cleared->clear;
      history_.pieces.back().attack = cleared->attack;
    } else if (const auto* entered = std::get_if<GarbageEntered>(&event.what)) {
      if (!history_.pieces.empty() && has_attacks(history_.rules)) {
        history_.pieces.back().entered += entered->rows;
      }
    } else if (game.over()) {
      history_.end = game.state();
    }
  }

  void finish(Playback& playback, BoardId board, bool sees_rival) {
    history_.finesse_faults = counter_.faults();
    history_.keys = counter_.keys();
    time_garbage();
    ai::Observer observer;
    for (std::size_t index = 0; PlayedPiece & piece : history_.pieces) {
      std::optional<ai::Rival> rival;
      if (sees_rival) {
        playback.seek(piece.before.time);
        if (const auto target = playback.target(board)) {
          rival = ai::rival_of(view_of(playback.game(*target)));
        }
      }
      BoardView view = view_of(Game{history_.rules, piece.before});
      view.pending = seen_pending_[index++];
      const Millis pace = history_.pieces.back().locked_at / std::ssize(history_.pieces);
      piece.situation = observer.look(view, history_.rules, {piece.locked_at, pace}, rival);
      piece.situation.played = piece.move;
    }
  }

private:
  PendingGarbage seen(const PendingGarbage& pending, const GameState& before, Millis lock) const {
    const Millis latest = std::max(before.time, lock - reaction_time);
    PendingGarbage visible;
    for (const Garbage& garbage : pending) {
      if (garbage.ripe_at - history_.rules.garbage_delay <= latest) {
        visible.push_back({.rows = garbage.rows, .ripe_at = garbage.ripe_at});
      }
    }
    return visible;
  }

  void time_garbage() {
    for (std::size_t index = 0; Arrival & arrival : history_.garbage) {
      const Millis ripe_at = arrived_at_[index++] + history_.rules.garbage_delay;
      const auto first =
          std::ranges::lower_bound(history_.pieces, ripe_at, {}, &PlayedPiece::locked_at);
      arrival.ripens = std::max(arrival.piece, static_cast<int>(first - history_.pieces.begin()));
    }
  }

  History& history_;
  FinesseCounter counter_;
  std::optional<GameState> open_;
  std::vector<PendingGarbage> seen_pending_;
  std::vector<Millis> arrived_at_;
  bool full_ = false;
};

} // namespace

bool History::topped_out() const {
  return end.ending == Ending::blocked_spawn || end.ending == Ending::locked_out ||
         end.ending == Ending::buried;
}

History history_of(const Replay& replay, Playback& playback, BoardId board) {
  const Entry& entry = replay.boards[index_of(board)].entry;
  History history{.rules = entry.rules, .seed = replay.seed, .start = entry.start};
  Recorder recorder{history};
  playback.trace(
      board, {.start = [&](const Game& game) { recorder.start(game); },
              .input = [&](const Game& game, const Input& input) { recorder.input(game, input); },
              .event = [&](const Game& game, const Event& event) { recorder.event(game, event); }});
  recorder.finish(playback, board,
                  has_attacks(entry.rules) && replay.boards.size() <= most_readable_boards);
  return history;
}

} // namespace linefall::coach
